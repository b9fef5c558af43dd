//! The catalogue: a line for each folder of games, and the modules that they share.

#[cfg(test)]
mod autoplay;
mod balls;
mod bridge;
mod constellations;
pub mod daily;
pub mod example;
pub mod featured;
mod filler;
mod fox_hunt;
mod hanoi;
mod holes;
mod horse_race;
mod hot_cold;
mod matches;
pub mod maze;
mod memory_dots;
#[cfg(test)]
mod oracle;
mod planes;
mod rotating;
pub mod rps;
mod scenery;
mod size;
pub mod sliding;
mod sorts;
mod squares;
mod tetrominoes;
mod tic_tac_toe;
pub mod tiles;
#[cfg(test)]
mod view_testing;
mod words;

use crate::engine::entry::Entry;

pub(crate) static FAMILIES: &[&[Entry]] = &[
    &bridge::ENTRIES,
    &constellations::ENTRIES,
    #[cfg(any(test, feature = "example"))]
    &example::ENTRIES,
    &filler::ENTRIES,
    &fox_hunt::ENTRIES,
    &hanoi::ENTRIES,
    &holes::ENTRIES,
    &horse_race::ENTRIES,
    &hot_cold::ENTRIES,
    &matches::ENTRIES,
    &maze::ENTRIES,
    &memory_dots::ENTRIES,
    &planes::ENTRIES,
    &rotating::ENTRIES,
    &rps::ENTRIES,
    &sliding::ENTRIES,
    &sorts::ENTRIES,
    &squares::ENTRIES,
    &tetrominoes::ENTRIES,
    &tic_tac_toe::ENTRIES,
    &tiles::ENTRIES,
    &words::ENTRIES,
];
