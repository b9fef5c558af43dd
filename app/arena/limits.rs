//! The limits that end a match that would not end by itself.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each player.
    pub moves: u64,
    pub ticks: u64,
    /// For programs. Built-in players have budgets of work, so that their results repeat.
    pub move_time: Duration,
    pub match_time: Duration,
}
