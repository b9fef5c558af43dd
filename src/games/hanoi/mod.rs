//! The Tower of Hanoi, from the classic start or from any other.

mod notation;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{Hanoi, MOST_IN_PLAY, MOST_RINGS};

static TEXTS: Texts = texts!("hanoi");

pub static ENTRIES: [Entry; 1] =
    [Entry::new(24, "hanoi", Group::Puzzles, &TEXTS, |settings| Ok(Hanoi::new(settings).into()))
        .rising("rings=4 rings=5 rings=6 rings=7 rings=8 scattered=on")
        .easing("rings=3")
        .offering(&[
            Setting::number("rings", 3, MOST_RINGS, 8).in_play_up_to(MOST_IN_PLAY),
            Setting::switch("scattered", false),
            Setting::choice("target", &["2", "3"], "2").choosing_goal(),
        ])
        .pictured(1, "1:3 1:2 3:2 1:3 2:1 2:3 1:3 1:2 3:2")];
