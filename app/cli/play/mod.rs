//! `play`: on the screen, or over a pipe in JSON or in words.

mod pipe;
mod plain;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::coach::{Daily, Date};
use ihroteka::{Playthrough, msg};

use super::options::{FormatChoice, GameChoice, number_in, seed_or_fresh};
use super::positions::Positions;
use super::record::open_record;
use crate::console::{Console, Exit, Failure, Outcome};
use crate::store::now;
use crate::tui::{self, Opening, Start};

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    position: Option<PathBuf>,
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let over_pipe = options.json || options.plain;
    let from_stdin = |path: &Path| path == Path::new("-");
    if over_pipe
        && (options.position.as_deref().is_some_and(from_stdin) || options.game.game == "-")
    {
        return Err(msg!("cli-stdin-twice").into());
    }
    let playthrough = start(options, console)?;
    let formats = options.formats.of(playthrough.variant())?;
    if !over_pipe {
        let is_unchanged =
            options.seed.is_none() && options.position.is_none() && options.game.set.is_empty();
        let opening = match ihroteka::find(&options.game.game) {
            Ok(entry) if is_unchanged => Opening::Resume(entry),
            Ok(_) if options.seed.is_none() && options.position.is_none() => {
                Opening::Deal(playthrough.variant().clone())
            }
            _ if options.game.game == "daily" => Opening::Daily,
            _ => Opening::Given(Box::new(playthrough)),
        };
        return on_screen(Start::Game(opening), console);
    }
    pipe::run(playthrough, formats, options.json, console)
}

pub fn on_screen(start: Start, console: &Console) -> Outcome {
    if !io::stdout().is_terminal() {
        return Err(msg!("cli-needs-terminal").into());
    }
    tui::run(console.chosen, start)?;
    Ok(Exit::Done)
}

fn start(options: &Options, console: &Console) -> Result<Playthrough, Failure> {
    let name = &options.game.game;
    let is_fixed = || {
        let changed =
            options.seed.is_some() || options.position.is_some() || !options.game.set.is_empty();
        if changed { Err(msg!("cli-deal-is-fixed")) } else { Ok(()) }
    };
    if name == "daily" {
        is_fixed()?;
        return Ok(Daily::on(Date::at(now()))?.start()?);
    }
    let path = Path::new(name);
    let is_game = ihroteka::find(name).is_ok();
    let is_link = name.contains('#') || name.contains("://");
    // A share code has a seed after its first dot, which tells it from a file name.
    let has_seed =
        |(_, rest): (&str, &str)| rest.starts_with(|character: char| character.is_ascii_digit());
    let looks_like_file = name.contains(['/', '\\'])
        || name.split_once('.').is_some_and(|parts| !has_seed(parts))
        || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let is_record = name == "-" || path.exists() || (looks_like_file && !is_link);
    if is_game || !(is_record || name.contains('.')) {
        let (variant, seed) = (options.game.variant(console)?, seed_or_fresh(options.seed));
        let Some(file) = &options.position else { return Ok(Playthrough::new(&variant, seed)?) };
        let positions =
            Positions::open(Some(file), &variant, options.formats.of(&variant)?, console)?;
        let (name, position) = (positions.name(), positions.only_one()?);
        variant.doubt_goal(&position).inspect(|doubt| console.note(&name.locate(doubt)));
        return Ok(Playthrough::from_position(&variant, &position.to_string(), seed)?);
    }
    is_fixed()?;
    if is_record { open_record(path) } else { Ok(Playthrough::from_share_code(name)?) }
}
