//! When a search gives up.

use super::lines::Damaged;
use crate::engine::effort::OutOfBudget;

/// With the gap's home in a corner, no board needs more than 80 (Brüngger, Marzetta, Fukuda and
/// Nievergelt 1999). Any other goal is within two moves of such a one.
pub const MAX_MOVES: u8 = 82;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OutOfBudget,
    Damaged,
}

impl From<OutOfBudget> for Stop {
    fn from(_: OutOfBudget) -> Self {
        Self::OutOfBudget
    }
}

impl From<Damaged> for Stop {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}
