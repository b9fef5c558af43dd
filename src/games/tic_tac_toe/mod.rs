//! Tic-tac-toe on 5×5, for lines of three, four or five.

mod proof;
mod rules;
mod strategy;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;

static TEXTS: Texts = texts!("tic-tac-toe");

const SETTINGS: &[Setting] = &[Setting::OPPONENT, Setting::FIRST, Setting::number("line", 3, 5, 4)];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(22, "tic-tac-toe", Group::Opponents, &TEXTS, |settings| {
        Ok(rules::TicTacToe::new(settings.number("line")).into())
    })
    .rising("opponent=medium opponent=hard")
    .easing("opponent=easy")
    .offering(SETTINGS)
    .pictured(1, "c3 c2 b2 d4 b4 b3 d2 a5 d3 e4 e1")];
