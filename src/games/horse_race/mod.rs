//! Pick one of three horses and watch the race.

mod art;
mod notation;
mod race;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{HorseRace, MOST_RACES};

static TEXTS: Texts = texts!("horse-race");

const SETTINGS: &[Setting] = &[Setting::number("races", 1, MOST_RACES as u32, 1)];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(11, "horse-race", Group::Action, &TEXTS, |settings| {
        Ok(HorseRace::new(settings).into())
    })
    .rising("races=3 races=5")
    .offering(SETTINGS)
    .pictured(1, "2 +500")];
