//! The catalogue: one line for each folder of games.

mod balls;
mod bridge;
mod constellations;
pub mod daily;
mod filler;
mod fox_hunt;
mod hanoi;
mod holes;
mod horse_race;
mod hot_cold;
mod matches;
mod maze;
mod memory_dots;
#[cfg(test)]
mod oracle;
mod planes;
mod rotating;
mod rps;
mod scenery;
mod sliding;
mod sorts;
mod squares;
mod tetrominoes;
mod tic_tac_toe;
mod tiles;
mod words;

use crate::engine::entry::Entry;

#[rustfmt::skip]
pub(crate) static FAMILIES: &[&[Entry]] = &[
    &bridge::ENTRIES,
    &hanoi::ENTRIES,
    &holes::ENTRIES,
    &horse_race::ENTRIES,
    &hot_cold::ENTRIES,
    &matches::ENTRIES,
    &fox_hunt::ENTRIES,
    &filler::ENTRIES,
    &tic_tac_toe::ENTRIES,
    &maze::ENTRIES,
    &rotating::ENTRIES,
    &squares::ENTRIES,
    &memory_dots::ENTRIES,
    &planes::ENTRIES,
    &tiles::ENTRIES,
    &words::ENTRIES,
    &constellations::ENTRIES,
    &sliding::ENTRIES,
    &rps::ENTRIES,
    &tetrominoes::ENTRIES,
    &sorts::ENTRIES,
];
