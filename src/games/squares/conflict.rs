//! Explains which rule an entry breaks.

use super::spec::{Kind, Spec};
use crate::engine::prelude::*;

/// What is wrong with a filled cell, as far as can be seen without looking ahead.
pub fn conflict_at(spec: Spec, values: &[u8], cell: usize) -> Option<Message> {
    if spec.is_repeated(values, cell) {
        let value = spec.spell(values[cell]);
        let duplicate = spec.duplicates(values, cell, values[cell]).next();
        return Some(match duplicate.filter(|_| spec.kind == Kind::Latin) {
            Some(duplicate) => {
                let (cell, other) = (spec.name_of(cell), spec.name_of(duplicate));
                msg!("squares-clash", value = value, cell = cell, other = other)
            }
            None => msg!("squares-overused", value = value, stock = spec.max_uses()),
        });
    }
    let line = spec.lines_through(cell).find(|line| spec.misses_sum(values, *line))?;
    let (total, empty) = spec.sum_and_empty(values, line);
    Some(msg!(
        "squares-wrong-sum",
        track = line.name(),
        total = total,
        empty = empty,
        sum = spec.sum()?
    ))
}
