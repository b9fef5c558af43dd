//! Naming constellations drawn from the real sky.

mod chart;
mod hints;
mod hops;
mod naming;
mod night;
mod notation;
mod quiz;
mod rules;
mod sky;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;

static TEXTS: Texts = texts!("constellations");

const LEVEL: Setting = Setting::choice("level", &["lines", "stars", "sky"], "lines");
const ANSWERS: Setting = Setting::choice("answers", &["choice", "typed"], "choice");
const SETTINGS: &[Setting] =
    &[LEVEL, ANSWERS, Setting::choice("region", &["all", "north", "south", "zodiac"], "all")];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(16, "constellations", Group::Deduction, &TEXTS, |settings| {
        Ok(rules::Constellations::new(settings).into())
    })
    .with_data(&sky::FILES)
    .with_course(course!("constellations"))
    .with_settings(SETTINGS)];
