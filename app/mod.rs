//! The program. It is a module of the library so that the Python package can run it too.

mod arena;
mod assignment;
mod audio;
mod batch;
mod cli;
mod console;
mod executable;
mod grade;
mod graphics;
mod host;
mod judge;
mod programs;
mod sandbox;
mod searches;
mod store;
mod tables;
mod tui;

use std::ffi::OsString;

// What the Python package shares with the commands.
pub use arena::{Entrant, Kind, Limits, Ranking, Tournament, as_json, as_text};
pub use batch::in_order;
pub use cli::{GameChoice, seed_or_fresh};
pub use console::{Console, Failure, Progress, Source, decode};
pub use executable::Embedding;
pub use host::Machine;
pub use searches::{SearchLimits, Searches};

/// Runs a command line, whose first word is the program's name, and returns the exit code.
pub fn run(words: &[OsString]) -> u8 {
    sandbox::run_helper_if_asked(words).unwrap_or_else(|| cli::run(words))
}
