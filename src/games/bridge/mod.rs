//! Stop a moving ball and roll it through the arches of a bridge.

mod art;
mod course;
mod hints;
mod notation;
mod part;
mod rules;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{Bridge, MAX_BALLS};

static TEXTS: Texts = texts!("bridge");

const SETTINGS: &[Setting] = &[
    Setting::DIFFICULTY,
    Setting::number("balls", 1, MAX_BALLS as u32, 10),
    Setting::switch("wind", true),
];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(14, "bridge", Group::Action, &TEXTS, |settings| Ok(Bridge::new(settings).into()))
        .with_course(course!("bridge"))
        .with_settings(SETTINGS)
        .with_preview(1, "start +143 roll +14")];
