//! The command line: a module for each command, and the code that they share.

mod arena;
mod arguments;
mod assignment;
mod backup;
mod catalogue;
mod check;
mod entrants;
mod generate;
mod grade;
mod judge;
mod learn;
mod manual;
mod options;
mod play;
mod positions;
mod record;
mod render;
mod replay;
mod review;
mod solve;
mod stats;
mod submissions;
mod tables;
mod task;
mod transfer;
mod usage;
mod worksheet;

use std::ffi::OsString;

use crate::app::console::{Console, Exit, Failure, Outcome};
use arguments::{Arguments, Command};
pub use options::{GameChoice, seed_or_fresh};

pub fn run(words: &[OsString]) -> u8 {
    let console = Console::new(usage::find_language(words));
    let outcome = usage::parse(words, &console).and_then(|arguments| match arguments {
        Some(arguments) => dispatch(arguments, &console),
        None => Ok(Exit::Done),
    });
    let exit = match outcome {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Done,
        Err(Failure::Message(cause)) => {
            console.print_error(&cause);
            Exit::Bad
        }
    };
    exit as u8
}

fn dispatch(arguments: Arguments, console: &Console) -> Outcome {
    let Some(command) = arguments.command else {
        return play::on_screen(crate::app::tui::Start::Menu, console);
    };
    match command {
        Command::List(options) => catalogue::list(&options, console),
        Command::Rules(game) => catalogue::rules(&game, console),
        Command::Play(options) => play::run(&options, console),
        Command::Learn(options) => learn::run(&options, console),
        Command::Solve(options) => solve::run(&options, console),
        Command::Generate(options) => generate::run(&options, console),
        Command::Check(options) => check::run(&options, console),
        Command::Render(options) => render::run(&options, console),
        Command::Worksheet(options) => worksheet::run(&options, console),
        Command::Judge(options) => judge::run(&options, console),
        Command::Assignment(options) => assignment::run(&options, console),
        Command::Grade(options) => grade::run(&options, console),
        Command::Task { action } => task::run(&action, console),
        Command::Arena(options) => arena::run(&options, console),
        Command::Replay(options) => replay::run(&options, console),
        Command::Review(options) => review::run(&options, console),
        Command::Stats(options) => stats::run(&options, console),
        Command::Backup(options) => backup::back_up(&options, console),
        Command::Restore(options) => backup::restore(&options, console),
        Command::Tables { action } => tables::run(action, console),
        Command::Completions { shell } => usage::completions(shell, console),
        Command::Manual => manual::print(console),
    }
}
