//! `check`: marks someone's answer to one position, or to each of many.

mod checker;
mod pairing;

use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::input::{Comments, Text};
use ihroteka::{Variant, Verdict, msg};

use super::options::{FormatChoice, GameChoice, number_in};
use super::positions::Positions;
use crate::app::console::{Console, Failure, Outcome, Source, print_styled};
use checker::{Checker, refusal};
use pairing::{pair_up, read_starts};

/// The most bytes of a file of answers.
const MAX_ANSWER_BYTES: usize = 128 << 20;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "POSITION_FILE")]
    position: PathBuf,
    #[arg(value_name = "MOVES_FILE")]
    moves: PathBuf,
    #[arg(long, value_name = "N", value_parser = number_in(1, 1_000_000))]
    number: Option<u64>,
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let mut verdict = None;
    let outcome = check(options, variant, console, &mut verdict);
    if let (Err(Failure::Message(cause)), true) = (&outcome, options.json) {
        print_styled(&refusal(cause, verdict, console))?;
    }
    outcome
}

/// `verdict` is set once a failure would be the answer's fault.
fn check(
    options: &Options,
    variant: Variant,
    console: &Console,
    verdict: &mut Option<Verdict>,
) -> Outcome {
    if options.position == Path::new("-") && options.moves == Path::new("-") {
        return Err(msg!("cli-stdin-twice").into());
    }
    let mut formats = options.formats.of(&variant)?;
    let positions = Positions::open(Some(&options.position), &variant, formats, console)?;
    let position_file = positions.name();
    let starts = read_starts(positions, options.number).map_err(|it| position_file.locate(&it))?;
    let source = Source::open(Some(&options.moves))?;
    let answer_file = source.name.clone();
    *verdict = Some(Verdict::Unreadable);
    let whole = source.into_string(MAX_ANSWER_BYTES)?;
    let tasks = pair_up(&starts, Text::new(&whole, Comments::Slashes), options.number);
    let tasks = tasks.map_err(|error| position_file.locate(&error))?;
    if tasks.len() > 1 && formats.moves.is_none() {
        let readable =
            tasks.iter().filter_map(|(start, text)| Some((&start.as_ref().ok()?.position, *text)));
        formats.usual_moves = variant.usual_notation(&readable.collect::<Vec<_>>());
    }
    Checker { variant, formats, json: options.json, position_file, answer_file, console }
        .run(&tasks)
}
