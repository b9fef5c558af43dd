//! The catalogue: one line for each folder of games.

mod balls;
mod constellations;
mod hanoi;
mod holes;
mod matches;
mod maze;
#[cfg(test)]
mod oracle;
mod rotating;
mod rps;
mod sliding;
mod sorts;
mod squares;
mod tetrominoes;
mod tiles;
mod words;

use crate::engine::entry::Entry;

#[rustfmt::skip]
pub(crate) static FAMILIES: &[&[Entry]] = &[
    &hanoi::ENTRIES,
    &holes::ENTRIES,
    &matches::ENTRIES,
    &maze::ENTRIES,
    &rotating::ENTRIES,
    &squares::ENTRIES,
    &tiles::ENTRIES,
    &words::ENTRIES,
    &constellations::ENTRIES,
    &sliding::ENTRIES,
    &rps::ENTRIES,
    &tetrominoes::ENTRIES,
    &sorts::ENTRIES,
];
