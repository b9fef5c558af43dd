//! `list` and `rules`.

use std::fmt::Write as _;

use clap::Args;
use ihroteka::engine::entry::Group;
use ihroteka::engine::notation::Listed;
use ihroteka::engine::settings::{Kind, Setting};
use ihroteka::{Entry, say};
use serde_json::{Value, json};

use super::options::GameChoice;
use crate::app::console::layout::wrap;
use crate::app::console::{BOLD, Console, Outcome, json_line, print_styled};

const WIDTH: usize = 80;

#[derive(Debug, Args)]
pub struct ListOptions {
    #[arg(long)]
    json: bool,
}

pub fn list(options: &ListOptions, console: &Console) -> Outcome {
    let mut text = String::new();
    if options.json {
        for entry in ihroteka::games() {
            text += &json_line(&described(entry, console)?);
        }
        return print_styled(&text);
    }
    for group in Group::ALL {
        let mut entries = ihroteka::games().filter(|entry| entry.group() == group).peekable();
        if entries.peek().is_some() {
            let _ = writeln!(text, "{BOLD}{}{BOLD:#}\n", console.say(&group.name()));
        }
        for entry in entries {
            let (number, id, name) = (entry.number(), entry.id(), console.say(&entry.name()));
            let _ = writeln!(text, "{number:>2}  {BOLD}{id}{BOLD:#}  {name}");
            text += &wrapped(&console.say(&entry.about()), "    ");
            text += &settings_table(entry, console);
            text.push('\n');
        }
    }
    print_styled(&(text + &wrapped(&say!(console, "cli-list-footer"), "")))
}

fn described(entry: &'static Entry, console: &Console) -> Result<Value, ihroteka::Error> {
    let variant = entry.configure(entry.default_settings(console.language()))?;
    let capabilities = variant.capabilities();
    let setting = |setting: &Setting| {
        let (key, default) = (setting.key, setting.default_value(console.language()));
        match setting.kind {
            Kind::Number { least, most, most_in_play, default } => json!({
                "key": key, "kind": "number", "default": default,
                "min": least, "max": most, "max_in_play": most_in_play,
            }),
            Kind::Text => json!({ "key": key, "kind": "file", "default": default }),
            _ => json!({
                "key": key, "kind": "choice", "default": default,
                "values": setting.values(), "own_value": setting.takes_own_value,
            }),
        }
    };
    Ok(json!({
        "id": entry.id(),
        "number": entry.number(),
        "aliases": entry.aliases(),
        // JSON is never translated, and `Display` is English.
        "name": entry.name().to_string(),
        "about": entry.about().to_string(),
        "group": entry.group().id(),
        "players": 1 + u8::from(capabilities.two_players),
        "solver": capabilities.solvable,
        "real_time": capabilities.real_time(),
        "settings": entry.settings().iter().map(setting).collect::<Vec<_>>(),
    }))
}

fn settings_table(entry: &Entry, console: &Console) -> String {
    let line = |setting: &Setting| {
        let values = match setting.kind {
            Kind::Number { least, most, most_in_play, .. } if most_in_play < most => {
                say!(console, "cli-range-in-play", least = least, most = most, play = most_in_play)
            }
            Kind::Number { least, most, .. } => format!("{least}–{most}"),
            Kind::Text => say!(console, "cli-setting-file"),
            _ if setting.takes_own_value => {
                say!(console, "cli-setting-or-own", values = setting.values().join(", "))
            }
            _ => setting.values().join(", "),
        };
        let pair = format!("{}={}", setting.key, setting.default_value(console.language()));
        format!(
            "    {pair:<22} {}: {values}\n",
            entry.setting_name(setting.key, &console.translator)
        )
    };
    entry.settings().iter().map(line).collect()
}

pub fn rules(game: &GameChoice, console: &Console) -> Outcome {
    let variant = game.variant(console)?;
    let (entry, [positions, answers]) =
        (variant.entry(), variant.list_notations().unwrap_or_default());
    let (name, id, number) = (console.say(&entry.name()), entry.id(), entry.number());
    let mut text = format!("{BOLD}{name}{BOLD:#} ({id}, {number})\n");
    let paragraphs = format!("{}\n{}", console.say(&entry.goal()), console.say(&entry.rules()));
    for paragraph in paragraphs.lines().filter(|line| !line.is_empty()) {
        let _ = write!(text, "\n{}", wrapped(paragraph, ""));
    }
    let sections = [
        ("cli-rules-controls", wrapped(&console.say(&entry.controls()), "    ")),
        ("cli-rules-notation", wrapped(&console.say(&entry.notation()), "    ")),
        ("cli-rules-position-formats", notations(&positions, console)),
        ("cli-rules-move-formats", notations(&answers, console)),
        ("cli-rules-settings", settings_table(entry, console)),
    ];
    for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
        let _ = write!(text, "\n{BOLD}{}{BOLD:#}\n{body}", say!(console, heading));
    }
    print_styled(&text)
}

/// Each notation's name and description, with its example under them.
fn notations(listed: &[Listed], console: &Console) -> String {
    let mut text = String::new();
    for Listed { name, about, example } in listed {
        text += &wrapped(&format!("{name}: {}", console.say(about)), "    ");
        for line in example.lines() {
            let _ = writeln!(text, "{}", format!("        {line}").trim_end());
        }
    }
    text
}

fn wrapped(text: &str, indent: &str) -> String {
    let lines = text.lines().flat_map(|paragraph| wrap(paragraph, WIDTH - indent.len(), false));
    lines
        .filter(|line| !line.is_empty())
        .flat_map(|line| [indent, &line, "\n"].map(String::from))
        .collect()
}
