//! The next entry and the plainest reason for it, or the entries to take back.

use super::plan::{EMPTY, Kind, Plan, Track};
use super::rules::{Fill, Sheet};
use crate::engine::prelude::*;

/// Steps of search for all of one hint's questions together.
const QUICK_STEPS: u64 = 2_000_000;
/// More cells to take back than this are counted, not named.
const MAX_NAMED: usize = 5;

/// An entry that the rules force at a glance, if the square can be completed at all.
pub struct Deduction {
    pub cell: usize,
    pub value: u8,
    /// The track that forces it, or `None` if the cell has no other value left.
    track: Option<Track>,
}

pub fn deduce(plan: Plan, values: &[u8]) -> Option<Deduction> {
    let empty_along = |track| plan.along(track).filter(|cell| values[*cell] == EMPTY);
    if let Some(sum) = plan.sum() {
        return plan.tracks().find_map(|track| {
            let value = sum.checked_sub(plan.tally(values, track).0)? as u8;
            Some(Deduction { cell: only(empty_along(track))?, value, track: Some(track) })
        });
    }
    // A bit for each letter, in each row and then in each column.
    let held: Vec<u16> = plan
        .tracks()
        .map(|track| plan.along(track).fold(0, |letters, cell| letters | 1 << values[cell]))
        .collect();
    let fits = |cell: usize, value: u8| {
        (held[cell / plan.side] | held[plan.side + cell % plan.side]) >> value & 1 == 0
    };
    let letters = 1..=plan.largest();
    let last_letter = (0..plan.cells()).filter(|cell| values[*cell] == EMPTY).find_map(|cell| {
        let value = only(letters.clone().filter(|value| fits(cell, *value)))?;
        Some(Deduction { cell, value, track: None })
    });
    last_letter.or_else(|| {
        plan.tracks().find_map(|track| {
            letters.clone().find_map(|value| {
                let cell = only(empty_along(track).filter(|cell| fits(*cell, value)))?;
                Some(Deduction { cell, value, track: Some(track) })
            })
        })
    })
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

pub fn hint(sheet: &Sheet, effort: &Effort) -> Hint<Fill> {
    let mut adviser = Adviser { sheet, budget: effort.budget(QUICK_STEPS, u64::MAX) };
    adviser.advise().unwrap_or_else(|OutOfBudget| Hint::wait(msg!("squares-hint-unknown")))
}

struct Adviser<'a> {
    sheet: &'a Sheet,
    budget: Budget,
}

impl Adviser<'_> {
    fn completion(&mut self, values: &[u8]) -> Result<Option<Vec<u8>>, OutOfBudget> {
        Ok(self.sheet.plan.completions(values, 1, &mut self.budget)?.first)
    }

    fn completes_with(&mut self, cell: usize, value: u8) -> Result<bool, OutOfBudget> {
        let mut values = self.sheet.values.clone();
        values[cell] = value;
        Ok(self.completion(&values)?.is_some())
    }

    fn advise(&mut self) -> Result<Hint<Fill>, OutOfBudget> {
        let (plan, values) = (self.sheet.plan, &self.sheet.values);
        if let Some(solution) = self.completion(values)? {
            let (cell, why) = self.next_cell(&solution)?;
            let why =
                why.with("cell", plan.name_of(cell)).with("value", plan.spell(solution[cell]));
            return Ok(Hint::exact(Fill::new(plan, cell, solution[cell]), why));
        }
        let wrong = self.wrong_entries()?;
        let Some(&cell) = wrong.last() else {
            return Ok(Hint::dead_end(msg!("squares-hint-bad-givens")));
        };
        let names: Vec<_> = wrong.iter().rev().map(|cell| plan.name_of(*cell)).collect();
        let id = match wrong.len() {
            1 => "squares-hint-take-back",
            2..=MAX_NAMED => "squares-hint-take-back-some",
            _ => "squares-hint-take-back-many",
        };
        let why =
            msg!(id, cell = plan.name_of(cell), cells = names.join(", "), count = wrong.len());
        Ok(Hint::exact(Fill::new(plan, cell, EMPTY), why))
    }

    fn next_cell(&mut self, solution: &[u8]) -> Result<(usize, Message), OutOfBudget> {
        let (plan, values) = (self.sheet.plan, &self.sheet.values);
        if let Some(Deduction { cell, track, .. }) = deduce(plan, values) {
            let why = match (track, plan.sum()) {
                (None, _) => msg!("squares-hint-last-letter"),
                (Some(track), None) => msg!("squares-hint-last-place", track = track.name()),
                (Some(track), Some(sum)) => {
                    let total = plan.tally(values, track).0;
                    msg!("squares-hint-sum", track = track.name(), total = total, sum = sum)
                }
            };
            return Ok((cell, why));
        }
        let centre = plan.cells() / 2;
        if let (3, Some(sum), EMPTY) = (plan.side, plan.sum(), values[centre]) {
            return Ok((centre, msg!("squares-hint-centre", sum = sum)));
        }
        // The fullest track is the nearest to giving a deduction.
        let open = plan.tracks().filter(|track| plan.tally(values, *track).1 > 0);
        let fullest = open.min_by_key(|track| plan.tally(values, *track).1);
        let cell = fullest.and_then(|it| plan.along(it).find(|cell| values[*cell] == EMPTY));
        let cell = cell.unwrap_or_default();
        for other in (1..=plan.largest()).filter(|value| *value != solution[cell]) {
            if self.completes_with(cell, other)? {
                let in_corner = plan.kind == Kind::Magic && plan.side == 3 && cell % 2 == 0;
                let id = if in_corner { "squares-hint-corner" } else { "squares-hint-free" };
                return Ok((cell, msg!(id)));
            }
        }
        Ok((cell, msg!("squares-hint-forced")))
    }

    /// Entries without which the square can be completed, and of which none could stay; the
    /// oldest first. There are none if the given cells are at fault.
    fn wrong_entries(&mut self) -> Result<Vec<usize>, OutOfBudget> {
        let sheet = self.sheet;
        for &cell in sheet.entered.iter().rev() {
            if self.completes_with(cell, EMPTY)? {
                return Ok(vec![cell]);
            }
        }
        let (mut kept, mut wrong) = (sheet.givens(), Vec::new());
        if self.completion(&kept)?.is_some() {
            for &cell in &sheet.entered {
                kept[cell] = sheet.values[cell];
                if self.completion(&kept)?.is_none() {
                    kept[cell] = EMPTY;
                    wrong.push(cell);
                }
            }
        }
        Ok(wrong)
    }
}
