//! Sets of cells on the 4×4 board, and the zones into which a pattern's tiles cut the rest.
//!
//! The gap moves within its zone at no cost, so a table needs one block of entries for each
//! zone, not for each cell (Clausecker and Reinefeld's zero-aware pattern databases).

/// A set of cells: bit `4 * row + column`.
pub type Cells = u16;

const LEFT_COLUMN: Cells = 0x1111;
const RIGHT_COLUMN: Cells = 0x8888;
const DARK_SQUARES: Cells = 0x5a5a;

/// The cells that share a side with one of `cells`.
pub fn around(cells: Cells) -> Cells {
    cells << 4 | cells >> 4 | (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1
}

pub fn each(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// Every move of a tile changes this, so a search alternates between two halves of the blocks.
pub fn is_odd(taken: Cells) -> bool {
    (taken & DARK_SQUARES).count_ones() % 2 == 1
}

/// The connected parts of the cells that are not `taken`.
fn zones(taken: Cells) -> impl Iterator<Item = Cells> {
    let mut free = !taken;
    std::iter::from_fn(move || {
        let (mut zone, mut before) = (free & free.wrapping_neg(), 0);
        while zone != before {
            before = zone;
            zone |= around(zone) & free;
        }
        free &= !zone;
        (zone != 0).then_some(zone)
    })
}

/// The cells that the gap can reach without moving a tile from `taken`.
pub fn zone_of(taken: Cells, gap: u8) -> Cells {
    zones(taken).find(|zone| zone >> gap & 1 == 1).unwrap_or(0)
}

/// Every set of `size` cells, the even ones first. Sets with as many cells in each row stand
/// together, so that sideways moves lead to nearby entries.
fn placements(size: usize) -> impl Iterator<Item = Cells> {
    // Gosper's step to the next number with as many bits.
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    let all = std::iter::successors(Some((1 << size) - 1), next)
        .map_while(|set| Cells::try_from(set).ok());
    let sort_key = |taken: Cells| {
        let pairs = taken - (taken >> 1 & 0x5555);
        let rows = (pairs & 0x3333) + (pairs >> 2 & 0x3333);
        u64::from(is_odd(taken)) << 32 | u64::from(rows) << 16 | u64::from(taken)
    };
    let mut keys: Vec<_> = all.map(sort_key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as Cells)
}

/// The cells taken and the gap's zone, for each block in the order of their numbers.
pub fn blocks(size: usize) -> impl Iterator<Item = (Cells, Cells)> {
    placements(size).flat_map(|taken| zones(taken).map(move |zone| (taken, zone)))
}

/// Finds the number of a block, for patterns of one size.
pub struct BlockNumbers {
    /// A set's place in `entries` is the sum of a part for each of its bytes. That keeps
    /// `entries` small enough to stay in the cache.
    by_high_byte: [u16; 256],
    by_low_byte: [u8; 256],
    /// For each set of cells: its first block in 16 bits, then 3 bits for each cell's zone.
    entries: Vec<u64>,
    count: usize,
}

impl BlockNumbers {
    pub fn new(size: usize) -> Self {
        let mut with_as_many_bits = [0; 17];
        let by_low_byte = std::array::from_fn(|byte| {
            let count = &mut with_as_many_bits[byte.count_ones() as usize];
            *count += 1;
            *count - 1
        });
        let mut sets = 0;
        let by_high_byte = std::array::from_fn(|byte| {
            let (first, missing) = (sets, size.checked_sub(byte.count_ones() as usize));
            sets += missing.map_or(0, |bits| u16::from(with_as_many_bits[bits]));
            first
        });
        let mut numbers =
            Self { by_high_byte, by_low_byte, entries: vec![0; sets.into()], count: 0 };
        for taken in placements(size) {
            let mut entry = numbers.count as u64;
            numbers.count += 1;
            for (number, zone) in (1..).zip(zones(taken).skip(1)) {
                entry |= each(zone).map(|cell| number << (16 + 3 * cell)).sum::<u64>();
                numbers.count += 1;
            }
            let place = numbers.place(taken);
            numbers.entries[place] = entry;
        }
        numbers
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the site's build would make a call of it")]
    fn place(&self, taken: Cells) -> usize {
        let (low, high) = (usize::from(taken & 0xff), usize::from(taken >> 8));
        usize::from(self.by_high_byte[high]) + usize::from(self.by_low_byte[low])
    }

    #[inline]
    pub fn get(&self, taken: Cells, gap: u8) -> u32 {
        let entry = self.entries[self.place(taken)];
        u32::from(entry as u16) + (entry >> (16 + 3 * gap) & 7) as u32
    }
}
