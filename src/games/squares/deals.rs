//! Deals with given cells and exactly one solution.

use super::hints::deduce;
use super::plan::{EMPTY, Kind, Plan};
use super::sums;
use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Givens {
    None,
    /// Half of the cells.
    Many,
    /// None that could be spared.
    Few,
}

pub fn deal(plan: Plan, givens: Givens, rng: &mut Rng) -> Vec<u8> {
    let mut values = vec![EMPTY; plan.cells()];
    let mut to_empty = match givens {
        Givens::None => return values,
        Givens::Many => plan.cells().div_ceil(2),
        Givens::Few => plan.cells(),
    };
    if plan.kind == Kind::Latin {
        fill_at_random(plan, &mut values, 0, rng);
    } else {
        let solutions = sums::solutions(plan);
        values.clone_from(&solutions[rng.index(solutions.len())]);
    }
    let mut cells: Vec<_> = (0..plan.cells()).collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let value = std::mem::replace(&mut values[cell], EMPTY);
        if to_empty > 0 && is_fair(plan, &values) {
            to_empty -= 1;
        } else {
            values[cell] = value;
        }
    }
    values
}

/// Whole rows can always be added to, so this never goes back further than the row it is in.
fn fill_at_random(plan: Plan, values: &mut [u8], cell: usize, rng: &mut Rng) -> bool {
    if cell == values.len() {
        return true;
    }
    let mut letters: Vec<_> = (1..=plan.largest()).collect();
    rng.shuffle(&mut letters);
    for letter in letters {
        values[cell] = letter;
        if !plan.is_repeated(values, cell) && fill_at_random(plan, values, cell + 1, rng) {
            return true;
        }
    }
    values[cell] = EMPTY;
    false
}

/// A Latin square must yield to plain deduction, step by step, which also proves that it has
/// one solution: that alone could take a person hours of trial on a large one.
fn is_fair(plan: Plan, values: &[u8]) -> bool {
    if plan.kind != Kind::Latin {
        return sums::completions(plan, values, 2).count == 1;
    }
    let mut values = values.to_vec();
    while let Some(found) = deduce(plan, &values) {
        values[found.cell] = found.value;
    }
    !values.contains(&EMPTY)
}
