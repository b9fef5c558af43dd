//! Deals with given cells and exactly one solution.

use super::deduction::deduce;
use super::spec::{EMPTY, Kind, Spec};
use super::sums;
use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Givens {
    None,
    /// Half of the cells.
    Many,
    /// So few that none can be removed.
    Few,
}

pub fn deal(spec: Spec, givens: Givens, rng: &mut Rng) -> Vec<u8> {
    let mut values = vec![EMPTY; spec.cells()];
    let mut to_empty = match givens {
        Givens::None => return values,
        Givens::Many => spec.cells().div_ceil(2),
        Givens::Few => spec.cells(),
    };
    if spec.kind == Kind::Latin {
        fill_at_random(spec, &mut values, 0, rng);
    } else {
        let solutions = sums::solutions(spec);
        values.clone_from(&solutions[rng.index(solutions.len())]);
    }
    let mut cells: Vec<_> = (0..spec.cells()).collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let value = std::mem::replace(&mut values[cell], EMPTY);
        if to_empty > 0 && is_fair(spec, &values) {
            to_empty -= 1;
        } else {
            values[cell] = value;
        }
    }
    values
}

/// A Latin rectangle can always be extended, so this never backtracks beyond the current row.
fn fill_at_random(spec: Spec, values: &mut [u8], cell: usize, rng: &mut Rng) -> bool {
    if cell == values.len() {
        return true;
    }
    let mut letters: Vec<_> = (1..=spec.max_value()).collect();
    rng.shuffle(&mut letters);
    for letter in letters {
        values[cell] = letter;
        if !spec.is_repeated(values, cell) && fill_at_random(spec, values, cell + 1, rng) {
            return true;
        }
    }
    values[cell] = EMPTY;
    false
}

/// Whether there is exactly one solution. A Latin square must also be solvable by [`deduce`] alone,
/// since a large one could otherwise take a person hours of trial and error.
fn is_fair(spec: Spec, values: &[u8]) -> bool {
    if spec.kind != Kind::Latin {
        return sums::completions(spec, values, 2).count == 1;
    }
    let mut values = values.to_vec();
    while let Some(found) = deduce(spec, &values) {
        values[found.cell] = found.value;
    }
    !values.contains(&EMPTY)
}
