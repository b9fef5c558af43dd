//! Rock, paper, scissors against opponents that learn.

pub mod api;
mod art;
mod critic;
mod habits;
mod log;
mod opponent;
mod players;
mod reading;
mod rules;
mod strategies;
mod summary;
mod teacher;
#[cfg(test)]
mod tests;
mod throw;
mod view;

use crate::engine::prelude::*;
use opponent::Opponent;
use rules::{MAX_ROUNDS, Rps};

static TEXTS: Texts = texts!("rps");

const OPPONENT: Setting = Setting::choice("opponent", &Opponent::NAMES, "iocaine");
const SETTINGS: &[Setting] = &[OPPONENT, Setting::number("rounds", 1, MAX_ROUNDS, 30)];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(27, "rps", Group::Opponents, &TEXTS, |settings| Ok(Rps::new(settings).into()))
        .with_settings(SETTINGS)
        .with_aliases(&["rock-paper-scissors", "roshambo"])
        .with_course(course!("rps"))
        .with_preview(1, "R S P P S R R P P R S S R S S P")];
