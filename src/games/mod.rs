//! The catalogue: one line for each folder of games.

mod matches;

use crate::engine::entry::Entry;

#[rustfmt::skip]
pub(crate) static FAMILIES: &[&[Entry]] = &[
    &matches::ENTRIES,
];
