//! The entries that a person can see to be forced, without trying any.

use super::spec::{EMPTY, Line, Spec};

/// An entry that the rules force at a glance, if the square can be completed at all.
pub struct Deduction {
    pub cell: usize,
    pub value: u8,
    /// The line that forces it, or `None` if the cell has no other value left.
    pub line: Option<Line>,
}

pub fn deduce(spec: Spec, values: &[u8]) -> Option<Deduction> {
    let empty_along = |line| spec.cells_of(line).filter(|cell| values[*cell] == EMPTY);
    if let Some(sum) = spec.sum() {
        return spec.lines().find_map(|line| {
            let value = sum.checked_sub(spec.sum_and_empty(values, line).0)? as u8;
            Some(Deduction { cell: only(empty_along(line))?, value, line: Some(line) })
        });
    }
    // A bit for each letter, in each row and then in each column.
    let held: Vec<u16> = spec
        .lines()
        .map(|line| spec.cells_of(line).fold(0, |letters, cell| letters | 1 << values[cell]))
        .collect();
    let fits = |cell: usize, value: u8| {
        (held[cell / spec.side] | held[spec.side + cell % spec.side]) >> value & 1 == 0
    };
    let letters = 1..=spec.max_value();
    let last_letter = (0..spec.cells()).filter(|cell| values[*cell] == EMPTY).find_map(|cell| {
        let value = only(letters.clone().filter(|value| fits(cell, *value)))?;
        Some(Deduction { cell, value, line: None })
    });
    last_letter.or_else(|| {
        spec.lines().find_map(|line| {
            letters.clone().find_map(|value| {
                let cell = only(empty_along(line).filter(|cell| fits(*cell, value)))?;
                Some(Deduction { cell, value, line: Some(line) })
            })
        })
    })
}

pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
