//! `stats`: the player's results added up, and their export and import.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use comfy_table::CellAlignment;
use ihroteka::engine::coach::{MAX_LOG_BYTES, ResultLog, Summary};
use ihroteka::{Entry, Message, msg, say};

use crate::console::layout::{sparkline, table};
use crate::console::{
    BOLD, Console, Exit, Outcome, Source, cause_of, escape_controls, json_line, print_styled,
};
use crate::store::{Home, Results, write_atomically};

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "GAME")]
    game: Option<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "json", "import"])]
    export: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "json"])]
    import: Option<PathBuf>,
}

fn fault(id: &'static str, file: &Path, error: &io::Error) -> Message {
    msg!(id, file = file.display().to_string(), cause = cause_of(error))
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let only = options.game.as_deref().map(ihroteka::find).transpose()?;
    let results = Results::in_home(&Home::locate().ok_or_else(|| msg!("cli-no-home"))?);
    let mut result_log =
        results.load().map_err(|error| fault("cli-cannot-load", results.path(), &error))?;
    if let Some(file) = &options.export {
        return export(&result_log, file);
    }
    if let Some(file) = &options.import {
        let source = Source::open(Some(file))?;
        let name = source.name.clone();
        let new = result_log
            .import(&source.into_string(MAX_LOG_BYTES)?)
            .map_err(|error| name.locate(&error))?;
        results
            .append(&new.concat())
            .map_err(|error| fault("cli-cannot-write", results.path(), &error))?;
        return print_styled(&(say!(console, "coach-imported", count = new.len()) + "\n"));
    }
    for (id, count) in [
        ("coach-newer-results", result_log.newer()),
        ("coach-damaged-results", result_log.damaged_lines().len()),
    ] {
        if count > 0 {
            console.note(&msg!(id, count = count));
        }
    }
    let games = ihroteka::games().filter(|entry| only.is_none_or(|only| only.id() == entry.id()));
    let summaries = games.flat_map(|entry| {
        result_log.summaries(entry.id()).into_iter().map(move |summary| (entry, summary))
    });
    let parts: Vec<String> =
        summaries
            .map(|(entry, summary)| {
                if options.json { json_line(&summary) } else { in_words(entry, &summary, console) }
            })
            .collect();
    if parts.is_empty() && !options.json {
        return print_styled(&(say!(console, "coach-no-results") + "\n"));
    }
    print_styled(&parts.join(if options.json { "" } else { "\n" }))
}

fn export(result_log: &ResultLog, file: &Path) -> Outcome {
    if file == Path::new("-") {
        return print_styled(&escape_controls(result_log.export()));
    }
    write_atomically(file, result_log.export().as_bytes())
        .map_err(|error| fault("cli-cannot-write", file, &error))?;
    Ok(Exit::Done)
}

fn in_words(entry: &Entry, summary: &Summary, console: &Console) -> String {
    let mut rows: Vec<_> = summary
        .figures(&console.translator)
        .into_iter()
        .map(|it| vec![it.label, it.value])
        .collect();
    if summary.trend.values.len() > 1 {
        rows.push(vec![
            console.say(&summary.trend_title()),
            sparkline(summary.trend.values.iter().map(|value| Some(*value))),
        ]);
    }
    let (name, heading) = (console.say(&entry.name()), summary.heading(entry, &console.translator));
    format!("{BOLD}{name}{BOLD:#} · {heading}\n{}", table(rows, 2, CellAlignment::Left))
}
