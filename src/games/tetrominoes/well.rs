//! The settled squares.

use super::piece::{Square, Tetromino};

pub const WIDTH: i32 = 10;
pub const HEIGHT: i32 = 20;
/// Unseen rows above the top, which a turning piece may reach into.
pub const HIDDEN_ROWS: i32 = 4;
pub const ROWS: usize = (HIDDEN_ROWS + HEIGHT) as usize;
pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// A bit for each square, from the top hidden row down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Well(pub [u16; ROWS]);

impl Well {
    /// Walls, floor and ceiling count as taken.
    pub fn is_taken(&self, (x, y): Square) -> bool {
        !(0..WIDTH).contains(&x)
            || self.0.get((y + HIDDEN_ROWS) as usize).is_none_or(|row| row >> x & 1 == 1)
    }

    pub fn fits(&self, piece: Tetromino) -> bool {
        piece.squares().into_iter().all(|square| !self.is_taken(square))
    }

    pub fn shifted(&self, piece: Tetromino, right: i32, down: i32) -> Option<Tetromino> {
        Some(piece.shifted(right, down)).filter(|moved| self.fits(*moved))
    }

    pub fn turned(&self, piece: Tetromino, clockwise: bool) -> Option<Tetromino> {
        piece.kicks(clockwise).into_iter().find(|kicked| self.fits(*kicked))
    }

    /// The piece after a fall of at most `rows`.
    pub fn fallen(&self, piece: Tetromino, rows: i32) -> Tetromino {
        let free = (1..=rows).take_while(|down| self.fits(piece.shifted(0, *down))).count();
        piece.shifted(0, free as i32)
    }

    pub fn landed(&self, piece: Tetromino) -> Tetromino {
        self.fallen(piece, ROWS as i32)
    }

    /// Settles a piece that fits and removes full rows. Returns a bit for each of those.
    pub fn settle(&mut self, piece: Tetromino) -> u32 {
        for (x, y) in piece.squares() {
            self.0[(y + HIDDEN_ROWS) as usize] |= 1 << x;
        }
        let full = (0..ROWS).filter(|row| self.0[*row] == FULL_ROW).map(|row| 1 << row).sum();
        remove_rows(&mut self.0, full, 0);
        full
    }

    /// Empty squares with something above them.
    pub fn holes(&self) -> i32 {
        let (mut covered, mut holes) = (0, 0);
        for row in self.0 {
            holes += (covered & !row).count_ones();
            covered |= row;
        }
        holes as i32
    }

    /// The height of the highest square.
    pub fn height(&self) -> i32 {
        self.0.iter().skip_while(|row| **row == 0).count() as i32
    }
}

/// Takes out the rows whose bits are set in `removed`, and lets those above fall.
pub fn remove_rows<T: Copy>(rows: &mut [T; ROWS], removed: u32, empty: T) {
    for row in (0..ROWS).filter(|row| removed >> row & 1 == 1) {
        rows.copy_within(..row, 1);
        rows[0] = empty;
    }
}
