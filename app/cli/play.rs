//! `play`: on the screen, or over a pipe in JSON or in words.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::coach::{Daily, Date};
use ihroteka::engine::notation::Formats;
use ihroteka::engine::play::{MAX_RECORD, Report};
use ihroteka::engine::scene::View;
use ihroteka::engine::text::printable;
use ihroteka::{Effort, Message, Playthrough, Status, msg, say};

use super::arguments::{GameChoice, number_in, seed_or_fresh};
use super::console::{Console, Exit, Failure, Outcome, Patience, cause_of, json_line, output};
use super::formats::FormatChoice;
use super::positions::Positions;
use super::source::{Lines, Source};
use crate::host::Machine;
use crate::store::{now, write_atomically};
use crate::tui::{self, Opening, Start};

/// The most bytes of a line of input.
const MAX_LINE: usize = 64 << 10;
/// More legal moves than this are too many to read aloud.
const MAX_SPOKEN: usize = 40;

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
        let as_it_was =
            options.seed.is_none() && options.position.is_none() && options.game.set.is_empty();
        let opening = match ihroteka::find(&options.game.game) {
            Ok(entry) if as_it_was => Opening::Resume(entry),
            Ok(_) if options.seed.is_none() && options.position.is_none() => {
                Opening::Deal(playthrough.variant().clone())
            }
            _ if options.game.game == "daily" => Opening::Daily,
            _ => Opening::Given(Box::new(playthrough)),
        };
        return on_screen(Start::Game(opening), console);
    }
    converse(playthrough, formats, options.json, console)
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
    // After its game, a code has a seed.
    let has_seed = |(_, rest): (&str, &str)| rest.starts_with(|sign: char| sign.is_ascii_digit());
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

pub fn open_record(path: &Path) -> Result<Playthrough, Failure> {
    let source = Source::open(Some(path))?;
    let name = source.name.clone();
    let record = source.into_string(MAX_RECORD)?;
    Ok(Playthrough::from_record(&record).map_err(|error| name.locate(&error))?)
}

fn converse(mut game: Playthrough, formats: Formats, json: bool, console: &Console) -> Outcome {
    let machine = Machine::whole();
    let effort = Effort::quick().with_host(&machine);
    let source = Source::open(None)?;
    let name = source.name.clone();
    let (mut lines, mut out) = (Lines::new(source, MAX_LINE), output());
    if !json {
        out.write_all(introduction(&game, console).as_bytes())?;
    }
    game.reply(&effort)?;
    let (mut report, mut notice) = (game.report(), None);
    let mut patience = Patience::default();
    loop {
        report.rewrite(&game, formats);
        let text =
            if json { json_line(&report) } else { in_words(&mut game, &report, notice, console) };
        out.write_all(text.as_bytes())?;
        out.flush()?;
        patience.note(report.error.is_some()).map_err(|error| name.locate(&error))?;
        let Some(line) = lines.next_line().map_err(|error| name.locate(&error))? else {
            return Ok(Exit::Done);
        };
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        (report, notice) = match command.to_lowercase().as_str() {
            ":quit" => return Ok(Exit::Done),
            ":save" => match save(&game, rest.trim()) {
                Ok(saved) => (game.report(), Some(saved)),
                Err(cause) => (refused(&game, &cause, console), None),
            },
            _ if line.starts_with(':') => {
                (game.play_line(line, &effort, &console.translator), None)
            }
            _ => match game.position().read_move(line, formats) {
                Ok(step) => (game.play_line(&step, &effort, &console.translator), None),
                Err(error) => (refused(&game, &error.message(), console), None),
            },
        };
    }
}

fn refused(game: &Playthrough, cause: &Message, console: &Console) -> Report {
    Report { error: Some(console.say(cause)), ..game.report() }
}

fn save(game: &Playthrough, file: &str) -> Result<Message, Message> {
    let file = file.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(file);
    if file.is_empty() {
        return Err(msg!("cli-save-where"));
    }
    write_atomically(Path::new(file), game.to_record().as_bytes())
        .map(|()| msg!("cli-saved", file = file))
        .map_err(|error| msg!("cli-cannot-write", file = file, cause = cause_of(&error)))
}

fn introduction(game: &Playthrough, console: &Console) -> String {
    let (entry, capabilities) = (game.variant().entry(), game.variant().capabilities());
    let mut lines = vec![entry.name(), entry.goal(), entry.notation(), msg!("cli-plain-help")];
    lines.extend(capabilities.real_time().then(|| msg!("cli-plain-ticks")));
    lines.iter().map(|line| console.say(line) + "\n").collect::<String>() + "\n"
}

/// A state as sentences. After a hint, a refusal or a save nothing has changed, so only that is said.
fn in_words(
    game: &mut Playthrough,
    report: &Report,
    notice: Option<Message>,
    console: &Console,
) -> String {
    let remarks = std::mem::take(&mut game.effects().remarks);
    if let Some(said) = report.error.clone().or_else(|| notice.map(|it| console.say(&it))) {
        return said + "\n\n";
    }
    if let Some(hint) = &report.hint {
        let why = hint.why.as_str();
        return match &hint.step {
            Some(step) if hint.exact => say!(console, "cli-plain-best", step = &**step, why = why),
            Some(step) => say!(console, "cli-plain-guess", step = &**step, why = why),
            None => why.to_owned(),
        } + "\n\n";
    }
    let (attempt, capabilities) = (game.attempt(), game.variant().capabilities());
    let shared = attempt.viewer().is_none();
    let view = View { seat: attempt.viewer(), ..View::still(&console.translator) };
    let scene = game.position().scene(&view);
    let mut lines: Vec<_> = remarks.iter().map(|remark| console.say(remark)).collect();
    if scene.description.is_empty() || report.position.contains('\n') && !capabilities.real_time() {
        lines.extend(report.position.lines().map(printable));
    }
    lines.push(scene.description);
    let mut figures = vec![format!("{}: {}.", say!(console, "label-moves"), report.moves)];
    figures.extend(report.score.map(|score| format!("{}: {score}.", say!(console, "label-score"))));
    figures.extend(scene.counters.iter().map(|it| format!("{}: {}.", it.label, it.value)));
    lines.push(figures.join(" "));
    lines.extend(scene.notes);
    lines.push(scene.caption);
    lines.push(console.say(&match report.status {
        Status::Playing if (1..=MAX_SPOKEN).contains(&report.legal.len()) => {
            msg!("cli-plain-legal", moves = report.legal.join(", "))
        }
        Status::Playing => msg!("cli-plain-legal-count", count = report.legal.len()),
        Status::Won | Status::Lost if shared => {
            let seat = attempt.seat();
            let winner = if report.status == Status::Won { seat } else { seat.other() };
            msg!("ending-winner", name = view.name_of(winner))
        }
        Status::Won => msg!(if capabilities.puzzle() { "ending-solved" } else { "ending-won" }),
        Status::Lost => msg!(if capabilities.puzzle() { "ending-stuck" } else { "ending-lost" }),
        Status::Drawn => msg!("ending-drawn"),
        _ => msg!("ending-over"),
    }));
    lines.retain(|line| !line.is_empty());
    lines.join("\n") + "\n\n"
}
