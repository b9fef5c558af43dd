//! `play`: on the screen, or over a pipe in JSON or in words.

mod bot;
mod pipe;
mod plain;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::coach::{Daily, Date};
use ihroteka::engine::course::Lesson;
use ihroteka::engine::play::Origin;
use ihroteka::saves::prepare_file;
use ihroteka::{Playthrough, msg};

use super::options::{FormatChoice, GameChoice, number_in, seed_or_fresh};
use super::positions::Positions;
use super::record::open_record;
use super::submissions::Trust;
use crate::app::console::{Console, Exit, Failure, Outcome};
use crate::app::store::now;
use crate::app::tui::{self, Opening, Start};

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    position: Option<PathBuf>,
    #[arg(long, value_name = "ID", conflicts_with_all = ["seed", "position", "set"])]
    level: Option<String>,
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long, conflicts_with = "json")]
    plain: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["json", "plain", "level"])]
    bot: Option<String>,
    #[command(flatten)]
    trust: Trust,
}

impl Options {
    /// The game and the level that `--level` names, or a code such as `learn/hanoi/two-rings`.
    fn level(&self) -> Option<(&str, &str)> {
        let name = &*self.game.game;
        let coded =
            name.rsplit('#').next()?.strip_prefix("learn/").filter(|_| !Path::new(name).exists());
        self.level.as_deref().map(|level| (name, level)).or_else(|| coded?.split_once('/'))
    }
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let over_pipe = options.json || options.plain;
    let from_stdin = |path: &Path| path == Path::new("-");
    if over_pipe
        && (options.position.as_deref().is_some_and(from_stdin) || options.game.game == "-")
    {
        return Err(msg!("cli-stdin-twice").into());
    }
    let (playthrough, origin) = start(options, console)?;
    let formats = options.formats.of(playthrough.variant())?;
    if over_pipe {
        return pipe::run(playthrough, formats, options.json, console);
    }
    let variant = playthrough.variant();
    if let Some(program) = &options.bot {
        let opponent = bot::opponent(program, variant, &options.trust, console)?;
        return on_screen(Start::AgainstBot(Box::new(playthrough), opponent), console);
    }
    let opening = match origin {
        Origin::Dealt if options.game.set.is_empty() => Opening::Resume(variant.entry()),
        Origin::Dealt => Opening::Deal(variant.clone()),
        Origin::Daily => Opening::Daily,
        Origin::Link => Opening::Link(Box::new(playthrough)),
        Origin::Own => Opening::Given(Box::new(playthrough.with_origin(Origin::Own))),
        Origin::Lesson => {
            Opening::Lesson(Lesson::level(variant.entry(), options.level().unwrap_or_default().1)?)
        }
        Origin::File => Opening::Given(Box::new(prepare_file(playthrough))),
    };
    on_screen(Start::Game(opening), console)
}

pub fn on_screen(start: Start, console: &Console) -> Outcome {
    if !io::stdout().is_terminal() {
        return Err(msg!("cli-needs-terminal").into());
    }
    if tui::is_dumb() {
        return Err(msg!("cli-dumb-terminal").into());
    }
    tui::run(console.chosen, start)?;
    Ok(Exit::Done)
}

fn start(options: &Options, console: &Console) -> Result<(Playthrough, Origin), Failure> {
    let name = &options.game.game;
    let is_fixed = || {
        let changed =
            options.seed.is_some() || options.position.is_some() || !options.game.set.is_empty();
        if changed { Err(msg!("cli-deal-is-fixed")) } else { Ok(()) }
    };
    if let Some((name, level)) = options.level() {
        is_fixed()?;
        if name == "daily" || name.contains('.') {
            return Err(msg!("cli-level-is-fixed").into());
        }
        let lesson = Lesson::level(ihroteka::find(name)?, level)?;
        return Ok((lesson.start(console.language())?, Origin::Lesson));
    }
    if name == "daily" {
        is_fixed()?;
        return Ok((Daily::on(Date::at(now()))?.start()?, Origin::Daily));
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
        let Some(file) = &options.position else {
            let origin = if options.seed.is_some() { Origin::Link } else { Origin::Dealt };
            return Ok((Playthrough::new(&variant, seed)?, origin));
        };
        let positions =
            Positions::open(Some(file), &variant, options.formats.of(&variant)?, console)?;
        let (name, position) = (positions.name(), positions.only_one()?);
        variant.doubt_goal(&position).inspect(|doubt| console.note(&name.locate(doubt)));
        return Ok((
            Playthrough::from_position(&variant, &position.to_string(), seed)?,
            Origin::Own,
        ));
    }
    is_fixed()?;
    if is_record {
        return Ok((open_record(path)?, Origin::File));
    }
    Ok((Playthrough::from_share_code(name)?, Origin::Link))
}
