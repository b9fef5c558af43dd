//! What a search is worth, by playing on from it in each sampled placement.
//!
//! Every fox's cell must be named once, so a good hunt is one with few misses. A search is
//! charged for the misses of the next few moves, and credited for what those moves reveal.

use std::sync::LazyLock;

use super::odds::{CERTAIN, Placement};
use super::rules::{CELLS, LINES, MAX_FOXES, cells_of, holds};
use crate::engine::order::Sorting;

/// The misses that one bit of information saves, in hundredths: a hunt has about 9 misses, and
/// the foxes' places are 38 bits.
const PRICE_OF_A_BIT: i64 = 25;
/// How many more risky searches are played. With only a few placements left, all of them are.
const DEPTH: u32 = 4;
const FEW: usize = 1000;

/// Stands for a fox that is not there, or for a second one in a cell.
const NOWHERE: u8 = CELLS as u8;
/// The cells and [`NOWHERE`], rounded up so that a masked index needs no bounds check.
const PLACES: usize = 128;
/// An answer is the foxes on a cell's lines, and this much more for each that is in the cell.
const CAUGHT: u8 = MAX_FOXES as u8 + 1;

/// What a fox in each place adds to the answer of each cell.
static TELLS: LazyLock<Vec<[u8; PLACES]>> = LazyLock::new(|| {
    let tell = |cell: usize, fox: usize| {
        u8::from(fox < CELLS && holds(LINES[cell], fox)) + CAUGHT * u8::from(fox == cell)
    };
    (0..CELLS).map(|cell| std::array::from_fn(|fox| tell(cell, fox))).collect()
});

/// One placement, and how often it was drawn.
#[derive(Clone, Copy)]
struct World {
    foxes: [u8; MAX_FOXES],
    /// The cells with a fox, each once.
    lairs: [u8; MAX_FOXES],
    weight: u16,
    /// What the search in hand would tell here.
    answer: u8,
}

pub struct Lookahead {
    worlds: Vec<World>,
    /// Room for sorting the worlds.
    spare: Vec<World>,
    /// The price of not knowing which of so many samples is the true one.
    doubts: Vec<i64>,
    depth: u32,
}

impl Lookahead {
    pub fn new(samples: &[Placement]) -> Self {
        let packed = |placement: &Placement| {
            let mut foxes = [NOWHERE; MAX_FOXES];
            foxes[..placement.len()].copy_from_slice(placement);
            foxes.order();
            u64::from_be_bytes(foxes)
        };
        let mut sorted: Vec<u64> = samples.iter().map(packed).collect();
        sorted.sort_unstable();
        let world = |alike: &[u64]| {
            let foxes = alike[0].to_be_bytes();
            let is_second = |at: usize| at > 0 && foxes[at - 1] == foxes[at];
            let lairs = std::array::from_fn(|at| if is_second(at) { NOWHERE } else { foxes[at] });
            World { foxes, lairs, weight: alike.len() as u16, answer: 0 }
        };
        let worlds: Vec<World> = sorted.chunk_by(u64::eq).map(world).collect();
        let doubt =
            |total: u32| i64::from(total) * i64::from(log2(total.max(1))) * PRICE_OF_A_BIT / 100;
        Self {
            depth: if worlds.len() < FEW { CELLS as u32 } else { DEPTH },
            doubts: (0..=samples.len() as u32).map(doubt).collect(),
            spare: worlds.clone(),
            worlds,
        }
    }

    /// The misses to expect from naming `cell` and then the likeliest cells, out of [`CERTAIN`].
    /// The chance of missing `cell` itself is left out.
    pub fn cost_after(&mut self, cell: usize) -> i64 {
        let mut hunt = Hunt { open: [1; PLACES], doubts: &self.doubts };
        hunt.open[usize::from(NOWHERE)] = 0;
        let samples = self.doubts.len() as i64 - 1;
        hunt.search(&mut self.worlds.clone(), &mut self.spare, cell, self.depth) / samples.max(1)
    }
}

/// An imagined line of play.
struct Hunt<'a> {
    /// 1 for each cell that it has not named.
    open: [u16; PLACES],
    doubts: &'a [i64],
}

impl Hunt<'_> {
    /// Names `cell`, and plays on from each answer. The cost is summed over the samples.
    fn search(
        &mut self,
        worlds: &mut [World],
        spare: &mut [World],
        cell: usize,
        depth: u32,
    ) -> i64 {
        let (tells, mut ends) = (&TELLS[cell], [0_u16; PLACES]);
        let mut answers = 0_u128;
        for world in &mut *worlds {
            world.answer = world.foxes.iter().map(|fox| tells[usize::from(*fox) % PLACES]).sum();
            ends[usize::from(world.answer) % PLACES] += 1;
            answers |= 1 << (world.answer % PLACES as u8);
        }
        // A counting sort, over only the answers that came.
        let mut start = 0;
        for answer in cells_of(answers) {
            start += std::mem::replace(&mut ends[answer], start);
        }
        for world in &*worlds {
            let end = &mut ends[usize::from(world.answer) % PLACES];
            spare[usize::from(*end)] = *world;
            *end += 1;
        }
        self.open[cell] = 0;
        let (mut cost, mut start) = (0, 0);
        for end in cells_of(answers).map(|answer| usize::from(ends[answer])) {
            cost += self.play_on(&mut spare[start..end], &mut worlds[start..end], depth);
            start = end;
        }
        self.open[cell] = 1;
        cost
    }

    fn play_on(&mut self, worlds: &mut [World], spare: &mut [World], depth: u32) -> i64 {
        let total: u16 = worlds.iter().map(|world| world.weight).sum();
        if depth == 0 || worlds.len() == 1 {
            // What is left to learn, but for a term that is the same whatever was searched.
            return self.doubts[usize::from(total)];
        }
        let mut hits = [0_u16; PLACES];
        for world in &*worlds {
            for lair in world.lairs {
                let hits = &mut hits[usize::from(lair) % PLACES];
                // Only the count of `NOWHERE` can overflow, and it is never read.
                *hits = hits.wrapping_add(world.weight);
            }
        }
        hits.iter_mut().zip(self.open).for_each(|(hits, open)| *hits *= open);
        let most = hits.iter().copied().max().unwrap_or(0);
        let cell = hits.iter().position(|hits| *hits == most).unwrap_or(0);
        let misses = total - most;
        i64::from(misses) * i64::from(CERTAIN)
            + self.search(worlds, spare, cell, depth - u32::from(misses > 0))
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
