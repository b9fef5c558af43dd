//! The next entry and the plainest reason for it, or the entries to take back.

use super::completions::completions;
use super::deduction::{Deduction, deduce};
use super::rules::{Fill, FillIn, Grid};
use super::spec::{EMPTY, Kind};
use crate::engine::prelude::*;

/// Steps of search for all of one hint's questions together.
const QUICK_STEPS: u64 = 2_000_000;
/// More cells to take back than this are counted, not named.
const MAX_NAMED: usize = 5;

impl Advisor for FillIn {
    fn hint(&self, grid: &Grid, effort: &Effort) -> Hint<Fill> {
        let mut search = HintSearch { grid, budget: effort.budget(QUICK_STEPS, u64::MAX) };
        search.advise().unwrap_or_else(|OutOfBudget| Hint::wait(msg!("squares-hint-unknown")))
    }
}

struct HintSearch<'a> {
    grid: &'a Grid,
    budget: Budget,
}

impl HintSearch<'_> {
    fn completion(&mut self, values: &[u8]) -> Result<Option<Vec<u8>>, OutOfBudget> {
        Ok(completions(self.grid.spec, values, 1, &mut self.budget)?.first)
    }

    fn completes_with(&mut self, cell: usize, value: u8) -> Result<bool, OutOfBudget> {
        let mut values = self.grid.values.clone();
        values[cell] = value;
        Ok(self.completion(&values)?.is_some())
    }

    fn advise(&mut self) -> Result<Hint<Fill>, OutOfBudget> {
        let (spec, values) = (self.grid.spec, &self.grid.values);
        if let Some(solution) = self.completion(values)? {
            let (cell, why) = self.next_cell(&solution)?;
            let why =
                why.with("cell", spec.name_of(cell)).with("value", spec.symbol(solution[cell]));
            return Ok(Hint::exact(Fill::new(spec, cell, solution[cell]), why));
        }
        let wrong = self.wrong_entries()?;
        let Some(&cell) = wrong.last() else {
            return Ok(Hint::dead_end(msg!("squares-hint-bad-givens")));
        };
        let names: Vec<_> = wrong.iter().rev().map(|cell| spec.name_of(*cell)).collect();
        let id = match wrong.len() {
            1 => "squares-hint-take-back",
            2..=MAX_NAMED => "squares-hint-take-back-some",
            _ => "squares-hint-take-back-many",
        };
        let why =
            msg!(id, cell = spec.name_of(cell), cells = names.join(", "), count = wrong.len());
        Ok(Hint::exact(Fill::new(spec, cell, EMPTY), why))
    }

    fn next_cell(&mut self, solution: &[u8]) -> Result<(usize, Message), OutOfBudget> {
        let (spec, values) = (self.grid.spec, &self.grid.values);
        if let Some(Deduction { cell, line, .. }) = deduce(spec, values) {
            let why = match (line, spec.sum()) {
                (None, _) => msg!("squares-hint-last-letter"),
                (Some(line), None) => msg!("squares-hint-last-place", track = line.name()),
                (Some(line), Some(sum)) => {
                    let total = spec.sum_and_empty(values, line).0;
                    msg!("squares-hint-sum", track = line.name(), total = total, sum = sum)
                }
            };
            return Ok((cell, why));
        }
        let centre = spec.cells() / 2;
        if let (3, Some(sum), EMPTY) = (spec.side, spec.sum(), values[centre]) {
            return Ok((centre, msg!("squares-hint-centre", sum = sum)));
        }
        // The fullest line is the nearest to giving a deduction.
        let open = spec.lines().filter(|line| spec.sum_and_empty(values, *line).1 > 0);
        let fullest = open.min_by_key(|line| spec.sum_and_empty(values, *line).1);
        let cell = fullest.and_then(|it| spec.cells_of(it).find(|cell| values[*cell] == EMPTY));
        let cell = cell.unwrap_or_default();
        for other in (1..=spec.max_value()).filter(|value| *value != solution[cell]) {
            if self.completes_with(cell, other)? {
                let in_corner = spec.kind == Kind::Magic && spec.side == 3 && cell % 2 == 0;
                let id = if in_corner { "squares-hint-corner" } else { "squares-hint-free" };
                return Ok((cell, msg!(id)));
            }
        }
        Ok((cell, msg!("squares-hint-forced")))
    }

    /// A minimal set of entries to erase so that the square can be completed, oldest first. It is
    /// empty if the given cells are at fault.
    fn wrong_entries(&mut self) -> Result<Vec<usize>, OutOfBudget> {
        let grid = self.grid;
        for &cell in grid.entered.iter().rev() {
            if self.completes_with(cell, EMPTY)? {
                return Ok(vec![cell]);
            }
        }
        let (mut kept, mut wrong) = (grid.givens(), Vec::new());
        if self.completion(&kept)?.is_some() {
            for &cell in &grid.entered {
                kept[cell] = grid.values[cell];
                if self.completion(&kept)?.is_none() {
                    kept[cell] = EMPTY;
                    wrong.push(cell);
                }
            }
        }
        Ok(wrong)
    }
}
