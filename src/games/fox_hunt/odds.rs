//! Each cell's chance of holding a fox, by counting the placements that fit every bearing.
//!
//! Cells that lie on the same bearings are alike, and form a patch. Foxes are dealt to one patch
//! after another, and placements that leave the same counts still to be met are added together.
//! Going back from the end, where every count is 0, then tells what each patch was given.

use super::clues::{CELLS, Cells, Clues, LINES, MAX_FOXES, cells_of, contains};
use crate::engine::prelude::*;
use crate::engine::rng::scramble;

/// A probability of 1.
pub const CERTAIN: u32 = 1 << 16;
const SAMPLES: usize = 4000;
/// Past this many tallies at one patch, a random half stands in for them all.
const MAX_TALLIES: usize = 5000;
const MAX_BEARINGS: usize = 31;

/// Counts still to be met, four bits each: the foxes not yet placed, then each bearing's.
type Tally = u128;
const ONES: Tally = Tally::MAX / 15;

/// Tallies in ascending order, each with its number of ways: at most 100⁸, which fits.
type Layer = Vec<(Tally, u64)>;

/// A cell for each hidden fox.
pub type Placement = Vec<u8>;

/// A chance in whole percent, which is 0 or 100 only if it is exactly so.
pub fn percent(chance: u32) -> u32 {
    match chance {
        0 | CERTAIN => 100 * chance / CERTAIN,
        _ => ((100 * chance + CERTAIN / 2) / CERTAIN).clamp(1, 99),
    }
}

#[derive(Debug)]
pub struct Odds {
    /// Of at least one fox, out of [`CERTAIN`]. Only what is impossible has 0.
    pub chances: [u32; CELLS],
    /// Placements drawn at random from all that fit.
    pub samples: Vec<Placement>,
    /// Every placement was counted, so the chances are not estimates.
    pub exact: bool,
}

struct Patch {
    cells: Vec<u8>,
    /// What a fox here takes off a tally.
    fox: Tally,
    /// The counts that no later patch can lower.
    closed: Tally,
}

/// The tally at the start, the patches, and whether every bearing fitted into the tally. The order
/// of the patches closes bearings early, since each one closed leaves far fewer distinct tallies.
fn split_into_patches(clues: &Clues) -> (Tally, Vec<Patch>, bool) {
    let open = clues.open();
    let mut waiting: Vec<(Cells, usize)> = (clues.bearings.iter())
        .map(|bearing| (LINES[bearing.cell] & open, clues.unexplained(*bearing)))
        .filter(|(_, hidden)| (1..clues.missing).contains(hidden))
        .collect();
    let (mut start, mut foxes) = (clues.missing as Tally, [1; CELLS]);
    let (mut order, mut left) = (Vec::new(), open);
    for place in 1..=MAX_BEARINGS {
        let cost =
            |(cells, hidden): (Cells, usize)| (cells & left).count_ones() as usize * (hidden + 1);
        let Some(index) = (0..waiting.len()).min_by_key(|index| cost(waiting[*index])) else {
            break;
        };
        let (cells, hidden) = waiting.swap_remove(index);
        start |= (hidden as Tally) << (4 * place);
        cells_of(cells).for_each(|cell| foxes[cell] |= 1 << (4 * place));
        order.push(cells & left);
        left &= !cells;
    }
    order.push(left);

    let mut patches: Vec<Patch> = Vec::new();
    for group in order {
        let mut cells: Vec<usize> = cells_of(group).collect();
        cells.order_by_key(|cell| std::cmp::Reverse(Tally::reverse_bits(foxes[*cell])));
        for alike in cells.chunk_by(|a, b| foxes[*a] == foxes[*b]) {
            let cells = alike.iter().map(|cell| *cell as u8).collect();
            patches.push(Patch { cells, fox: foxes[alike[0]], closed: 0 });
        }
    }
    let mut later = 0;
    for patch in patches.iter_mut().rev() {
        patch.closed = !(later * 15);
        later |= patch.fox;
    }
    (start, patches, waiting.is_empty())
}

impl Patch {
    /// The layer after this patch has been given every possible number of foxes.
    fn deal(&self, before: &Layer) -> Layer {
        let mut after: Layer =
            before.iter().copied().filter(|(tally, _)| tally & self.closed == 0).collect();
        let mut given = self.give_one_more(before, 1);
        for count in 2.. {
            if given.is_empty() {
                break;
            }
            after =
                merge(&after, given.iter().copied().filter(|(tally, _)| tally & self.closed == 0));
            given = self.give_one_more(&given, count);
        }
        after
    }

    /// Gives the patch its `count`th fox, in each tally that allows it.
    fn give_one_more(&self, layer: &Layer, count: u64) -> Layer {
        let give = |&(tally, ways): &(Tally, u64)| {
            let unmet = tally | tally >> 1 | tally >> 2 | tally >> 3;
            if self.fox & !unmet != 0 {
                return None;
            }
            let (unplaced, next) = (tally as u64 & 15, tally - self.fox);
            // Adding this carries into a count's top bit if it needs more foxes than are left.
            let is_short = (next + ONES * Tally::from(8 - unplaced)) & (ONES << 3) != 0;
            let ways = ways * unplaced * self.cells.len() as u64;
            (!is_short).then(|| (next, if count == 1 { ways } else { ways / count }))
        };
        layer.iter().filter_map(give).collect()
    }

    /// Each way of arriving at `tally` from `before`.
    fn arrivals(&self, before: &Layer, tally: Tally) -> impl Iterator<Item = Arrival> {
        let (unplaced, mut choices) = (tally as u64 & 15, 1);
        (0..=MAX_FOXES as u64 - unplaced).filter_map(move |count| {
            choices = (choices * (unplaced + count)).checked_div(count).unwrap_or(1);
            let from = tally + self.fox * Tally::from(count);
            let index = before.binary_search_by_key(&from, |(tally, _)| *tally).ok()?;
            Some(Arrival { index, count: count as u32, choices })
        })
    }
}

struct Arrival {
    /// Of the earlier tally, in its layer.
    index: usize,
    /// The foxes given to the patch, and the ways to choose which they are.
    count: u32,
    choices: u64,
}

fn merge(first: &Layer, second: impl Iterator<Item = (Tally, u64)>) -> Layer {
    let (mut merged, mut at) = (Vec::with_capacity(first.len() * 3 / 2), 0);
    for (tally, mut ways) in second {
        while let Some(&(earlier, more)) = first.get(at).filter(|(earlier, _)| *earlier <= tally) {
            if earlier == tally {
                ways += more;
            } else {
                merged.push((earlier, more));
            }
            at += 1;
        }
        merged.push((tally, ways));
    }
    merged.extend_from_slice(&first[at..]);
    merged
}

impl From<&Clues> for Odds {
    fn from(clues: &Clues) -> Self {
        let (start, patches, mut exact) = split_into_patches(clues);
        let mut layers = vec![vec![(start, 1)]];
        for (index, patch) in patches.iter().enumerate() {
            let mut layer = patch.deal(&layers[index]);
            while layer.len() > MAX_TALLIES {
                let salt = layer.len() as u64;
                layer.retain(|(tally, _)| {
                    scramble(scramble(salt ^ *tally as u64) ^ (tally >> 64) as u64) & 1 == 0
                });
                exact = false;
            }
            layers.push(layer);
        }
        match layers.pop().as_deref() {
            Some(&[(0, total)]) => Self::trace_back(&patches, &layers, total, exact),
            _ => Self::uniform(clues),
        }
    }
}

/// A tally that leads to the end: in how many ways, and which samples pass through it.
struct LiveTally {
    tally: Tally,
    onward: u64,
    samples: Vec<usize>,
}

impl Odds {
    /// Goes back from the end, through only those tallies that lead to it.
    fn trace_back(patches: &[Patch], layers: &[Layer], total: u64, exact: bool) -> Self {
        let mut odds = Self { chances: [0; CELLS], samples: vec![Vec::new(); SAMPLES], exact };
        let mut rng = Rng::new(total);
        let mut live_tallies =
            vec![LiveTally { tally: 0, onward: 1, samples: (0..SAMPLES).collect() }];
        for (patch, before) in patches.iter().zip(layers).rev() {
            let size = patch.cells.len() as u64;
            let (mut earlier, mut slots) = (Vec::<LiveTally>::new(), vec![None; before.len()]);
            let (mut hits, mut arrivals) = (0, Vec::new());
            for live in live_tallies {
                let mut ways = 0;
                arrivals.clear();
                for Arrival { index, count, choices } in patch.arrivals(before, live.tally) {
                    let (tally, ways_here) = before[index];
                    let (all, missing_one_cell) = (size.pow(count), (size - 1).pow(count));
                    let slot = *slots[index].get_or_insert_with(|| {
                        earlier.push(LiveTally { tally, onward: 0, samples: Vec::new() });
                        earlier.len() - 1
                    });
                    earlier[slot].onward += live.onward * choices * all;
                    hits += ways_here * choices * (all - missing_one_cell) * live.onward;
                    ways += ways_here * choices * all;
                    arrivals.push((ways, slot, count));
                }
                for sample in live.samples {
                    let drawn = ((u128::from(rng.next_u64()) * u128::from(ways)) >> 64) as u64;
                    let (_, slot, count) =
                        arrivals[arrivals.partition_point(|(upto, ..)| *upto <= drawn)];
                    earlier[slot].samples.push(sample);
                    odds.samples[sample].extend((0..count).filter_map(|_| rng.pick(&patch.cells)));
                }
            }
            live_tallies = earlier;
            let chance = u128::from(hits) * u128::from(CERTAIN) / u128::from(total);
            for cell in &patch.cells {
                odds.chances[usize::from(*cell)] = (chance as u32).max((hits > 0).into());
            }
        }
        odds
    }

    /// Gives every open cell the same chance, for when halving the tallies lost every placement.
    fn uniform(clues: &Clues) -> Self {
        let open = clues.open();
        let chance =
            CERTAIN * clues.missing as u32 / (open.count_ones() + clues.missing as u32).max(1);
        let chances = std::array::from_fn(|cell| if contains(open, cell) { chance } else { 0 });
        Self { chances, samples: Vec::new(), exact: false }
    }
}
