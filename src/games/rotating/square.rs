//! The sixteen letters, and the turns that move them.

/// Cells are numbered by rows from 0, and letter 0, A, belongs in cell 0.
pub const CELLS: usize = 16;
/// The top-left cell of each of the nine blocks.
pub const BLOCKS: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

pub fn name_of(letter: usize) -> char {
    char::from(b'A' + letter as u8)
}

/// A block's letters as they are read: `AB/EF`.
pub fn block_name(square: Square, corner: usize) -> String {
    let [a, b, c, d] = [0, 1, 4, 5].map(|offset| name_of(square.letter(corner + offset)));
    format!("{a}{b}/{c}{d}")
}

/// A block's cells in clockwise order.
pub const fn ring(corner: usize) -> [usize; 4] {
    [corner, corner + 1, corner + 5, corner + 4]
}

/// Where a turn of the block at `corner` takes the letter in `cell`.
pub fn cell_after_turn(corner: usize, cell: usize) -> usize {
    let ring = ring(corner);
    ring.iter().position(|on_ring| *on_ring == cell).map_or(cell, |place| ring[(place + 1) % 4])
}

/// Four bits for each cell's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u64);

impl Square {
    pub const SOLVED: Self = Self(0xfedc_ba98_7654_3210);

    pub fn of(letters: &[u8]) -> Self {
        Self(letters.iter().rev().fold(0, |bits, letter| bits << 4 | u64::from(*letter)))
    }

    #[inline]
    pub fn letter(self, cell: usize) -> usize {
        (self.0 >> (4 * cell) & 15) as usize
    }

    pub fn cell_of(self, letter: usize) -> usize {
        (0..CELLS).find(|cell| self.letter(*cell) == letter).unwrap_or_default()
    }

    #[inline]
    pub fn turned(self, corner: usize) -> Self {
        let block = self.0 >> (4 * corner);
        let turned = (block & 0xf) << 4
            | (block & 0xf0) << 16
            | (block & 0xf0_0000) >> 4
            | (block & 0xf_0000) >> 16;
        Self(self.0 & !(0xff_00ff << (4 * corner)) | turned << (4 * corner))
    }

    pub fn swapped(self, one: usize, other: usize) -> Self {
        let difference = (self.letter(one) ^ self.letter(other)) as u64;
        Self(self.0 ^ difference << (4 * one) ^ difference << (4 * other))
    }

    pub fn misplaced(self) -> usize {
        (0..CELLS).filter(|cell| self.letter(*cell) != *cell).count()
    }

    /// A turn and a swap are both odd permutations, so this is the parity of every solution.
    pub fn is_odd(self) -> bool {
        let pairs = (0..CELLS).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        pairs.filter(|(earlier, later)| self.letter(*earlier) > self.letter(*later)).count() % 2
            == 1
    }
}
