//! `judge`: the contest problem "Rock, Paper, or Scissors?", streamed in constant memory.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::app::console::{
    Console, Exit, Outcome, RefusalCounter, Source, SourceName, json_line, output,
};
use crate::app::judge::{Decision, Referee, winner};

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let mut source = Source::open(options.file.as_deref())?;
    if source.typed {
        console.note(&ihroteka::msg!("cli-type-input"));
    }
    let name = source.name.clone();
    let (mut referee, mut out, mut worst) = (Referee::default(), output(), Exit::Done);
    let mut refusals = RefusalCounter::default();
    while !referee.has_stopped() {
        match source.next_text().map_err(|error| name.locate(&error))? {
            Some(text) => referee.read(text),
            None => referee.finish(),
        }
        for decision in referee.decisions.drain(..) {
            worst = worst.max(print_decision(&decision, options.json, &name, console, &mut out)?);
            refusals
                .count(matches!(decision, Decision::Fault(_)))
                .map_err(|error| name.locate(&error))?;
        }
        out.flush()?;
    }
    Ok(worst)
}

fn print_decision(
    decision: &Decision,
    json: bool,
    name: &SourceName,
    console: &Console,
    out: &mut impl Write,
) -> io::Result<Exit> {
    match decision {
        Decision::Verdict { number, rounds, wins } => {
            let verdict = winner(*wins);
            if json {
                let [first, second] = wins;
                writeln!(
                    out,
                    r#"{{"match":{number},"verdict":"{verdict}","rounds":{rounds},"wins":[{first},{second}]}}"#
                )?;
            } else {
                out.write_all(verdict.as_bytes())?;
                out.write_all(b"\n")?;
            }
        }
        Decision::Skipped(note) => console.note(&name.locate(note)),
        Decision::Fault(error) => {
            let cause = name.locate(error);
            if json {
                let fields = json!({ "error": console.say(&cause), "line": error.line() });
                out.write_all(json_line(&fields).as_bytes())?;
            }
            out.flush()?;
            console.print_error(&cause);
            return Ok(Exit::Bad);
        }
    }
    Ok(Exit::Done)
}
