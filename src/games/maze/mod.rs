//! Finding the way out of a maze, by daylight or in fog.

mod ends;
mod flood;
mod generator;
mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::grid::LONGEST_SIDE;
use crate::engine::prelude::*;

static TEXTS: Texts = texts!("maze");

const SETTINGS: &[Setting] = &[
    Setting::number("size", 2, (LONGEST_SIDE as u32 - 1) / 2, 9).in_play_up_to(40),
    Setting::choice("loops", &["none", "few", "many"], "none"),
    Setting::switch("fog", false),
];

pub static ENTRIES: [Entry; 1] = [Entry::new(20, "maze", Group::Puzzles, &TEXTS, |settings| {
    Ok(rules::Maze::new(settings).into())
})
.rising("size=9 size=14 loops=few fog=on size=20")
.offering(SETTINGS)];
