//! `stats`: the player's results added up, and their export and import.

use std::path::PathBuf;

use clap::Args;
use comfy_table::CellAlignment;
use ihroteka::engine::coach::Summary;
use ihroteka::{Entry, msg, say};

use super::transfer;
use crate::app::console::layout::{sparkline, table};
use crate::app::console::{BOLD, Console, Exit, Outcome, Source, json_line, print_styled};
use crate::app::store::Results;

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

pub fn run(options: &Options, console: &Console) -> Outcome {
    let only = options.game.as_deref().map(ihroteka::find).transpose()?;
    let results = Results::in_home(&transfer::home()?);
    if let Some(file) = &options.export {
        return transfer::export(&results, file).map(|()| Exit::Done);
    }
    if let Some(file) = &options.import {
        let count = transfer::import(&results, Source::open(Some(file))?)?;
        return print_styled(&(say!(console, "coach-imported", count = count) + "\n"));
    }
    let result_log = results.load().map_err(|error| transfer::unreadable(&results, error))?;
    for (id, count) in [
        ("coach-newer-results", result_log.newer()),
        ("coach-damaged-results", result_log.damaged()),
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
