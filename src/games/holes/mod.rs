//! Two puzzles of changing black and white balls over through one empty hole. They differ in
//! whether a ball may go back.

mod notation;
mod rules;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{Holes, MOST_IN_PLAY, Traffic};

static TEXTS: Texts = texts!("holes");

const fn balls(key: &'static str, traffic: Traffic, default: u32) -> Setting {
    Setting::number(key, 1, traffic.most_balls() as u32 / 2, default).in_play_up_to(MOST_IN_PLAY)
}

pub static ENTRIES: [Entry; 2] = [
    Entry::new(1, "seven-holes", Group::Puzzles, &TEXTS, |settings| {
        Ok(Holes::new(Traffic::TwoWay, settings).into())
    })
    .rising("scattered=on black=4 white=4 black=5 white=5")
    .offering(&[
        balls("black", Traffic::TwoWay, 3),
        balls("white", Traffic::TwoWay, 3),
        Setting::switch("scattered", false),
    ])
    .pictured(1, "3 5"),
    Entry::new(2, "jumping-balls", Group::Puzzles, &TEXTS, |settings| {
        Ok(Holes::new(Traffic::OneWay, settings).into())
    })
    .rising("black=4 white=4 black=5 white=5 scattered=on")
    .offering(&[
        balls("black", Traffic::OneWay, 4),
        balls("white", Traffic::OneWay, 3),
        Setting::switch("scattered", false),
    ])
    .pictured(1, "4 6 7 5"),
];
