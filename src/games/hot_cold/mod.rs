//! Find a hidden circle by ear.

mod art;
mod beach;
mod notation;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{HotCold, MOST_ROUNDS, TOP_LEVEL};

static TEXTS: Texts = texts!("hot-cold");

const SETTINGS: &[Setting] = &[
    Setting::number("level", 1, TOP_LEVEL as u32, 3),
    Setting::number("rounds", 1, MOST_ROUNDS as u32, 1),
];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(13, "hot-cold", Group::Action, &TEXTS, |settings| Ok(HotCold::new(settings).into()))
        .rising("level=2 level=3 level=4 level=5")
    .offering(SETTINGS)
        .pictured(
            1,
            "left left left left left left up up up up up up right right right right right right \
             right right right right right right right right down down down down down down down down",
        )];
