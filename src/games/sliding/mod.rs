//! The fifteen puzzle, with the tiles ordered along the rows or down the columns.

mod board;
mod goal;
mod hint;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod view;

use crate::engine::prelude::*;
use crate::engine::table::Table;
use board::{MAX_SIDE, MIN_SIDE};
use goal::Goal;
use rules::{Order, Sliding};

static TEXTS: Texts = texts!("sliding");

static TABLES: &[&Table] = &[&solver::four::TABLE];

const SETTINGS: &[Setting] = &[
    Setting::number("size", MIN_SIDE as u32, MAX_SIDE as u32, 4).with_alias("width"),
    Setting::choice("height", &["square", "2", "3", "4", "5", "6", "7", "8"], "square"),
    Setting::choice("goal", &Goal::NAMES, "gap-last").or_own_value().choosing_goal(),
    Setting::choice("arrows", &["tile", "gap"], "tile"),
];

pub static ENTRIES: [Entry; 2] = [
    Entry::new(5, "fifteen", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sliding::new(Order::Rows, settings)?.into())
    })
    .rising("size=4 size=5")
    .easing("size=3")
    .offering(SETTINGS)
    .faster_with(TABLES),
    Entry::new(6, "fifteen-columns", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sliding::new(Order::Columns, settings)?.into())
    })
    .rising("size=4 size=5")
    .easing("size=3")
    .offering(SETTINGS)
    .faster_with(TABLES),
];
