//! The Ihroteka program.

mod arena;
mod audio;
mod cli;
mod console;
mod host;
mod store;
mod tables;
#[cfg(test)]
#[path = "../src/testing.rs"]
mod testing;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
