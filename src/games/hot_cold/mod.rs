//! Find a hidden circle by ear.

mod art;
mod beach;
mod hints;
mod notation;
mod rules;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{HotCold, MAX_LEVEL, MAX_ROUNDS};

static TEXTS: Texts = texts!("hot-cold");

const LEVEL: Setting = Setting::number("level", 1, MAX_LEVEL as u32, 3);
const BEACH: Setting = Setting::choice("beach", &["wide", "tall"], "wide");
const SETTINGS: &[Setting] = &[LEVEL, Setting::number("rounds", 1, MAX_ROUNDS as u32, 1), BEACH];

pub static ENTRIES: [Entry; 1] = [Entry::new(13, "hot-cold", Group::Action, &TEXTS, |settings| {
    Ok(HotCold::new(settings).into())
})
.with_course(course!("hot-cold"))
.with_settings(SETTINGS)
.with_upright_settings(&[BEACH.named("tall")])
.with_preview(
    1,
    "left left left left left left up up up up up up right right right right right right \
         right right right right right right right right down down down down down down down down",
)];
