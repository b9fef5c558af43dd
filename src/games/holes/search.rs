//! Breadth-first searches for the shortest way, as the holes (from 0) whose balls move.

use std::collections::BTreeSet;

use super::rules::Row;
use crate::engine::prelude::*;
use crate::games::balls::Colour;

/// A row as bits. Sliding moves only the empty hole; a jump also exchanges two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// A bit for each ball from the left, set if it is black.
    blacks: u128,
    balls: u32,
    empty: u32,
}

fn lowest(bits: u32) -> u128 {
    (1 << bits) - 1
}

impl Line {
    pub fn of(row: &Row) -> Self {
        let is_black = row.balls.iter().rev().map(|ball| u128::from(ball.colour == Colour::Black));
        let blacks = is_black.fold(0, |bits, bit| bits << 1 | bit);
        Self { blacks, balls: row.balls.len() as u32, empty: row.empty as u32 }
    }

    fn goal(self) -> Self {
        let whites = self.balls - self.blacks.count_ones();
        Self { blacks: lowest(self.balls) ^ lowest(whites), empty: whites, ..self }
    }

    pub fn is_goal(self) -> bool {
        self == self.goal()
    }

    /// The line after the ball of `hole` has moved.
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

    /// One way, the empty hole can never get past two black balls side by side on its right,
    /// nor two white ones on its left. Such a wall jams the row unless it is already home, with
    /// only its own colour beyond.
    pub fn wall(self) -> Option<Colour> {
        let whites = lowest(self.balls) ^ self.blacks;
        let black_pairs = (self.blacks & self.blacks >> 1) >> self.empty << self.empty;
        let white_pairs = whites & (whites & lowest(self.empty)) >> 1;
        if black_pairs != 0 && whites >> black_pairs.trailing_zeros() != 0 {
            Some(Colour::Black)
        } else if white_pairs != 0 && self.blacks & lowest(white_pairs.ilog2()) != 0 {
            Some(Colour::White)
        } else {
            None
        }
    }
}

/// Nearly every wrong move builds a wall at once, so a level holds only a few lines.
pub fn one_way(start: Line, budget: &mut Budget) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let (mut reached, mut seen) = (vec![(start, 0)], BTreeSet::new());
    let mut index = 0;
    while let Some(&(line, _)) = reached.get(index) {
        budget.spend(1)?;
        if line.is_goal() {
            let mut way = Vec::new();
            while index > 0 {
                way.push(reached[index].0.empty as usize);
                index = reached[index].1;
            }
            way.reverse();
            return Ok(Some(way));
        }
        for next in line.neighbours() {
            if line.is_forward(next.empty) && next.wall().is_none() && seen.insert(next) {
                reached.push((next, index));
            }
        }
        index += 1;
    }
    Ok(None)
}

/// Numbers the lines of given balls without gaps, by the two halves of their bits.
struct Numbering {
    half: u32,
    /// How many patterns come before the first that has this upper half.
    before_upper: Vec<u32>,
    /// A lower half's place among those with as many black balls.
    place_of_lower: Vec<u32>,
    count: usize,
}

impl Numbering {
    fn new(line: Line) -> Self {
        let half = line.balls / 2;
        let mut with_blacks = vec![0; line.balls as usize + 1];
        let place_of_lower = (0..1_u32 << half)
            .map(|lower| {
                let count = &mut with_blacks[lower.count_ones() as usize];
                std::mem::replace(count, *count + 1)
            })
            .collect();
        let mut patterns = 0;
        let before_upper = (0..1_u32 << (line.balls - half))
            .map(|upper| {
                let rest = line.blacks.count_ones().checked_sub(upper.count_ones());
                let next = patterns + rest.map_or(0, |rest| with_blacks[rest as usize]);
                std::mem::replace(&mut patterns, next)
            })
            .collect();
        let count = (patterns * (line.balls + 1)) as usize;
        Self { half, before_upper, place_of_lower, count }
    }

    fn of(&self, line: Line) -> usize {
        let bits = line.blacks as usize;
        let lower = bits & ((1 << self.half) - 1);
        let pattern = self.before_upper[bits >> self.half] + self.place_of_lower[lower];
        (pattern * (line.balls + 1) + line.empty) as usize
    }
}

/// Every move can be taken back, so the search spreads from the goal, and a distance modulo 3
/// is enough to tell a step towards it from any other.
pub fn two_way(start: Line, budget: &mut Budget) -> Result<Option<Vec<usize>>, OutOfBudget> {
    const UNSEEN: u8 = 0;
    let mark = |distance: usize| (distance % 3) as u8 + 1;
    let numbering = Numbering::new(start);
    let mut marks = vec![UNSEEN; numbering.count];
    let (mut level, mut distance) = (vec![start.goal()], 0);
    marks[numbering.of(start.goal())] = mark(0);
    while marks[numbering.of(start)] == UNSEEN {
        if level.is_empty() {
            return Ok(None);
        }
        budget.spend(level.len() as u64)?;
        distance += 1;
        for next in std::mem::take(&mut level).into_iter().flat_map(Line::neighbours) {
            let known = &mut marks[numbering.of(next)];
            if *known == UNSEEN {
                *known = mark(distance);
                level.push(next);
            }
        }
    }
    let mut line = start;
    let nearer = |left| {
        line = line.neighbours().find(|next| marks[numbering.of(*next)] == mark(left))?;
        Some(line.empty as usize)
    };
    Ok((0..distance).rev().map(nearer).collect())
}
