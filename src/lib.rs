//! Ihroteka.

pub mod engine;
