//! What a search is worth, by playing on from it in each sampled placement.
//!
//! Every fox's cell must be named once, so a good hunt is one with few misses. A search is
//! charged for the misses of the next few moves, and credited for what those moves reveal.

use std::sync::LazyLock;

use super::clues::{CELLS, LINES, MAX_FOXES, cells_of, contains};
use super::odds::{CERTAIN, Placement};
use crate::engine::order::Sorting;

/// The misses that one bit of information saves, in hundredths: a hunt has about 9 misses, and
/// the foxes' places are 38 bits.
const MISSES_PER_BIT: i64 = 25;
/// How many more risky searches are played. With only a few placements left, all of them are.
const DEPTH: u32 = 4;
const FEW_PLACEMENTS: usize = 1000;

/// Stands for a fox that is not there, or for a second one in a cell.
const NO_CELL: u8 = CELLS as u8;
/// The cells and [`NO_CELL`], rounded up so that a masked index needs no bounds check.
const PLACES: usize = 128;
/// An answer is the foxes on a cell's lines, and this much more for each that is in the cell.
const CAUGHT: u8 = MAX_FOXES as u8 + 1;

/// What a fox in each place adds to the answer of each cell.
static CONTRIBUTIONS: LazyLock<Vec<[u8; PLACES]>> = LazyLock::new(|| {
    let contribution = |cell: usize, fox: usize| {
        u8::from(fox < CELLS && contains(LINES[cell], fox)) + CAUGHT * u8::from(fox == cell)
    };
    (0..CELLS).map(|cell| std::array::from_fn(|fox| contribution(cell, fox))).collect()
});

/// One placement, and how often it was drawn.
#[derive(Clone, Copy)]
struct Sample {
    foxes: [u8; MAX_FOXES],
    /// The cells with a fox, each once.
    occupied: [u8; MAX_FOXES],
    weight: u16,
    /// What the current search would answer for this placement.
    answer: u8,
}

pub struct Lookahead {
    distinct: Vec<Sample>,
    /// Room for sorting `distinct`.
    scratch: Vec<Sample>,
    /// By the number of samples left: the cost of not knowing which is the true one.
    uncertainty_costs: Vec<i64>,
    depth: u32,
}

impl Lookahead {
    pub fn new(samples: &[Placement]) -> Self {
        let packed = |placement: &Placement| {
            let mut foxes = [NO_CELL; MAX_FOXES];
            foxes[..placement.len()].copy_from_slice(placement);
            foxes.order();
            u64::from_be_bytes(foxes)
        };
        let mut sorted: Vec<u64> = samples.iter().map(packed).collect();
        sorted.sort_unstable();
        let sample = |alike: &[u64]| {
            let foxes = alike[0].to_be_bytes();
            let is_second = |at: usize| at > 0 && foxes[at - 1] == foxes[at];
            let occupied =
                std::array::from_fn(|at| if is_second(at) { NO_CELL } else { foxes[at] });
            Sample { foxes, occupied, weight: alike.len() as u16, answer: 0 }
        };
        let distinct: Vec<Sample> = sorted.chunk_by(u64::eq).map(sample).collect();
        let uncertainty_cost =
            |total: u32| i64::from(total) * i64::from(log2(total.max(1))) * MISSES_PER_BIT / 100;
        Self {
            depth: if distinct.len() < FEW_PLACEMENTS { CELLS as u32 } else { DEPTH },
            uncertainty_costs: (0..=samples.len() as u32).map(uncertainty_cost).collect(),
            scratch: distinct.clone(),
            distinct,
        }
    }

    /// The misses to expect from naming `cell` and then the likeliest cells, out of [`CERTAIN`].
    /// The chance of missing `cell` itself is left out.
    pub fn cost_after(&mut self, cell: usize) -> i64 {
        let mut playout = Playout { open: [1; PLACES], uncertainty_costs: &self.uncertainty_costs };
        playout.open[usize::from(NO_CELL)] = 0;
        let samples = self.uncertainty_costs.len() as i64 - 1;
        playout.search(&mut self.distinct.clone(), &mut self.scratch, cell, self.depth)
            / samples.max(1)
    }
}

/// An imagined line of play.
struct Playout<'a> {
    /// 1 for each cell that it has not named.
    open: [u16; PLACES],
    uncertainty_costs: &'a [i64],
}

impl Playout<'_> {
    /// Names `cell`, and plays on from each answer. The cost is summed over the samples.
    fn search(
        &mut self,
        samples: &mut [Sample],
        scratch: &mut [Sample],
        cell: usize,
        depth: u32,
    ) -> i64 {
        let (contributions, mut ends) = (&CONTRIBUTIONS[cell], [0_u16; PLACES]);
        let mut answers = 0_u128;
        for sample in &mut *samples {
            sample.answer =
                sample.foxes.iter().map(|fox| contributions[usize::from(*fox) % PLACES]).sum();
            ends[usize::from(sample.answer) % PLACES] += 1;
            answers |= 1 << (sample.answer % PLACES as u8);
        }
        // A counting sort, over only the answers that came.
        let mut start = 0;
        for answer in cells_of(answers) {
            start += std::mem::replace(&mut ends[answer], start);
        }
        for sample in &*samples {
            let end = &mut ends[usize::from(sample.answer) % PLACES];
            scratch[usize::from(*end)] = *sample;
            *end += 1;
        }
        self.open[cell] = 0;
        let (mut cost, mut start) = (0, 0);
        for end in cells_of(answers).map(|answer| usize::from(ends[answer])) {
            cost += self.play_on(&mut scratch[start..end], &mut samples[start..end], depth);
            start = end;
        }
        self.open[cell] = 1;
        cost
    }

    fn play_on(&mut self, samples: &mut [Sample], scratch: &mut [Sample], depth: u32) -> i64 {
        let total: u16 = samples.iter().map(|sample| sample.weight).sum();
        if depth == 0 || samples.len() == 1 {
            // What is left to learn, but for a term that is the same whatever was searched.
            return self.uncertainty_costs[usize::from(total)];
        }
        let mut hits = [0_u16; PLACES];
        for sample in &*samples {
            for cell in sample.occupied {
                let hits = &mut hits[usize::from(cell) % PLACES];
                // Only the count of `NO_CELL` can overflow, and it is never read.
                *hits = hits.wrapping_add(sample.weight);
            }
        }
        hits.iter_mut().zip(self.open).for_each(|(hits, open)| *hits *= open);
        let most = hits.iter().copied().max().unwrap_or(0);
        let cell = hits.iter().position(|hits| *hits == most).unwrap_or(0);
        let misses = total - most;
        i64::from(misses) * i64::from(CERTAIN)
            + self.search(samples, scratch, cell, depth - u32::from(misses > 0))
    }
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
