//! The Ihroteka program.

mod cli;
mod host;
mod store;

fn main() -> std::process::ExitCode {
    cli::run()
}
