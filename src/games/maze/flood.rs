//! Breadth-first search from the exits, at two bits a cell so that a large maze stays in the cache.
//!
//! A cell holds 0 while it is open, and then 1 plus its distance from an exit modulo 3, which is
//! enough to tell the neighbour that is nearer from one that is farther. Walls hold 3.

use super::cell::{EXIT, WALL};
use crate::engine::prelude::*;

const CLOSED: u8 = 3;

/// The maze with a wall around it, four cells to a byte.
struct Marks {
    bytes: Vec<u8>,
    width: usize,
    stride: usize,
}

impl Marks {
    fn new(cells: &[u8], width: usize) -> Self {
        let row_bytes = width / 4 + 1;
        let pack = |four: &[u8]| {
            four.iter()
                .rev()
                .fold(u8::MAX, |byte, cell| byte << 2 | (CLOSED * u8::from(*cell == WALL)))
        };
        let mut bytes = Vec::with_capacity(row_bytes * (cells.len() / width + 2));
        bytes.resize(row_bytes, u8::MAX);
        for row in cells.chunks(width) {
            let (fours, rest) = row.as_chunks::<4>();
            bytes.extend(fours.iter().map(|four| pack(four)));
            bytes.push(pack(rest));
        }
        bytes.resize(bytes.len() + row_bytes, u8::MAX);
        Self { bytes, width, stride: 4 * row_bytes }
    }

    fn place_of(&self, cell: usize) -> usize {
        (cell / self.width + 1) * self.stride + cell % self.width
    }

    fn get(&self, place: usize) -> u8 {
        self.bytes[place / 4] >> (place % 4 * 2) & 3
    }

    /// Marks the open neighbours of `level`, and writes them to `next`. Returns how many. No step
    /// branches: each is written, and kept only if its cell was open.
    fn spread(&mut self, level: &[u32], mark: u8, next: &mut [u32]) -> usize {
        let (bytes, stride, mut count) = (self.bytes.as_mut_slice(), self.stride as u32, 0);
        for &place in level {
            for target in [place - stride, place + stride, place - 1, place + 1] {
                let (byte, shift) = (&mut bytes[target as usize / 4], target % 4 * 2);
                let is_open = *byte & 3 << shift == 0;
                *byte |= (mark * u8::from(is_open)) << shift;
                next[count] = target;
                count += usize::from(is_open);
            }
        }
        count
    }
}

fn mark_of(distance: usize) -> u8 {
    (distance % 3) as u8 + 1
}

/// The fewest moves from `start` to an exit, or `None` if there is no way.
pub fn shortest_path(
    cells: &[u8],
    width: usize,
    start: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Direction>>, OutOfBudget> {
    let mut marks = Marks::new(cells, width);
    let exits = memchr::memchr_iter(EXIT, cells);
    let mut level: Vec<u32> = exits.map(|exit| marks.place_of(exit) as u32).collect();
    for place in &level {
        marks.bytes[*place as usize / 4] |= mark_of(0) << (place % 4 * 2);
    }
    let (from, mut next) = (marks.place_of(start), Vec::new());
    let (mut count, mut distance) = (level.len(), 0);
    while marks.get(from) == 0 {
        if count == 0 {
            return Ok(None);
        }
        budget.spend(count as u64)?;
        distance += 1;
        next.resize(next.len().max((4 * count).min(cells.len()) + 1), 0);
        count = marks.spread(&level[..count], mark_of(distance), &mut next);
        std::mem::swap(&mut level, &mut next);
    }
    let (mut cell, height) = (start, cells.len() / width);
    let descend = |left| {
        let is_nearer =
            |to: &usize| cells[*to] != WALL && marks.get(marks.place_of(*to)) == mark_of(left);
        let step = |way: Direction| Some((way, way.from(cell, width, height).filter(is_nearer)?));
        let (way, nearer) = Direction::ALL.into_iter().find_map(step)?;
        cell = nearer;
        Some(way)
    };
    Ok((0..distance).rev().map(descend).collect())
}
