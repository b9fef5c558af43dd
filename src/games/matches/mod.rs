//! Two games of taking matches from a pile, which differ in who wants the last one.

mod rules;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use rules::{LARGEST_PILE, LastMatch, Matches};

static TEXTS: Texts = texts!("matches");

const SETTINGS: &[Setting] = &[
    Setting::OPPONENT,
    Setting::FIRST,
    Setting::number("pile", 2, LARGEST_PILE, 100).in_play_up_to(1000),
    Setting::number("most", 2, 1000, 10).in_play_up_to(20),
];

pub static ENTRIES: [Entry; 2] = [
    Entry::new(18, "matches-last-loses", Group::Opponents, &TEXTS, |settings| {
        Ok(Matches::new(LastMatch::Loses, settings).into())
    })
    .rising("opponent=medium first=computer opponent=hard")
    .easing("opponent=easy pile=21 most=3")
    .offering(SETTINGS)
    .pictured(1, "10 9 10 7"),
    Entry::new(19, "matches-last-wins", Group::Opponents, &TEXTS, |settings| {
        Ok(Matches::new(LastMatch::Wins, settings).into())
    })
    .rising("opponent=medium opponent=hard")
    .easing("opponent=easy pile=21 most=3")
    .offering(SETTINGS)
    .pictured(1, "10 10 10 10 10 6"),
];
