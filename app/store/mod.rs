//! What the program keeps between runs.

mod home;

pub use home::{Home, write_atomically};
