//! The catalogue: one line for each folder of games.

mod matches;
mod rps;
mod sliding;
mod tetrominoes;

use crate::engine::entry::Entry;

#[rustfmt::skip]
pub(crate) static FAMILIES: &[&[Entry]] = &[
    &matches::ENTRIES,
    &sliding::ENTRIES,
    &rps::ENTRIES,
    &tetrominoes::ENTRIES,
];
