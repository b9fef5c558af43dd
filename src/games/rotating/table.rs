//! A pattern table: the fewest turns that bring six chosen letters home, wherever they are.

use super::square::{BLOCKS, cell_after_turn};

/// The letters of a table.
pub type Pattern = [usize; 6];

/// An entry has four bits, and holds the distance less this offset. Little is lost: long distances
/// prune the most, and a search that comes this near the goal nearly always reaches it.
pub const DISTANCE_OFFSET: usize = 3;
const MAX_ENTRY: u8 = 15;

/// A bit for each placing of the first two letters, with the other four fixed. Each word is a
/// row of the second letter's cells, and each of those has 16 bits for the first letter's.
type Patch = [u64; 4];
const PATCHES: usize = 1 << 16;
const PATCH_BYTES: usize = 128;

/// Indexed by a key of four bits for each letter's cell. Keys that put two letters in one cell
/// waste two thirds of its 8 MB, but a look-up needs no ranking.
pub struct Table(Vec<u8>);

impl Table {
    /// The turns needed beyond [`DISTANCE_OFFSET`], or fewer.
    #[inline]
    pub fn excess(&self, key: u32) -> u8 {
        self.0[key as usize / 2] >> (key % 2 * 4) & 15
    }

    /// A breadth-first search back from the goal that takes a patch of 256 placings at a time.
    pub fn build(pattern: Pattern) -> Self {
        let goal = pattern.iter().rev().fold(0, |key, letter| key << 4 | letter);
        let mut unfinished: Vec<usize> = (0..PATCHES).filter(|it| is_possible(*it)).collect();
        let turns = BLOCKS.map(Turn::new);
        let mut entries = vec![MAX_ENTRY * 0x11; PATCHES * PATCH_BYTES];
        entries[goal / 2] ^= MAX_ENTRY << (goal % 2 * 4);
        let mut reached = vec![[0; 4]; PATCHES];
        reached[goal >> 8][goal >> 6 & 3] = 1 << (goal & 63);
        let mut before = reached.clone();
        for distance in 1..DISTANCE_OFFSET as u8 + MAX_ENTRY {
            before.copy_from_slice(&reached);
            unfinished.retain(|&index| {
                let mut patch = before[index];
                for turn in &turns {
                    turn.add_sources(before[turn.of_others(index)], &mut patch);
                }
                if patch == before[index] {
                    // The four fixed letters leave twelve cells for the other two.
                    return patch.iter().map(|row| row.count_ones()).sum::<u32>() < 12 * 11;
                }
                let entries = &mut entries[index * PATCH_BYTES..][..PATCH_BYTES];
                record(
                    entries,
                    before[index],
                    patch,
                    distance.saturating_sub(DISTANCE_OFFSET as u8),
                );
                reached[index] = patch;
                true
            });
        }
        Self(entries)
    }
}

fn is_possible(others: usize) -> bool {
    (0..4).fold(0_u16, |cells, letter| cells | 1 << (others >> (4 * letter) & 15)).count_ones() == 4
}

/// Gives `excess` to the placings that are in `now` but were not in `before`.
fn record(entries: &mut [u8], before: Patch, now: Patch, excess: u8) {
    for (cell, word) in entries.as_chunks_mut().0.iter_mut().enumerate() {
        let mut fresh = (before[cell / 4] ^ now[cell / 4]) >> (cell % 4 * 16) & 0xffff;
        // Spreads the 16 bits out to one in every four.
        fresh = (fresh | fresh << 24) & 0x0000_00ff_0000_00ff;
        fresh = (fresh | fresh << 12) & 0x000f_000f_000f_000f;
        fresh = (fresh | fresh << 6) & 0x0303_0303_0303_0303;
        fresh = (fresh | fresh << 3) & 0x1111_1111_1111_1111;
        let change = fresh * u64::from(MAX_ENTRY ^ excess);
        *word = (u64::from_le_bytes(*word) ^ change).to_le_bytes();
    }
}

/// What one block's turn does to keys.
struct Turn {
    corner: usize,
    /// Where it takes two letters, given as a byte of their cells.
    pairs: [u8; 256],
}

impl Turn {
    fn new(corner: usize) -> Self {
        let pair = |cells| {
            (cell_after_turn(corner, cells >> 4) << 4 | cell_after_turn(corner, cells & 15)) as u8
        };
        Self { corner, pairs: std::array::from_fn(pair) }
    }

    #[inline]
    fn of_others(&self, cells: usize) -> usize {
        usize::from(self.pairs[cells >> 8 & 255]) << 8 | usize::from(self.pairs[cells & 255])
    }

    /// Adds to `sources` the placings that this turn takes into `targets`, by turning the block
    /// back: first for the second letter, then for the first.
    #[inline]
    fn add_sources(&self, mut targets: Patch, sources: &mut Patch) {
        if targets[0] | targets[1] | targets[2] | targets[3] == 0 {
            return;
        }
        let (row, left) = (self.corner / 4, 0xffff << (self.corner % 4 * 16));
        let (upper, lower, right) = (targets[row], targets[row + 1], left << 16);
        targets[row] = upper & !(left | right) | (upper & right) >> 16 | lower & right;
        targets[row + 1] = lower & !(left | right) | (lower & left) << 16 | upper & left;
        let corner: u64 = 0x0001_0001_0001_0001 << self.corner;
        for (source, bits) in sources.iter_mut().zip(targets) {
            *source |= bits & !(corner * 0x33)
                | (bits >> 1) & corner
                | (bits >> 4) & (corner << 1)
                | (bits << 1) & (corner << 5)
                | (bits << 4) & (corner << 4);
        }
    }
}
