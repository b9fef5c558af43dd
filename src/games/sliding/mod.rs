//! The fifteen puzzle, with the tiles ordered along the rows or down the columns.

mod board;
mod hint;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;
use crate::engine::table::Table;
use rules::{LARGEST_SIDE, Order, SMALLEST_SIDE, Sliding};

static TEXTS: Texts = texts!("sliding");

static TABLES: &[&Table] = &[&solver::four::TABLE];

const SETTINGS: &[Setting] = &[
    Setting::number("size", SMALLEST_SIDE as u32, LARGEST_SIDE as u32, 4),
    Setting::choice("arrows", &["tile", "gap"], "tile"),
];

pub static ENTRIES: [Entry; 2] = [
    Entry::new(5, "fifteen", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sliding::new(Order::Rows, settings).into())
    })
    .rising("size=4 size=5")
    .easing("size=3")
    .offering(SETTINGS)
    .faster_with(TABLES),
    Entry::new(6, "fifteen-columns", Group::Puzzles, &TEXTS, |settings| {
        Ok(Sliding::new(Order::Columns, settings).into())
    })
    .rising("size=4 size=5")
    .easing("size=3")
    .offering(SETTINGS)
    .faster_with(TABLES),
];
