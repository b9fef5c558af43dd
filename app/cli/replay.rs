//! `replay`: a record played again on the screen or, into a pipe, position by position.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use ihroteka::engine::effects::Effects;
use ihroteka::engine::input::Ordinal;

use super::options::FormatChoice;
use super::record::open_record;
use crate::app::console::{Console, Exit, Outcome, output};
use crate::app::tui;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "RECORD")]
    record: PathBuf,
    #[command(flatten)]
    formats: FormatChoice,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let game = open_record(&options.record)?;
    let formats = options.formats.of(game.variant())?;
    if io::stdout().is_terminal() && !tui::is_dumb() {
        tui::run(console.chosen, tui::Start::Replay(&game))?;
        return Ok(Exit::Done);
    }
    let (whole, mut out) = (game.attempt(), output());
    let mut attempt = whole.clone();
    let deal = [(None, 0, 0)].into_iter();
    let moves = (1..).zip(whole.steps()).map(|(made, step)| (Some(&step.text), made, step.tick));
    let time_ran_on = whole.tick() > whole.steps().last().map_or(0, |step| step.tick);
    let end = time_ran_on.then(|| (None, whole.steps().len(), whole.tick()));
    for (index, (step, made, tick)) in deal.chain(moves).chain(end).enumerate() {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        if let Some(step) = step {
            writeln!(out, "{made}. {}", attempt.position().write_move(step, formats))?;
        }
        attempt.seek(made, tick, &mut Effects::ignored())?;
        let seen = attempt.position().seen_by(whole.seat());
        let written = game.variant().write_position(seen.clone(), formats, Ordinal::ONLY);
        writeln!(out, "{}", written.unwrap_or(seen))?;
    }
    out.flush()?;
    Ok(Exit::Done)
}
