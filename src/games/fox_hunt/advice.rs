//! Which cell to name: one that is likely to hold a fox, and whose answer helps the next moves.

use std::cmp::Reverse;

use super::lookahead::Lookahead;
use super::odds::{CERTAIN, Odds};
use super::rules::{Clues, LINES, Step, cells_of, name};
use crate::engine::view_prelude::*;

/// How many of the likeliest cells are looked into.
const CANDIDATES: usize = 16;

pub fn percent(chance: u32) -> u32 {
    match chance {
        0 | CERTAIN => 100 * chance / CERTAIN,
        _ => ((100 * chance + CERTAIN / 2) / CERTAIN).clamp(1, 99),
    }
}

pub fn hint(clues: &Clues, odds: &Odds) -> Hint<Step> {
    let mut cells: Vec<usize> = cells_of(!clues.searched()).collect();
    cells.order_by_key(|cell| Reverse((odds.chances[*cell], LINES[*cell].count_ones())));
    let likeliest = cells[0];
    if odds.exact && odds.chances[likeliest] == CERTAIN {
        // That cell must be named some time, and what it tells can only help sooner.
        let why = msg!("fox-hunt-hint-certain", cell = name(likeliest).to_string());
        return Hint::exact(Step::Search(name(likeliest)), why);
    }
    let mut lookahead = Lookahead::new(&odds.samples);
    let cost = |cell: &usize| lookahead.cost_after(*cell) - i64::from(odds.chances[*cell]);
    let cell = cells.into_iter().take(CANDIDATES).min_by_key(cost).unwrap_or(likeliest);
    let (chance, best) = (percent(odds.chances[cell]), percent(odds.chances[likeliest]));
    let id = match chance {
        _ if clues.bearings.is_empty() => "fox-hunt-hint-opening",
        _ if chance == best => "fox-hunt-hint-likeliest",
        _ => "fox-hunt-hint-telling",
    };
    let why = msg!(id, cell = name(cell).to_string(), chance = chance, best = best);
    Hint::guess(Step::Search(name(cell)), why)
}
