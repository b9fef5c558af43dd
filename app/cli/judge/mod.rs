//! `judge`: the contest problem "Rock, Paper, or Scissors?", streamed in constant memory.

mod referee;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::console::{Console, Exit, Outcome, Patience, json_line, output};
use super::source::{Name, Source};
use referee::{Call, Referee};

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
    let mut patience = Patience::default();
    while !referee.has_stopped() {
        match source.next_text().map_err(|error| name.locate(&error))? {
            Some(text) => referee.read(text),
            None => referee.finish(),
        }
        for call in referee.calls.drain(..) {
            worst = worst.max(announce(&call, options.json, &name, console, &mut out)?);
            patience.note(matches!(call, Call::Fault(_))).map_err(|error| name.locate(&error))?;
        }
        out.flush()?;
    }
    Ok(worst)
}

fn announce(
    call: &Call,
    json: bool,
    name: &Name,
    console: &Console,
    out: &mut impl Write,
) -> io::Result<Exit> {
    match call {
        Call::Verdict { number, rounds, wins } => {
            let verdict = match wins[0].cmp(&wins[1]) {
                std::cmp::Ordering::Greater => "Player 1",
                std::cmp::Ordering::Less => "Player 2",
                std::cmp::Ordering::Equal => "TIE",
            };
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
        Call::Skipped(note) => console.note(&name.locate(note)),
        Call::Fault(error) => {
            let cause = name.locate(error);
            if json {
                let fields = json!({ "error": console.say(&cause), "line": error.line() });
                out.write_all(json_line(&fields).as_bytes())?;
            }
            out.flush()?;
            console.complain(&cause);
            return Ok(Exit::Bad);
        }
    }
    Ok(Exit::Done)
}
