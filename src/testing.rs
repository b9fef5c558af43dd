//! What tests share. Each test crate includes this file by its path.

use proptest::test_runner::{Config, RngSeed};

/// So many cases of a property, the same on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
