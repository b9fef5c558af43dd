//! Shoot down waves of planes with rockets that take time to climb.

mod art;
mod hints;
mod notation;
mod rules;
mod sky;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{MAX_WAVES, Planes};

static TEXTS: Texts = texts!("planes");

const MISSES: Setting = Setting::choice("misses", &["free", "jam"], "free");
const SETTINGS: &[Setting] =
    &[Setting::DIFFICULTY, Setting::number("waves", 1, MAX_WAVES as u32, 8), MISSES];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(15, "planes", Group::Action, &TEXTS, |settings| Ok(Planes::new(settings).into()))
        .with_course(course!("planes"))
        .with_settings(SETTINGS)
        .with_screen_settings(&[MISSES.named("jam")])
        .with_preview(3, "+350 fire +14")];
