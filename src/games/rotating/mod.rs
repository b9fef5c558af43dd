//! Sixteen letters to put in order by turning 2×2 blocks, with one swap to spend.

mod beam;
mod bounds;
mod rules;
mod search;
mod solver;
mod square;
mod table;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::Rotating;

static TEXTS: Texts = texts!("rotating");

pub static ENTRIES: [Entry; 1] =
    [Entry::new(10, "rotating-square", Group::Puzzles, &TEXTS, |settings| {
        Ok(Rotating::new(settings).into())
    })
    .rising("shuffle=moderate shuffle=full swap=off")
    .easing("shuffle=light")
    .offering(&[
        Setting::choice("shuffle", &["light", "moderate", "full"], "full"),
        Setting::switch("swap", true),
    ])];
