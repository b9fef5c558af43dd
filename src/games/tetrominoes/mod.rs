//! Falling pieces of four squares, by the rules that players expect today.

mod critic;
mod hints;
mod notation;
mod part;
mod piece;
mod rules;
mod scoring;
mod teacher;
#[cfg(test)]
mod tests;
mod view;
mod well;

use crate::engine::prelude::*;
use rules::{MAX_LEVEL, MAX_PREVIEW, Tetrominoes};

static TEXTS: Texts = texts!("tetrominoes");

const SPINS: Setting = Setting::choice("spins", &["classic", "guideline"], "classic");
const SETTINGS: &[Setting] = &[
    Setting::number("level", 1, MAX_LEVEL as u32, 1),
    Setting::switch("speed-up", true),
    Setting::choice("goal", &["endless", "10", "40", "150", "1000"], "endless"),
    Setting::choice("pieces", &["bag", "random"], "bag"),
    Setting::number("preview", 0, MAX_PREVIEW as u32, 3),
    Setting::switch("hold", true),
    Setting::switch("ghost", true),
    Setting::number("repeat-delay", 2, 30, 10),
    Setting::number("repeat-every", 1, 10, 2),
    SPINS,
];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(23, "tetrominoes", Group::Action, &TEXTS, |settings| {
        Ok(Tetrominoes::new(settings).into())
    })
    .with_aliases(&["tetris"])
    .with_course(course!("tetrominoes"))
    .with_settings(SETTINGS)
    .with_screen_settings(&[SPINS.named("guideline")])
    .with_preview(
        1,
        "hold right right right drop drop ccw left left left left drop right drop left left \
         left drop cw cw left left drop left left left drop cw right right right drop cw left \
         left drop right right drop cw right drop ccw drop cw right right right drop cw cw \
         left left +300",
    )];
