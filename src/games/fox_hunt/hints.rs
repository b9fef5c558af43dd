//! Which cell to name: one that is likely to hold a fox, and whose answer helps the next moves.

use std::cmp::Reverse;

use super::clues::{LINES, cells_of, name};
use super::lookahead::Lookahead;
use super::odds::{CERTAIN, percent};
use super::rules::{FoxHunt, Hunt, Step};
use crate::engine::prelude::*;

/// How many of the likeliest cells are looked into.
const CANDIDATES: usize = 16;

impl Advisor for FoxHunt {
    fn hint(&self, seen: &Hunt, _effort: &Effort) -> Hint<Step> {
        let (clues, odds) = (&seen.clues, seen.odds());
        let mut cells: Vec<usize> = cells_of(!clues.searched()).collect();
        cells.order_by_key(|cell| Reverse((odds.chances[*cell], LINES[*cell].count_ones())));
        let likeliest = cells[0];
        if odds.exact && odds.chances[likeliest] == CERTAIN {
            // That cell must be searched anyway, and its bearing is worth most now.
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
}
