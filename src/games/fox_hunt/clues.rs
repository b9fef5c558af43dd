//! The board, and what the searches so far say about it.

use crate::engine::prelude::*;

pub const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;
pub const MAX_FOXES: usize = 8;

/// A set of cells, a bit each, numbered by rows.
pub type Cells = u128;

pub const ALL_CELLS: Cells = (1 << CELLS) - 1;

/// For each cell, the cells of its row, column and diagonals, itself among them.
pub static LINES: [Cells; CELLS] = {
    let (mut lines, mut pair) = ([0; CELLS], 0);
    while pair < CELLS * CELLS {
        let (from, to) = (pair / CELLS, pair % CELLS);
        let (across, down) = ((from % SIDE).abs_diff(to % SIDE), (from / SIDE).abs_diff(to / SIDE));
        if across == 0 || down == 0 || across == down {
            lines[from] |= 1 << to;
        }
        pair += 1;
    }
    lines
};

pub fn contains(set: Cells, cell: usize) -> bool {
    set >> cell & 1 == 1
}

pub fn cells_of(set: Cells) -> impl Iterator<Item = usize> {
    let mut left = set & ALL_CELLS;
    std::iter::from_fn(move || {
        let cell = (left != 0).then_some(left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        cell
    })
}

pub fn name(cell: usize) -> CellName {
    CellName::of(cell, SIDE)
}

pub fn count_within(foxes: &[usize], set: Cells) -> usize {
    foxes.iter().filter(|fox| contains(set, **fox)).count()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub cell: usize,
    /// The foxes on the cell's lines, found or not.
    pub foxes: usize,
}

/// All that the hunter has learnt. Hints and assists are worked out from this alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    /// In the order taken.
    pub bearings: Vec<Bearing>,
    /// A cell for each fox found.
    pub found: Vec<usize>,
    /// How many are still hidden.
    pub missing: usize,
}

impl Clues {
    pub fn searched(&self) -> Cells {
        self.bearings.iter().fold(0, |set, bearing| set | 1 << bearing.cell)
    }

    pub fn found_at(&self, cell: usize) -> usize {
        count_within(&self.found, 1 << cell)
    }

    /// How many of a bearing's foxes are still hidden.
    pub fn unexplained(&self, bearing: Bearing) -> usize {
        bearing.foxes - count_within(&self.found, LINES[bearing.cell])
    }

    /// The cells that no single bearing rules out. A bearing whose foxes are all found rules out
    /// its lines, and one that counts every hidden fox rules out the rest of the board.
    pub fn open(&self) -> Cells {
        self.bearings.iter().fold(ALL_CELLS & !self.searched(), |open, bearing| {
            match self.unexplained(*bearing) {
                0 => open & !LINES[bearing.cell],
                hidden if hidden == self.missing => open & LINES[bearing.cell],
                _ => open,
            }
        })
    }
}
