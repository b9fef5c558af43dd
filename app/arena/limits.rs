//! The limits that end a match that would not end by itself.

use std::time::Duration;

use ihroteka::Variant;

use crate::app::sandbox;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each player.
    pub moves: u64,
    pub ticks: u64,
    /// For programs. Built-in players have budgets of work, so that their results repeat.
    pub move_time: Duration,
    pub match_time: Duration,
}

impl Limits {
    pub const USUAL_TICKS: u64 = 216_000;
    pub const USUAL_MOVE_MILLISECONDS: u64 = 5000;
    pub const USUAL_MATCH_SECONDS: u64 = 120;
    pub const MEMORY_BYTES: u64 = 1024 << 20;

    pub fn usual(variant: &Variant) -> Self {
        let rounds = variant.capabilities().rounds.map_or(0, u64::from);
        Self {
            moves: rounds.max(10_000),
            ticks: Self::USUAL_TICKS,
            move_time: Duration::from_millis(Self::USUAL_MOVE_MILLISECONDS),
            match_time: Duration::from_secs(Self::USUAL_MATCH_SECONDS),
        }
    }

    /// For a program that is built from source. Its clocks end it sooner, unless it works on many
    /// cores or in the other's turn.
    pub fn of_sandbox(self) -> sandbox::Limits {
        let processor_time = 2 * self.match_time + Duration::from_secs(5);
        sandbox::Limits { processor_time, memory_bytes: Self::MEMORY_BYTES, output_bytes: 8 << 20 }
    }
}

/// What stopped a match before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Moves,
    Ticks,
    /// A player found no move that helps.
    GaveUp,
}

impl Cap {
    pub const ALL: [Self; 3] = [Self::Moves, Self::Ticks, Self::GaveUp];
}
