//! The command line: one module a command, and what they share.

pub mod arguments;
pub mod batch;
mod catalogue;
mod cause;
mod check;
pub mod console;
mod encoding;
mod formats;
mod generate;
mod judge;
mod manual;
mod play;
mod positions;
pub mod progress;
mod render;
mod replay;
mod review;
mod solve;
pub mod source;
mod stats;
mod usage;

use std::process::ExitCode;

use ihroteka::engine::text::Texts;
use ihroteka::texts;

use arguments::{Arguments, Command};
use console::{Console, Exit, Failure, Outcome};

pub static TEXTS: Texts = texts!("cli");

pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let console = Console::new(usage::language_among(&words));
    let outcome = usage::parse(&words, &console).and_then(|arguments| match arguments {
        Some(arguments) => obey(arguments, &console),
        None => Ok(Exit::Done),
    });
    ExitCode::from(match outcome {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Done,
        Err(Failure::Said(cause)) => {
            console.complain(&cause);
            Exit::Bad
        }
    } as u8)
}

fn obey(arguments: Arguments, console: &Console) -> Outcome {
    let Some(command) = arguments.command else {
        return play::on_screen(crate::tui::Start::Menu, console);
    };
    match command {
        Command::List(options) => catalogue::list(&options, console),
        Command::Rules(game) => catalogue::rules(&game, console),
        Command::Play(options) => play::run(&options, console),
        Command::Solve(options) => solve::run(&options, console),
        Command::Generate(options) => generate::run(&options, console),
        Command::Check(options) => check::run(&options, console),
        Command::Render(options) => render::run(&options, console),
        Command::Judge(options) => judge::run(&options, console),
        Command::Arena(options) => crate::arena::run(&options, console),
        Command::Replay(options) => replay::run(&options, console),
        Command::Review(options) => review::run(&options, console),
        Command::Stats(options) => stats::run(&options, console),
        Command::Tables { action } => crate::tables::run(action, console),
        Command::Completions { shell } => usage::completions(shell, console),
        Command::Manual => manual::print(console),
    }
}
