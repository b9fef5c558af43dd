//! What a placed piece earns.

/// All points are multiplied by the level.
const PIECE: i32 = 10;
const ROWS: [i32; 5] = [0, 100, 300, 500, 800];
const ROWS_BY_SPIN: [i32; 5] = [100, 800, 1200, 1600, 1600];
const COMBO_STEP: i32 = 50;
const EMPTY_WELL: i32 = 2000;

/// What one piece achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockResult {
    pub rows: i32,
    /// A T was turned into a place with three of its corners taken.
    pub spin: bool,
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
        let mut points = if result.spin { ROWS_BY_SPIN } else { ROWS }[result.rows as usize];
        if result.rows == 0 {
            self.combo = 0;
            return PIECE + points;
        }
        let difficult = result.spin || result.rows == 4;
        if difficult && self.back_to_back {
            points += points / 2;
        }
        points += self.combo * COMBO_STEP + if result.emptied { EMPTY_WELL } else { 0 };
        *self = Self { combo: self.combo + 1, back_to_back: difficult };
        PIECE + points
    }
}
