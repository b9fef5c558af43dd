use super::completions::completions;
use super::conflict::conflict_at;
use super::dead_end::{DeadEnd, dead_end};
use super::rules::{Fill, FillIn, Grid};
use super::spec::EMPTY;
use crate::engine::prelude::*;

/// Completions are counted up to here, which covers all 7,040 magic squares of 4×4.
pub const MAX_COUNTED: u64 = 10_000;
/// Steps of search, each one entry tried. The tests hold hard 9×9 squares to the quick budget.
const QUICK_STEPS: u64 = 2_000_000;
const THOROUGH_STEPS: u64 = 200_000_000;

impl Solver<Self> for FillIn {
    fn solve(&self, grid: &Grid, effort: &Effort) -> Answer<Fill> {
        let (spec, mut budget) = (grid.spec, effort.budget(QUICK_STEPS, THOROUGH_STEPS));
        let Ok(found) = completions(spec, &grid.values, MAX_COUNTED + 1, &mut budget) else {
            return Answer::Unknown;
        };
        let entries = found.first.iter().flatten().enumerate();
        let moves = entries
            .filter(|(cell, _)| grid.values[*cell] == EMPTY)
            .map(|(cell, value)| Fill::new(spec, cell, *value))
            .collect();
        let conflict = || (0..spec.cells()).find_map(|cell| conflict_at(spec, &grid.values, cell));
        Answer::Filled {
            why: (found.count == 0).then(|| conflict().unwrap_or_else(|| why_stuck(grid))),
            solutions: found.count.min(MAX_COUNTED),
            capped: found.count > MAX_COUNTED,
            solution: found.first.map(|values| self.write_position(&Grid::new(spec, values))),
            moves,
        }
    }

    fn fills_in(&self) -> bool {
        true
    }
}

/// Why a square with no conflict in sight cannot be completed: the cell that its forced entries
/// leave without a value, if there is one.
fn why_stuck(grid: &Grid) -> Message {
    let Some(DeadEnd { forced, cell }) = dead_end(grid.spec, grid.values.clone(), usize::MAX)
    else {
        return msg!("squares-no-completion");
    };
    let id = if forced.is_empty() { "squares-no-value" } else { "squares-no-value-after" };
    msg!(id, cell = grid.spec.name_of(cell), entries = forced.join(", "))
}
