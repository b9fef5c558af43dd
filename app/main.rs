//! The Ihroteka program.

mod cli;
mod host;
mod store;
mod tables;

fn main() -> std::process::ExitCode {
    cli::run()
}
