//! The Ihroteka program.

fn main() -> std::process::ExitCode {
    ihroteka::app::run(&std::env::args_os().collect::<Vec<_>>()).into()
}
