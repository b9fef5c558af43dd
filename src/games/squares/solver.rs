use super::hints::{self, Deduction};
use super::plan::EMPTY;
use super::rules::{Fill, FillIn, Sheet};
use super::view;
use crate::engine::view_prelude::*;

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
        let conflict = || (0..plan.cells()).find_map(|cell| view::conflict_at(sheet, cell));
        Answer::Filled {
            why: (found.count == 0).then(|| conflict().unwrap_or_else(|| why_stuck(sheet))),
            solutions: found.count.min(CAP),
            capped: found.count > CAP,
            solution: found.first.map(|values| self.write_position(&Sheet::new(plan, values))),
            moves,
        }
    }

    fn fills_in(&self) -> bool {
        true
    }
}

/// Why a square with no conflict in sight cannot be completed: the cell that its forced entries
/// leave without a value, if there is one.
fn why_stuck(sheet: &Sheet) -> Message {
    let (plan, mut sheet) = (sheet.plan, sheet.clone());
    let mut forced = Vec::new();
    loop {
        let has_no_value = |cell: &usize| {
            sheet.values[*cell] == EMPTY
                && (1..=plan.largest()).all(|value| {
                    let mut tried = sheet.clone();
                    tried.values[*cell] = value;
                    view::conflict_at(&tried, *cell).is_some()
                })
        };
        if let Some(cell) = (0..plan.cells()).find(has_no_value) {
            let id = if forced.is_empty() { "squares-no-value" } else { "squares-no-value-after" };
            return msg!(id, cell = plan.name_of(cell), entries = forced.join(", "));
        }
        let deduced = hints::deduce(plan, &sheet.values);
        let Some(Deduction { cell, value, .. }) = deduced.filter(|it| it.value != EMPTY) else {
            return msg!("squares-no-completion");
        };
        sheet.values[cell] = value;
        forced.push(Fill::new(plan, cell, value).to_string());
    }
}
