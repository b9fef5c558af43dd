//! Pick one of three horses and watch the race.

mod art;
mod card;
mod hints;
mod notation;
mod race;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{HorseRace, MAX_RACES};

static TEXTS: Texts = texts!("horse-race");

const RACES: Setting = Setting::number("races", 1, MAX_RACES as u32, 1);
const TRACK: Setting = Setting::choice("track", &["even", "varied"], "even");
const SETTINGS: &[Setting] = &[RACES, TRACK];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(11, "horse-race", Group::Action, &TEXTS, |settings| {
        Ok(HorseRace::new(settings).into())
    })
    .with_settings(SETTINGS)
    .with_screen_settings(&[TRACK.named("varied")])
    .with_preview(1, "2 +500")];
