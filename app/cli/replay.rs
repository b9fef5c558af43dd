//! `replay`: a record played again on the screen or, into a pipe, position by position.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use ihroteka::engine::events::Events;

use super::console::{Console, Exit, Outcome, output};
use super::play::open_record;
use crate::tui;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "RECORD")]
    record: PathBuf,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let game = open_record(&options.record)?;
    if io::stdout().is_terminal() {
        tui::run(console.chosen, tui::Start::Replay(&game))?;
        return Ok(Exit::Done);
    }
    let (whole, mut out) = (game.attempt(), output());
    let mut attempt = whole.clone();
    let deal = [(String::new(), 0, 0)].into_iter();
    let moves = (1..)
        .zip(whole.steps())
        .map(|(made, step)| (format!("\n{made}. {}\n", step.text), made, step.tick));
    let time_ran_on = whole.tick() > whole.steps().last().map_or(0, |step| step.tick);
    let end = time_ran_on.then(|| ("\n".to_owned(), whole.steps().len(), whole.tick()));
    for (heading, made, tick) in deal.chain(moves).chain(end) {
        attempt.seek(made, tick, &mut Events::default())?;
        writeln!(out, "{heading}{}", attempt.position().seen_by(whole.seat()))?;
    }
    out.flush()?;
    Ok(Exit::Done)
}
