//! The engine.

pub mod effort;
pub mod rng;
