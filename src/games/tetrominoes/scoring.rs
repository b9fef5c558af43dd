//! What a placed piece earns.

use super::piece::{Kind, Tetromino};
use super::well::Well;

/// All points are multiplied by the level.
const PIECE: i32 = 10;
/// By the kind of [`Spin`], and then by the rows cleared.
const ROWS: [[i32; 5]; 4] = [
    [0, 100, 300, 500, 800],
    [100, 800, 1200, 1600, 1600],
    [100, 200, 400, 1600, 1600],
    [400, 800, 1200, 1600, 1600],
];
const COMBO_STEP: i32 = 50;
const EMPTY_WELL: i32 = 2000;

/// Whether a T was turned into a place with three of its corners taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    /// The classic scoring knows only one kind.
    Classic,
    /// One of the two corners that the T points between is open.
    Mini,
    Full,
}

impl Spin {
    /// The guideline's verdict on a piece that locks straight after turning from `before`.
    pub fn of(well: &Well, before: Tetromino, piece: Tetromino) -> Self {
        let taken = [(0, 0), (2, 0), (2, 2), (0, 2)]
            .map(|(x, y)| well.is_taken((piece.x + x, piece.y + y)));
        // Only the last of the five kicks goes one across and two up or down.
        let is_last_kick = ((piece.x - before.x) * (piece.y - before.y)).abs() == 2;
        if piece.kind != Kind::T || taken.into_iter().filter(|it| *it).count() < 3 {
            Self::None
        } else if is_last_kick || taken[piece.turns] && taken[(piece.turns + 1) % 4] {
            Self::Full
        } else {
            Self::Mini
        }
    }
}

/// What one piece achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockResult {
    pub rows: i32,
    pub spin: Spin,
    pub emptied: bool,
}

/// What earlier pieces add to the next one's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Pieces in a row that have cleared something.
    pub combo: i32,
    /// The latest clear was four rows or a spin, so another such earns half as much again.
    pub back_to_back: bool,
}

impl Streak {
    /// Updates the streak with a locked piece, and returns its points at level 1.
    pub fn record(&mut self, result: LockResult) -> i32 {
        let mut points = ROWS[result.spin as usize][result.rows as usize];
        if result.rows == 0 {
            self.combo = 0;
            return PIECE + points;
        }
        let difficult = result.spin != Spin::None || result.rows == 4;
        if difficult && self.back_to_back {
            points += points / 2;
        }
        points += self.combo * COMBO_STEP + if result.emptied { EMPTY_WELL } else { 0 };
        *self = Self { combo: self.combo + 1, back_to_back: difficult };
        PIECE + points
    }
}
