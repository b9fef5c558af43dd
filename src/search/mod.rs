//! Algorithms that several games share.

pub mod walk;
