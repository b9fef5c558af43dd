//! Rock, paper, scissors against opponents that learn.

mod art;
mod habits;
mod log;
mod minds;
mod opponents;
mod reading;
mod rules;
#[cfg(test)]
mod tests;
mod throw;
mod view;

use crate::engine::prelude::*;
use opponents::Opponent;
use rules::{MOST_ROUNDS, Rps};

static TEXTS: Texts = texts!("rps");

const SETTINGS: &[Setting] = &[
    Setting::choice("opponent", &Opponent::NAMES, "iocaine"),
    Setting::number("rounds", 1, MOST_ROUNDS, 30),
];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(27, "rps", Group::Opponents, &TEXTS, |settings| Ok(Rps::new(settings).into()))
        .rising("opponent=frequency opponent=history opponent=iocaine opponent=champion")
        .offering(SETTINGS)
        .also_called(&["rock-paper-scissors", "roshambo"])
        .pictured(1, "R S P P S R R P P R S S R S S P")];
