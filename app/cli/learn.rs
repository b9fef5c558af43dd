//! `learn`: the levels of the courses, with the player's stars.

use std::fmt::Write as _;

use clap::Args;
use comfy_table::CellAlignment;
use ihroteka::engine::coach::ResultLog;
use ihroteka::engine::course::{Progress, levels_of};
use ihroteka::{Language, msg, say};
use serde_json::json;

use super::transfer;
use crate::app::console::layout::{stars, table};
use crate::app::console::{BOLD, Console, Outcome, json_line, print_styled};
use crate::app::store::{Home, Results};

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "GAME")]
    game: Option<String>,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let only = options.game.as_deref().map(ihroteka::find).transpose()?;
    if let Some(entry) = only.filter(|entry| levels_of(entry).is_empty()) {
        console.note(&msg!("course-none", game = entry.name()));
        return print_styled("");
    }
    let log = match Home::locate().map(|home| Results::in_home(&home)) {
        Some(results) => results.load().map_err(|error| transfer::unreadable(&results, error))?,
        None => ResultLog::default(),
    };
    let mut text = String::new();
    for entry in only.map_or_else(|| ihroteka::games().collect(), |entry| vec![entry]) {
        let progress = Progress::of(entry, &log);
        let levels = (1..).zip(levels_of(entry)).zip(&progress.stars);
        if options.json {
            text.extend(levels.map(|((number, level), stars)| {
                json_line(&json!({
                    "game": entry.id(), "id": level.id, "technique": level.technique,
                    "number": number, "par": level.par, "stars": stars,
                    "title": level.title.get(Language::English),
                    "text": level.text.get(Language::English),
                }))
            }));
        } else if let (won, all @ 1..) = progress.total() {
            let rows = levels.map(|((number, level), won)| {
                let title = level.title.get(console.language()).to_owned();
                vec![format!("{number:>2}"), stars(*won), level.id.clone(), title]
            });
            let (name, total) =
                (console.say(&entry.name()), say!(console, "course-stars", won = won, all = all));
            let _ = writeln!(text, "{BOLD}{}{BOLD:#}  {name} · {total}", entry.id());
            let _ = writeln!(text, "{}", table(rows.collect(), 2, CellAlignment::Left));
        }
    }
    if !options.json {
        let _ = writeln!(text, "{}", say!(console, "cli-learn-footer"));
    }
    print_styled(&text)
}
