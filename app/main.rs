//! The Ihroteka program.

mod arena;
mod audio;
mod cli;
mod console;
mod host;
mod store;
mod tables;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
