use super::plan::EMPTY;
use super::rules::{Fill, FillIn, Sheet};
use super::view;
use crate::engine::prelude::*;

/// Completions are counted up to here, which takes in all 7,040 magic squares of 4×4.
pub const CAP: u64 = 10_000;
/// Steps of search, each one entry tried. The tests hold hard 9×9 squares to the quick budget.
const QUICK_STEPS: u64 = 2_000_000;
const THOROUGH_STEPS: u64 = 200_000_000;

impl Solver<Self> for FillIn {
    fn solve(&self, sheet: &Sheet, effort: &Effort) -> Answer<Fill> {
        let (plan, mut budget) = (sheet.plan, effort.budget(QUICK_STEPS, THOROUGH_STEPS));
        let Ok(found) = plan.completions(&sheet.values, CAP + 1, &mut budget) else {
            return Answer::Unknown;
        };
        let entries = found.first.iter().flatten().enumerate();
        let moves = entries
            .filter(|(cell, _)| sheet.values[*cell] == EMPTY)
            .map(|(cell, value)| Fill::new(plan, cell, *value))
            .collect();
        Answer::Filled {
            solutions: found.count.min(CAP),
            capped: found.count > CAP,
            solution: found.first.map(|values| self.write_position(&Sheet::new(plan, values))),
            moves,
        }
    }

    fn solution_scene(&self, sheet: &Sheet, path: &[Fill], view: &View) -> Option<Scene> {
        let mut completed = sheet.clone();
        for fill in path {
            self.apply(&mut completed, fill, &mut Events::default()).ok()?;
        }
        Some(view::scene(&completed, view))
    }
}
