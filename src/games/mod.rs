//! The catalogue: one line for each folder of games.

mod balls;
mod hanoi;
mod holes;
mod matches;
#[cfg(test)]
mod oracle;
mod rps;
mod sliding;
mod tetrominoes;
mod sorts;
mod maze;
mod rps;
mod sliding;
mod tiles;

use crate::engine::entry::Entry;

#[rustfmt::skip]
pub(crate) static FAMILIES: &[&[Entry]] = &[
    &hanoi::ENTRIES,
    &holes::ENTRIES,
    &matches::ENTRIES,
    &maze::ENTRIES,
    &tiles::ENTRIES,
    &sliding::ENTRIES,
    &rps::ENTRIES,
    &tetrominoes::ENTRIES,
    &sorts::ENTRIES,
];
