//! The named deductions, tried from the plainest to the hardest.

use super::dead_end::dead_end;
use super::deduction::{Deduction, deduce, only};
use super::rules::{Fill, FillIn, Grid};
use super::spec::{EMPTY, Kind, Line, Spec};
use super::sums::{self, IMPLIED_GROUPS};
use crate::engine::prelude::*;

/// The most forced entries that a person is asked to follow in the head.
const LONGEST_TRIAL: usize = 3;

impl Teacher<Self> for FillIn {
    fn teach(&self, grid: &Grid, _part: Option<&str>, effort: &Effort) -> Hint<Fill> {
        let (spec, plain) = (grid.spec, self.hint(grid, effort));
        let Some(&fill) = plain.next_move() else { return plain };
        let cell = fill.cell.index(spec.side, spec.side).unwrap_or_default();
        let named = |id, cells| Technique::new(msg!(id)).marking(cells);
        if fill.value == EMPTY {
            return plain.teaching(named("squares-technique-erase", vec![cell]));
        }
        // The square can be completed, so whatever is forced is right.
        let square = Square { spec, values: &grid.values };
        let found = if spec.kind == Kind::Latin {
            (square.shift(grid).or_else(|| square.last_in_line()))
                .or_else(|| square.single())
                .or_else(|| square.pair())
        } else {
            (square.missing_number().or_else(|| square.centre()))
                .or_else(|| square.hidden_four())
                .or_else(|| square.two_sums())
                .or_else(|| square.even_corner())
                .or_else(|| square.diagonal_of_twos())
        };
        found.or_else(|| square.what_if()).unwrap_or_else(|| {
            let is_free = plain.why().id() == "squares-hint-free";
            let id = if is_free { "squares-technique-choice" } else { "squares-technique-trial" };
            plain.teaching(named(id, square.lines_through(cell)))
        })
    }
}

struct Square<'a> {
    spec: Spec,
    values: &'a [u8],
}

impl Square<'_> {
    fn advise(
        &self,
        id: &str,
        cell: usize,
        value: u8,
        why: Message,
        marks: Vec<usize>,
    ) -> Hint<Fill> {
        let spec = self.spec;
        let mut name = Message::new(format!("squares-technique-{id}"));
        if let Some(sum) = spec.sum() {
            name = name.with("sum", sum).with("middle", sum / 3).with("rest", sum - sum / 3);
        }
        let why = why.with("cell", spec.name_of(cell)).with("value", spec.symbol(value));
        Hint::exact(Fill::new(spec, cell, value), why).teaching(Technique::new(name).marking(marks))
    }

    fn empty(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|cell| self.values[*cell] == EMPTY).collect()
    }

    fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.spec.cells()).filter(|cell| self.values[*cell] == EMPTY)
    }

    fn along(&self, line: Line) -> Vec<usize> {
        self.spec.cells_of(line).collect()
    }

    fn lines_through(&self, cell: usize) -> Vec<usize> {
        let shares_line = |other: &usize| {
            self.spec.lines_through(cell).any(|line| self.along(line).contains(other))
        };
        (0..self.spec.cells()).filter(shares_line).collect()
    }

    /// The values that break no rule in `cell`, nor in a line that they leave with one gap.
    fn options(&self, cell: usize) -> Vec<u8> {
        let spec = self.spec;
        let fits = |value: &u8| {
            let Some(next) = spec.with(self.values, cell, *value) else { return false };
            let Some(sum) = spec.sum() else { return true };
            spec.lines_through(cell).all(|line| {
                let gap = only(spec.cells_of(line).filter(|other| next[*other] == EMPTY));
                let lacking = sum.saturating_sub(spec.sum_and_empty(&next, line).0) as u8;
                gap.is_none_or(|gap| spec.with(&next, gap, lacking).is_some())
            })
        };
        (1..=spec.max_value()).filter(fits).collect()
    }

    /// With nothing given below the top row, each row can be the one above it, moved along.
    fn shift(&self, grid: &Grid) -> Option<Hint<Fill>> {
        let (side, cell) = (self.spec.side, self.open_cells().next()?);
        let shifted = |cell: usize| self.values[(cell / side + cell % side) % side];
        let agrees =
            |cell| !grid.is_given(cell) && [EMPTY, shifted(cell)].contains(&self.values[cell]);
        if !(side..side * side).all(agrees) {
            return None;
        }
        let (value, why) = if cell >= side {
            (shifted(cell), "squares-teach-shift")
        } else {
            let unused = |value: &u8| !self.values[..side].contains(value);
            ((1..=side as u8).find(unused)?, "squares-teach-top-row")
        };
        let above = self.along(Line::Row((cell / side).saturating_sub(1)));
        Some(self.advise("shift", cell, value, msg!(why), above))
    }

    fn last_in_line(&self) -> Option<Hint<Fill>> {
        self.spec.lines().find_map(|line| {
            let cell = only(self.empty(&self.along(line)).into_iter())?;
            let why = msg!("squares-teach-last-gap", track = line.name());
            Some(self.advise("last-gap", cell, *self.options(cell).first()?, why, self.along(line)))
        })
    }

    fn single(&self) -> Option<Hint<Fill>> {
        let Deduction { cell, value, line } = deduce(self.spec, self.values)?;
        let Some(line) = line else {
            let why = msg!("squares-hint-last-letter");
            return Some(self.advise("crossing", cell, value, why, self.lines_through(cell)));
        };
        let why = msg!("squares-hint-last-place", track = line.name());
        Some(self.advise("only-place", cell, value, why, self.along(line)))
    }

    /// Two cells of a line share the same two letters, which leaves one letter for a third.
    fn pair(&self) -> Option<Hint<Fill>> {
        for line in self.spec.lines() {
            let cells = self.empty(&self.along(line));
            let options: Vec<_> = cells.iter().map(|cell| self.options(*cell)).collect();
            for (first, pair) in options.iter().enumerate().filter(|(_, it)| it.len() == 2) {
                let Some(second) = (0..first).find(|other| options[*other] == *pair) else {
                    continue;
                };
                for (cell, own) in cells.iter().zip(&options) {
                    if let Some(value) = only(own.iter().filter(|value| !pair.contains(value))) {
                        let [one, other] = [pair[0], pair[1]].map(|it| self.spec.symbol(it));
                        let marks = vec![cells[second], cells[first]];
                        let why = msg!("squares-teach-pair", one = one, other = other)
                            .with("first", self.spec.name_of(marks[0]))
                            .with("second", self.spec.name_of(marks[1]));
                        return Some(self.advise("pair", *cell, *value, why, marks));
                    }
                }
            }
        }
        None
    }

    fn missing_number(&self) -> Option<Hint<Fill>> {
        let (spec, sum) = (self.spec, self.spec.sum()?);
        let Deduction { cell, value, line } = deduce(spec, self.values)?;
        let (line, total) = (line?, sum - u32::from(value));
        let is_across = spec.side == 3 && cell != 4 && self.along(line).contains(&4);
        let id = if is_across { "opposite" } else { "missing-number" };
        let why = msg!("squares-hint-sum", track = line.name(), total = total, sum = sum);
        Some(self.advise(id, cell, value, why, self.along(line)))
    }

    fn centre(&self) -> Option<Hint<Fill>> {
        let sum = self.spec.sum().filter(|_| self.spec.side == 3 && self.values[4] == EMPTY)?;
        let why = msg!("squares-hint-centre", sum = sum);
        Some(self.advise("centre", 4, sum as u8 / 3, why, vec![4]))
    }

    fn hidden_four(&self) -> Option<Hint<Fill>> {
        let sum = self.spec.sum().filter(|_| self.spec.side == 4)?;
        IMPLIED_GROUPS.iter().find_map(|group| {
            let cell = only(self.empty(group).into_iter())?;
            let total: u8 = group.iter().map(|cell| self.values[*cell]).sum();
            let why = msg!("squares-teach-hidden-four", total = total, sum = sum);
            Some(self.advise("hidden-four", cell, sum as u8 - total, why, group.to_vec()))
        })
    }

    fn two_sums(&self) -> Option<Hint<Fill>> {
        self.open_cells().find_map(|cell| {
            let (value, why) = (only(self.options(cell).into_iter())?, "squares-teach-two-sums");
            Some(self.advise("two-sums", cell, value, msg!(why), self.lines_through(cell)))
        })
    }

    fn even_corner(&self) -> Option<Hint<Fill>> {
        let (spec, corners) = (self.spec, vec![0, 2, 6, 8]);
        let cell = *self.empty(&corners).first().filter(|_| spec.max_value() == 9)?;
        let value = sums::completions(spec, self.values, 1).first?[cell];
        Some(self.advise("even-corners", cell, value, msg!("squares-teach-corner"), corners))
    }

    /// Every square of three numbers has one.
    fn diagonal_of_twos(&self) -> Option<Hint<Fill>> {
        let spec = Some(self.spec).filter(|spec| spec.max_value() == 3)?;
        let diagonals = [Line::Falling, Line::Rising].map(|line| self.along(line));
        if diagonals.iter().any(|cells| cells.iter().all(|cell| self.values[*cell] == 2)) {
            return None;
        }
        diagonals.into_iter().find_map(|cells| {
            let cell = *self.empty(&cells).first()?;
            sums::completions(spec, &spec.with(self.values, cell, 2)?, 1).first?;
            Some(self.advise("twos", cell, 2, msg!("squares-teach-twos"), cells))
        })
    }

    /// Of a cell's two options, one soon leaves another cell with none.
    fn what_if(&self) -> Option<Hint<Fill>> {
        let spec = self.spec;
        (0..=LONGEST_TRIAL).find_map(|most| {
            self.open_cells().find_map(|cell| {
                let [one, other] = self.options(cell)[..] else { return None };
                [(one, other), (other, one)].into_iter().find_map(|(wrong, value)| {
                    let end = dead_end(spec, spec.with(self.values, cell, wrong)?, most)?;
                    let why = msg!("squares-teach-what-if", wrong = spec.symbol(wrong))
                        .with("count", end.forced.len())
                        .with("entries", end.forced.join(", "))
                        .with("stuck", spec.name_of(end.cell));
                    Some(self.advise("what-if", cell, value, why, vec![cell]))
                })
            })
        })
    }
}
