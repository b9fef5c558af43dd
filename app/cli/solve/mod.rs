//! `solve`: an answer for each position of a file.

mod solver;

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use ihroteka::{Message, Variant, msg, say};

use super::batch;
use super::options::{FormatChoice, GameChoice, Threads};
use super::positions::{Notes, Positions};
use crate::console::{Console, Exit, Outcome, Progress, RefusalCounter, output};
use crate::tables::TABLES;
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
    let solver = Solver { variant: &variant, formats, console, file, json };
    let progress = if positions.is_typed() {
        Progress::hidden()
    } else {
        Progress::new(say!(console, "cli-progress-solved"), None)
    };
    let (mut out, mut worst, mut begun) = (output(), Exit::Done, false);
    let mut refusals = RefusalCounter::default();
    let print = |replies: Vec<Reply>| {
        progress.advance(replies.len());
        progress.suspend(|| {
            for reply in replies {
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
            Ok(())
        })
    };
    let reply = |read, machine: &_| solver.reply(read, machine);
    batch::in_order(&options.threads.machine(), positions, reply, print)?;
    Ok(worst)
}

pub fn require_solver(variant: &Variant) -> Result<(), Message> {
    if variant.capabilities().solvable {
        return Ok(());
    }
    Err(msg!("cli-no-solver", game = variant.entry().id()))
}
