//! What a square of one kind and size must satisfy.

use crate::engine::prelude::*;

/// A cell with nothing in it. Values count from 1, and a Latin square spells them as letters.
pub const EMPTY: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Latin,
    ThreeNumbers { three_of_each: bool },
    Magic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub kind: Kind,
    pub side: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
    /// The diagonal from the top left.
    Falling,
    /// The diagonal from the bottom left.
    Rising,
}

impl Line {
    /// Its name, worded to follow "in".
    pub fn name(self) -> Message {
        match self {
            Self::Row(row) => msg!("squares-in-row", row = row + 1),
            Self::Column(column) => {
                msg!("squares-in-column", column = char::from(b'a' + column as u8))
            }
            Self::Falling => msg!("squares-in-falling"),
            Self::Rising => msg!("squares-in-rising"),
        }
    }
}

/// How many ways there are to fill the empty cells, up to the number asked for, and the first.
#[derive(Debug, Default)]
pub struct Completions {
    pub count: u64,
    pub first: Option<Vec<u8>>,
}

impl Spec {
    pub fn cells(self) -> usize {
        self.side * self.side
    }

    pub fn max_value(self) -> u8 {
        match self.kind {
            Kind::Latin => self.side as u8,
            Kind::ThreeNumbers { .. } => 3,
            Kind::Magic => self.cells() as u8,
        }
    }

    /// How many times each value may be used.
    pub fn max_uses(self) -> usize {
        match self.kind {
            Kind::Latin | Kind::ThreeNumbers { three_of_each: true } => self.side,
            Kind::ThreeNumbers { three_of_each: false } => self.cells(),
            Kind::Magic => 1,
        }
    }

    /// What every line must add up to: its length times the middle value.
    pub fn sum(self) -> Option<u32> {
        (self.kind != Kind::Latin).then(|| self.side as u32 * (u32::from(self.max_value()) + 1) / 2)
    }

    pub fn spell(self, value: u8) -> String {
        match (value, self.kind) {
            (EMPTY, _) => ".".to_owned(),
            (_, Kind::Latin) => char::from(b'a' + value - 1).to_string(),
            _ => value.to_string(),
        }
    }

    /// A value as it is shown. Letters are capitals there, since small ones name the columns.
    pub fn symbol(self, value: u8) -> String {
        self.spell(value).to_ascii_uppercase()
    }

    pub fn name_of(self, cell: usize) -> String {
        CellName::of(cell, self.side).to_string()
    }

    pub fn lines(self) -> impl Iterator<Item = Line> {
        let diagonals = self.sum().map(|_| [Line::Falling, Line::Rising]);
        let (rows, columns) = ((0..self.side).map(Line::Row), (0..self.side).map(Line::Column));
        rows.chain(columns).chain(diagonals.into_iter().flatten())
    }

    pub fn lines_through(self, cell: usize) -> impl Iterator<Item = Line> {
        self.lines().filter(move |line| self.cells_of(*line).any(|it| it == cell))
    }

    pub fn cells_of(self, line: Line) -> impl Iterator<Item = usize> + Clone {
        let side = self.side;
        let (first, stride) = match line {
            Line::Row(row) => (row * side, 1),
            Line::Column(column) => (column, side),
            Line::Falling => (0, side + 1),
            Line::Rising => (side - 1, side - 1),
        };
        (0..side).map(move |step| first + step * stride)
    }

    /// What a line adds up to so far, and how many of its cells are empty.
    pub fn sum_and_empty(self, values: &[u8], line: Line) -> (u32, usize) {
        let held = self.cells_of(line).map(|cell| values[cell]);
        (held.clone().map(u32::from).sum(), held.filter(|value| *value == EMPTY).count())
    }

    /// Whether a line has missed its sum, or can no longer reach it.
    pub fn misses_sum(self, values: &[u8], line: Line) -> bool {
        let (total, empty) = self.sum_and_empty(values, line);
        let reach = total + empty as u32..=total + empty as u32 * u32::from(self.max_value());
        self.sum().is_some_and(|sum| !reach.contains(&sum))
    }

    /// The other cells that hold `value` in the row and column of `cell`.
    pub fn duplicates(self, values: &[u8], cell: usize, value: u8) -> impl Iterator<Item = usize> {
        let (row, column) = (Line::Row(cell / self.side), Line::Column(cell % self.side));
        let in_line = self.cells_of(row).chain(self.cells_of(column));
        in_line.filter(move |other| *other != cell && values[*other] == value)
    }

    /// Whether a cell's value is there more often than it may be.
    pub fn is_repeated(self, values: &[u8], cell: usize) -> bool {
        match (values[cell], self.kind) {
            (EMPTY, _) => false,
            (value, Kind::Latin) => self.duplicates(values, cell, value).next().is_some(),
            (value, _) => uses(values, value) > self.max_uses(),
        }
    }

    /// The square with `value` in `cell`, unless that breaks a rule at sight.
    pub fn with(self, values: &[u8], cell: usize, value: u8) -> Option<Vec<u8>> {
        let mut next = values.to_vec();
        next[cell] = value;
        let misses = || self.lines_through(cell).any(|line| self.misses_sum(&next, line));
        let breaks_rule = self.is_repeated(&next, cell) || self.sum().is_some() && misses();
        (!breaks_rule).then_some(next)
    }

    pub fn is_solved(self, values: &[u8]) -> bool {
        !values.contains(&EMPTY)
            && !(0..self.cells()).any(|cell| self.is_repeated(values, cell))
            && !self.lines().any(|line| self.misses_sum(values, line))
    }
}

pub fn uses(values: &[u8], value: u8) -> usize {
    values.iter().map(|held| usize::from(*held == value)).sum()
}
