//! `solve`: an answer for each position of a file.

mod solver;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use ihroteka::{Message, Variant, msg, say};

use super::options::{FormatChoice, GameChoice, Threads, seconds_in};
use super::positions::{Notes, Positions, Taken};
use crate::app::batch;
use crate::app::console::{Console, Exit, Outcome, Progress, RefusalCounter, output};
use crate::app::searches::{SearchLimits, Searches};
use crate::app::tables::TABLES;
pub use solver::value_in_words;
use solver::{Reply, Solver};

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds_in(SearchLimits::MIN_SECONDS, SearchLimits::MAX_SECONDS))]
    time_limit: Option<f64>,
    #[arg(long)]
    prove: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    require_solver(&variant)?;
    let formats = options.formats.of(&variant)?;
    let positions = Positions::open(options.file.as_deref(), &variant, formats, console)?;
    let (file, json) = (positions.name(), options.json);
    let mut notes = Notes::new(file.clone(), console);
    let progress = if positions.is_typed() {
        Progress::detail_only()
    } else {
        Progress::new(say!(console, "cli-progress-solved"), None)
    };
    let limits = SearchLimits::new(options.prove, options.time_limit);
    let searches = &Searches::new(limits, &progress, console);
    searches.catch_ctrl_c();
    let solver = Solver { variant: &variant, formats, console, file, json, searches };
    let (mut out, mut worst, mut begun) = (output(), Exit::Done, false);
    let mut refusals = RefusalCounter::default();
    let print = |mut replies: Vec<Option<Reply>>| {
        let listed = replies.iter_mut().flatten().filter_map(|reply| reply.listed.take());
        listed.for_each(|search| searches.forget(search));
        progress.advance(replies.len());
        progress.suspend(|| {
            let has_skipped = replies.iter().any(Option::is_none);
            for reply in replies.into_iter().map_while(|reply| reply) {
                worst = worst.max(reply.exit);
                if !options.json && !reply.text.is_empty() && std::mem::replace(&mut begun, true) {
                    out.write_all(b"\n")?;
                }
                let refused = reply.exit == Exit::Bad;
                solver.print(reply, &mut out, &mut notes)?;
                refusals.count(refused).map_err(|error| solver.file.locate(&error))?;
            }
            out.flush()?;
            TABLES.take_notes().for_each(|note| console.note(&note));
            searches.exit_if_interrupted(has_skipped);
            Ok(())
        })
    };
    let reply = |taken: Taken, machine: &_| {
        (!searches.is_interrupted()).then(|| solver.reply(taken.read(&variant), machine))
    };
    searches.supervise(|| batch::in_order(&options.threads.machine(), positions, reply, print))?;
    Ok(worst)
}

pub fn require_solver(variant: &Variant) -> Result<(), Message> {
    if variant.capabilities().solvable {
        return Ok(());
    }
    Err(msg!("cli-no-solver", game = variant.entry().id()))
}
