//! Converts real time into the engine's ticks.

use std::time::{Duration, Instant};

use ihroteka::engine::game::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Moves `ticked` up to `now` in whole ticks, and says how many.
pub fn ticks_since(ticked: &mut Instant, now: Instant) -> u32 {
    let ticks = now.saturating_duration_since(*ticked).as_nanos() / TICK.as_nanos();
    let ticks = u32::try_from(ticks).unwrap_or(u32::MAX);
    *ticked += TICK * ticks;
    ticks
}
