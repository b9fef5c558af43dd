//! Two puzzles of sorting a row of balls by swaps, with two colours and with three.

mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use crate::games::balls::Colour;
use rules::{MOST_BALLS, MOST_IN_PLAY, Sort};

static TEXTS: Texts = texts!("sorts");

const SETTINGS: &[Setting] =
    &[Setting::number("balls", 3, MOST_BALLS, 10).in_play_up_to(MOST_IN_PLAY)];

pub static ENTRIES: [Entry; 2] = [
    Entry::new(3, "swap-sort", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sort::new(&[Colour::White, Colour::Black], settings).into())
    })
    .rising("balls=10 balls=20 balls=30")
    .offering(SETTINGS),
    Entry::new(4, "dutch-flag", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sort::new(&[Colour::Red, Colour::White, Colour::Blue], settings).into())
    })
    .rising("balls=10 balls=20 balls=30")
    .offering(SETTINGS),
];
