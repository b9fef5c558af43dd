//! Follows forced entries until some cell has nothing left that fits.

use super::deduction::{Deduction, deduce};
use super::rules::Fill;
use super::spec::{EMPTY, Spec};

pub struct DeadEnd {
    /// The entries on the way there, written as moves.
    pub forced: Vec<String>,
    pub cell: usize,
}

/// `None` if `most` forced entries do not reach one.
pub fn dead_end(spec: Spec, mut values: Vec<u8>, most: usize) -> Option<DeadEnd> {
    let mut forced = Vec::new();
    while forced.len() <= most {
        let has_no_value = |cell: &usize| {
            values[*cell] == EMPTY
                && (1..=spec.max_value()).all(|value| spec.with(&values, *cell, value).is_none())
        };
        if let Some(cell) = (0..spec.cells()).find(has_no_value) {
            return Some(DeadEnd { forced, cell });
        }
        let Deduction { cell, value, .. } = deduce(spec, &values).filter(|it| it.value != EMPTY)?;
        values[cell] = value;
        forced.push(Fill::new(spec, cell, value).to_string());
    }
    None
}
