//! Additive pattern databases (Korf and Felner): the tiles are split into groups, and the moves
//! that each group needs on its own add up to a lower bound.
//!
//! A move changes a group's distance by exactly one, so the table keeps only bit 1 of it, and the
//! search carries the rest along.

use std::sync::Arc;

use super::lines::{self, Damaged, Lines};
use super::stop::MAX_MOVES;
use super::zones::{self, BlockNumbers, Cells};
use super::{build, order};
use crate::engine::effort::Host;

const MAX_PATTERNS: usize = 3;

/// A board as 16 four-bit tile numbers, the first cell lowest.
pub type Tiles = u64;

/// The search numbers the tiles by their homes, counting on from the gap's and round the board.
pub fn tile_of_home(home: u8, gap_home: u8) -> u8 {
    (home + 16 - gap_home) % 16
}

pub fn home_of_tile(tile: u8, gap_home: u8) -> u8 {
    (tile + gap_home) % 16
}

#[inline]
pub fn tile_at(tiles: Tiles, cell: u8) -> usize {
    (tiles >> (4 * cell) & 15) as usize
}

/// A tile's move into the gap, in the forms that the search needs.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: u8,
    /// Where the three tiles that it passes begin, in [`Tiles`].
    passed_shift: u8,
    /// 1 if it moves down, -1 if up, and 0 if sideways, when it passes nothing.
    sign: u16,
    cells: Cells,
    nibbles: Tiles,
}

impl Slide {
    pub const fn new(gap: u8, from: u8) -> Self {
        Self {
            from,
            passed_shift: 4 * (if from < gap { from } else { gap } + 1) % 64,
            sign: ((gap as i16 - from as i16) / 4) as u16,
            cells: 1 << gap | 1 << from,
            nibbles: 1 << (4 * gap) | 1 << (4 * from),
        }
    }

    #[inline]
    pub fn applied(&self, tiles: Tiles) -> Tiles {
        tiles ^ (tile_at(tiles, self.from) as Tiles * self.nibbles)
    }
}

/// One group of tiles.
struct Pattern {
    home: Cells,
    first_bit: u32,
    row_bits: u32,
    numbers: Arc<BlockNumbers>,
}

/// A split of the tiles into groups, and where each group's positions lie in the table.
pub struct Partition {
    pub gap_home: u8,
    patterns: Vec<Pattern>,
    pattern_of: [u8; 16],
    /// What the rank of the order gains when one tile moves forward past another.
    passing: [[u16; 16]; 16],
    bits: usize,
}

/// Where one group's tiles are.
#[derive(Clone, Copy, Default)]
struct Placement {
    taken: Cells,
    rank: u16,
}

/// A board, with what the table says about it.
#[derive(Clone, Copy, Default)]
pub struct Rated {
    pub tiles: Tiles,
    placements: [Placement; MAX_PATTERNS],
    distances: [u8; MAX_PATTERNS],
    /// No solution is shorter.
    pub bound: u8,
}

/// The look-up that one move needs.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    pub index: u32,
    placement: Placement,
    pattern: u8,
}

impl Partition {
    /// Each group is given as the home cells of its tiles.
    pub fn new(gap_home: u8, homes: &[Cells]) -> Self {
        let mut partition = Self {
            gap_home,
            patterns: Vec::new(),
            pattern_of: [0; 16],
            passing: [[0; 16]; 16],
            bits: 0,
        };
        for (number, &home) in homes.iter().enumerate() {
            let size = home.count_ones() as usize;
            let alike = partition.patterns.iter().find(|it| it.home.count_ones() as usize == size);
            let numbers =
                alike.map_or_else(|| Arc::new(BlockNumbers::new(size)), |it| it.numbers.clone());
            let (first_bit, row_bits) =
                (partition.bits as u32, numbers.count().next_multiple_of(8) as u32);
            partition.bits += build::orders(size) * row_bits as usize;
            partition.patterns.push(Pattern { home, first_bit, row_bits, numbers });
            let tiles = || zones::each(home).map(|cell| usize::from(tile_of_home(cell, gap_home)));
            for (place, tile) in tiles().enumerate() {
                partition.pattern_of[tile] = number as u8;
                let weight = order::weight(place, size) as u16;
                for later in tiles().skip(place + 1) {
                    partition.passing[tile][later] = weight;
                    partition.passing[later][tile] = weight.wrapping_neg();
                }
            }
        }
        partition
    }

    pub fn goal(&self) -> Tiles {
        (0..16).rev().fold(0, |all, cell| all << 4 | Tiles::from(tile_of_home(cell, self.gap_home)))
    }

    pub fn table_len(&self) -> usize {
        lines::len_with_checksums(self.bits / 8)
    }

    pub fn build(&self, host: &dyn Host) -> Vec<u8> {
        let mut table = vec![0; self.table_len()];
        for pattern in &self.patterns {
            let part = &mut table[pattern.first_bit as usize / 8..];
            build::fill(part, pattern.home, self.gap_home, &pattern.numbers, host);
        }
        lines::add_checksums(&mut table);
        table
    }

    /// The look-up that this move needs.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call here stalls the search's inner loop")]
    pub fn probe(&self, board: &Rated, slide: &Slide) -> Probe {
        let tile = tile_at(board.tiles, slide.from);
        let pattern = self.pattern_of[tile];
        let Placement { taken, rank } = board.placements[usize::from(pattern)];
        let passed = board.tiles >> slide.passed_shift;
        let gain = |nth| self.passing[tile][tile_at(passed, nth)];
        let gain = gain(0).wrapping_add(gain(1)).wrapping_add(gain(2));
        let placement = Placement {
            taken: taken ^ slide.cells,
            rank: rank.wrapping_add(gain.wrapping_mul(slide.sign)),
        };
        Probe { index: self.index(pattern.into(), placement, slide.from), placement, pattern }
    }

    #[inline]
    fn index(&self, pattern: usize, placement: Placement, gap: u8) -> u32 {
        let Pattern { first_bit, row_bits, numbers, .. } = &self.patterns[pattern];
        first_bit + u32::from(placement.rank) * row_bits + numbers.get(placement.taken, gap)
    }

    /// Rates a board from scratch.
    pub fn rate(&self, tiles: Tiles, gap: u8, table: Lines) -> Result<Rated, Damaged> {
        let mut board = Rated { tiles, ..Rated::default() };
        for pattern in 0..self.patterns.len() {
            let home = self.patterns[pattern].home;
            let mut order = Vec::new();
            for cell in (0..16).filter(|&cell| cell != gap) {
                let own_cell: Cells = 1 << home_of_tile(tile_at(tiles, cell) as u8, self.gap_home);
                if home & own_cell != 0 {
                    board.placements[pattern].taken |= 1 << cell;
                    order.push((home & (own_cell - 1)).count_ones() as u8);
                }
            }
            board.placements[pattern].rank = order::rank(&order) as u16;
            board.distances[pattern] = self.distance_home(board, gap, pattern, table)?;
        }
        board.bound = board.distances.iter().sum();
        Ok(board)
    }

    /// Counts one group's distance by always taking a move that shortens it.
    fn distance_home(
        &self,
        mut board: Rated,
        mut gap: u8,
        pattern: usize,
        table: Lines,
    ) -> Result<u8, Damaged> {
        let home = self.patterns[pattern].home;
        let goal = self.index(pattern, Placement { taken: home, rank: 0 }, self.gap_home);
        let start = self.index(pattern, board.placements[pattern], gap);
        let odd = zones::is_odd(home) != zones::is_odd(board.placements[pattern].taken);
        // Only the last two bits of this are right, which is all that a step needs.
        board.distances[pattern] = 128 + 2 * u8::from(table.bit(start)?) + u8::from(odd);
        board.bound = 128;
        board.tiles &= (0..16)
            .filter(|cell| board.placements[pattern].taken >> cell & 1 == 1)
            .fold(0, |mask, cell| mask | 15 << (4 * cell));

        'steps: for steps in 0..=MAX_MOVES {
            let placement = board.placements[pattern];
            if self.index(pattern, placement, gap) == goal {
                return Ok(steps);
            }
            for to in zones::each(zones::zone_of(placement.taken, gap)) {
                for from in zones::each(zones::around(1 << to) & placement.taken) {
                    let slide = Slide::new(to, from);
                    let probe = self.probe(&board, &slide);
                    if board.is_nearer(&probe, table.bit(probe.index)?) {
                        board.slide(&probe, true, &slide);
                        gap = from;
                        continue 'steps;
                    }
                }
            }
            break;
        }
        Err(Damaged)
    }
}

impl Rated {
    /// Whether the probed move shortens its group's distance, given the table's bit for it.
    #[inline]
    pub fn is_nearer(&self, probe: &Probe, bit: bool) -> bool {
        ((self.distances[usize::from(probe.pattern)] + 1) & 2 != 0) != bit
    }

    #[inline]
    pub fn slide(&mut self, probe: &Probe, nearer: bool, slide: &Slide) {
        let (pattern, change) = (usize::from(probe.pattern), if nearer { -1 } else { 1 });
        self.tiles = slide.applied(self.tiles);
        self.placements[pattern] = probe.placement;
        self.distances[pattern] = self.distances[pattern].wrapping_add_signed(change);
        self.bound = self.bound.wrapping_add_signed(change);
    }
}
