//! The time and the randomness that the library leaves to the program.

use std::hash::{BuildHasher, RandomState};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

pub fn milliseconds_at(moment: SystemTime) -> u64 {
    moment.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// Unix time in milliseconds.
pub fn now_in_milliseconds() -> u64 {
    milliseconds_at(SystemTime::now())
}

/// Unix time in seconds.
pub fn now() -> u64 {
    now_in_milliseconds() / 1000
}

/// A number that differs from run to run, for seeds.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(Instant::now())
}
