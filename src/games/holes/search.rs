//! Breadth-first searches for a shortest solution. They number the holes from 0.

use std::collections::BTreeSet;

use super::row::{Movement, Row};
use crate::engine::prelude::*;
use crate::games::balls::Colour;

/// Positions that a search may visit while a player waits: those of ten balls of each colour.
const QUICK_POSITIONS: u64 = 4_000_000;

/// The holes to move from, numbered from 1, in a shortest solution if there is any.
pub fn shortest_path(
    movement: Movement,
    row: &Row,
    effort: &Effort,
) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let search = match movement {
        Movement::TwoWay => two_way,
        Movement::OneWay => one_way,
    };
    let holes = search(PackedRow::of(row), &mut effort.budget(QUICK_POSITIONS, u64::MAX))?;
    Ok(holes.map(|holes| holes.iter().map(|hole| hole + 1).collect()))
}

/// A row as bits. Sliding moves only the empty hole; a jump also exchanges two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedRow {
    /// A bit for each ball from the left, set if it is black.
    blacks: u128,
    balls: u32,
    empty: u32,
}

fn low_bits(bits: u32) -> u128 {
    (1 << bits) - 1
}

impl PackedRow {
    pub fn of(row: &Row) -> Self {
        let is_black = row.balls.iter().rev().map(|ball| u128::from(ball.colour == Colour::Black));
        let blacks = is_black.fold(0, |bits, bit| bits << 1 | bit);
        Self { blacks, balls: row.balls.len() as u32, empty: row.empty as u32 }
    }

    fn goal(self) -> Self {
        let whites = self.balls - self.blacks.count_ones();
        Self { blacks: low_bits(self.balls) ^ low_bits(whites), empty: whites, ..self }
    }

    pub fn is_goal(self) -> bool {
        self == self.goal()
    }

    /// The row after the ball of `hole` has moved.
    fn after(self, hole: u32) -> Self {
        let left = hole.min(self.empty);
        let passes = hole.abs_diff(self.empty) == 2 && matches!(self.blacks >> left & 3, 1 | 2);
        Self { blacks: self.blacks ^ if passes { 3 << left } else { 0 }, empty: hole, ..self }
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        let near = self.empty.saturating_sub(2)..(self.empty + 2).min(self.balls) + 1;
        near.filter(move |hole| *hole != self.empty).map(move |hole| self.after(hole))
    }

    fn is_forward(self, hole: u32) -> bool {
        let ball = hole - u32::from(hole > self.empty);
        (self.blacks >> ball & 1 == 1) == (hole < self.empty)
    }

    /// The colour of a pair that jams the row. With one-way moves, the empty hole can never pass two
    /// adjacent black balls on its right, nor two white ones on its left. That is harmless only if
    /// all the balls beyond the pair have its colour.
    pub fn jammed_by(self) -> Option<Colour> {
        let whites = low_bits(self.balls) ^ self.blacks;
        let black_pairs = (self.blacks & self.blacks >> 1) >> self.empty << self.empty;
        let white_pairs = whites & (whites & low_bits(self.empty)) >> 1;
        if black_pairs != 0 && whites >> black_pairs.trailing_zeros() != 0 {
            Some(Colour::Black)
        } else if white_pairs != 0 && self.blacks & low_bits(white_pairs.ilog2()) != 0 {
            Some(Colour::White)
        } else {
            None
        }
    }
}

/// Nearly every wrong move jams the row at once, so a level of the search holds only a few rows.
fn one_way(start: PackedRow, budget: &mut Budget) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let (mut reached, mut seen) = (vec![(start, 0)], BTreeSet::new());
    let mut index = 0;
    while let Some(&(row, _)) = reached.get(index) {
        budget.spend(1)?;
        if row.is_goal() {
            let mut path = Vec::new();
            while index > 0 {
                path.push(reached[index].0.empty as usize);
                index = reached[index].1;
            }
            path.reverse();
            return Ok(Some(path));
        }
        for next in row.neighbours() {
            if row.is_forward(next.empty) && next.jammed_by().is_none() && seen.insert(next) {
                reached.push((next, index));
            }
        }
        index += 1;
    }
    Ok(None)
}

/// A perfect hash of the rows with the same balls, looked up by the two halves of their bits.
struct RowIndex {
    half: u32,
    /// How many patterns come before the first that has this upper half.
    before_upper: Vec<u32>,
    /// A lower half's place among those with as many black balls.
    place_of_lower: Vec<u32>,
    count: usize,
}

impl RowIndex {
    fn new(row: PackedRow) -> Self {
        let half = row.balls / 2;
        let mut with_blacks = vec![0; row.balls as usize + 1];
        let place_of_lower = (0..1_u32 << half)
            .map(|lower| {
                let count = &mut with_blacks[lower.count_ones() as usize];
                std::mem::replace(count, *count + 1)
            })
            .collect();
        let mut patterns = 0;
        let before_upper = (0..1_u32 << (row.balls - half))
            .map(|upper| {
                let rest = row.blacks.count_ones().checked_sub(upper.count_ones());
                let next = patterns + rest.map_or(0, |rest| with_blacks[rest as usize]);
                std::mem::replace(&mut patterns, next)
            })
            .collect();
        let count = (patterns * (row.balls + 1)) as usize;
        Self { half, before_upper, place_of_lower, count }
    }

    fn of(&self, row: PackedRow) -> usize {
        let bits = row.blacks as usize;
        let lower = bits & ((1 << self.half) - 1);
        let pattern = self.before_upper[bits >> self.half] + self.place_of_lower[lower];
        (pattern * (row.balls + 1) + row.empty) as usize
    }
}

/// Every move can be taken back, so the search spreads from the goal, and a distance modulo 3
/// is enough to tell a step towards it from any other.
fn two_way(start: PackedRow, budget: &mut Budget) -> Result<Option<Vec<usize>>, OutOfBudget> {
    const UNSEEN: u8 = 0;
    let mark = |distance: usize| (distance % 3) as u8 + 1;
    let index = RowIndex::new(start);
    let mut marks = vec![UNSEEN; index.count];
    let (mut level, mut distance) = (vec![start.goal()], 0);
    marks[index.of(start.goal())] = mark(0);
    while marks[index.of(start)] == UNSEEN {
        if level.is_empty() {
            return Ok(None);
        }
        budget.spend(level.len() as u64)?;
        distance += 1;
        for next in std::mem::take(&mut level).into_iter().flat_map(PackedRow::neighbours) {
            let known = &mut marks[index.of(next)];
            if *known == UNSEEN {
                *known = mark(distance);
                level.push(next);
            }
        }
    }
    let mut row = start;
    let nearer = |left| {
        row = row.neighbours().find(|next| marks[index.of(*next)] == mark(left))?;
        Some(row.empty as usize)
    };
    Ok((0..distance).rev().map(nearer).collect())
}
