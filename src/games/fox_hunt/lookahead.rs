//! What a search is worth, by playing on from it in each sampled placement.
//!
//! Every fox's cell must be named once, so a good hunt is one with few misses. A search is
//! charged for the misses of the next few moves, and credited for what those moves reveal.

use std::cmp::Reverse;

use super::odds::{CERTAIN, Placement};
use super::rules::{CELLS, Cells, LINES, holds};
use crate::engine::order::Sorting;

/// The misses that one bit of information saves, in hundredths: a hunt has about 9 misses, and
/// the foxes' places are 38 bits.
const PRICE_OF_A_BIT: i64 = 25;
/// How many more risky searches are played. With only a few placements left, all of them are.
const DEPTH: u32 = 4;
const FEW: usize = 1000;

/// One placement, and how often it was drawn.
struct World {
    foxes: Placement,
    weight: u32,
    /// What the search in hand would tell here.
    answer: u8,
}

pub struct Lookahead {
    worlds: Vec<World>,
    depth: u32,
}

impl Lookahead {
    pub fn new(samples: &[Placement]) -> Self {
        let mut sorted = samples.to_vec();
        for foxes in &mut sorted {
            foxes.order();
        }
        sorted.order();
        let world = |alike: &[Placement]| World {
            foxes: alike[0].clone(),
            weight: alike.len() as u32,
            answer: 0,
        };
        let worlds: Vec<World> = sorted.chunk_by(|a, b| a == b).map(world).collect();
        let depth = if worlds.len() < FEW { CELLS as u32 } else { DEPTH };
        Self { worlds, depth }
    }

    /// The misses to expect from naming `cell` and then the likeliest cells, out of [`CERTAIN`].
    /// The chance of missing `cell` itself is left out.
    pub fn cost_after(&mut self, cell: usize) -> i64 {
        let total: u32 = self.worlds.iter().map(|world| world.weight).sum();
        search(&mut self.worlds, cell, 0, self.depth) / i64::from(total.max(1))
    }
}

/// Names `cell`, and plays on from each answer. The cost is summed over the samples.
fn search(worlds: &mut [World], cell: usize, searched: Cells, depth: u32) -> i64 {
    let mut tells: [u8; CELLS] = std::array::from_fn(|other| holds(LINES[cell], other).into());
    tells[cell] += 16;
    for world in &mut *worlds {
        world.answer = world.foxes.iter().map(|fox| tells[usize::from(*fox)]).sum();
    }
    worlds.sort_unstable_by_key(|world| world.answer);
    let branches = worlds.chunk_by_mut(|a, b| a.answer == b.answer);
    branches.map(|branch| play_on(branch, searched | 1 << cell, depth)).sum()
}

fn play_on(worlds: &mut [World], searched: Cells, depth: u32) -> i64 {
    let total: u32 = worlds.iter().map(|world| world.weight).sum();
    if depth == 0 || worlds.len() == 1 {
        // What is left to learn, but for a term that is the same whatever was searched.
        return i64::from(total) * i64::from(log2(total)) * PRICE_OF_A_BIT / 100;
    }
    let mut hits = [0; CELLS];
    for world in &*worlds {
        for alike in world.foxes.chunk_by(|a, b| a == b) {
            hits[usize::from(alike[0])] += world.weight;
        }
    }
    let cell = (0..CELLS)
        .filter(|cell| !holds(searched, *cell))
        .min_by_key(|cell| Reverse(hits[*cell]))
        .unwrap_or_default();
    let misses = total - hits[cell];
    i64::from(misses) * i64::from(CERTAIN)
        + search(worlds, cell, searched, depth - u32::from(misses > 0))
}
/// The base-two logarithm in 65,536ths, by repeated squaring, since floating point is not portable.
fn log2(number: u32) -> u32 {
    let whole = number.ilog2();
    let (mut rest, mut fraction) = (u64::from(number) << 30 >> whole, 0);
    for _ in 0..16 {
        rest = (rest * rest) >> 30;
        let bit = rest >> 31;
        (rest, fraction) = (rest >> bit, fraction << 1 | bit as u32);
    }
    whole << 16 | fraction
}
