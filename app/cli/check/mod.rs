//! `check`: replays someone's moves, and measures them against the shortest solution.

mod list;
mod picture;

use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::events::Events;
use ihroteka::engine::scene::View;
use ihroteka::{Answer, Effort, Error, Message, Position, Status, Variant, msg, say};
use serde::{Deserialize, Serialize};

use super::arguments::{GameChoice, number_in};
use super::console::{Console, Exit, Failure, Outcome, json_line, print_styled};
use super::positions;
use super::progress::Progress;
use super::source::Source;
use crate::host::Machine;
use list::{Entry, Written};

/// The most bytes of a file of moves.
const LARGEST_LIST: usize = 128 << 20;
/// No scene is made of a position with more bytes.
const LARGEST_SHOWN: usize = 4096;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "POSITION_FILE")]
    position: PathBuf,
    #[arg(value_name = "MOVES_FILE")]
    moves: PathBuf,
    #[arg(long, value_name = "N", value_parser = number_in(1, 1_000_000))]
    number: Option<u64>,
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Serialize)]
struct Finding {
    legal: bool,
    finished: bool,
    status: Status,
    /// The legal moves made.
    length: u64,
    #[serde(flatten)]
    illegal: Option<Illegal>,
    #[serde(flatten)]
    measure: Option<Measure>,
}

#[derive(Debug, Serialize)]
struct Illegal {
    /// From 1.
    step: u64,
    #[serde(rename = "move")]
    text: String,
    line: u64,
    column: u64,
    why: String,
}

/// What the solver adds, in a puzzle.
#[derive(Debug, Serialize)]
struct Measure {
    /// `None` if the puzzle has no solution.
    shortest: Option<u64>,
    /// Whether `shortest` is proven.
    exact: bool,
    /// The moves beyond `shortest`, in a finished solution.
    extra: Option<u64>,
    /// The solution is proven to be a shortest one.
    optimal: bool,
    /// The moves still needed, in an unfinished one that can be finished.
    remaining: Option<u64>,
    /// What the game says of a position that cannot be finished.
    #[serde(skip)]
    fault: String,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let finding = examine(options, &variant, console);
    if let (Err(Failure::Said(cause)), true) = (&finding, options.json) {
        print_styled(&json_line(&serde_json::json!({ "error": console.say(cause) })))?;
    }
    let finding = finding?;
    print_styled(&if options.json { json_line(&finding) } else { in_words(&finding, console) })?;
    Ok(if finding.legal && finding.finished { Exit::Done } else { Exit::No })
}

fn examine(options: &Options, variant: &Variant, console: &Console) -> Result<Finding, Failure> {
    if options.position == Path::new("-") && options.moves == Path::new("-") {
        return Err(msg!("cli-stdin-twice").into());
    }
    let start = match options.number {
        Some(number) => positions::numbered(&options.position, number, variant, console),
        None => positions::only_one(&options.position, variant, console),
    }?;
    let source = Source::open(Some(&options.moves))?;
    let name = source.name.clone();
    let text = source.into_string(LARGEST_LIST)?;
    let machine = Machine::whole();
    let effort = Effort::thorough().with_host(&machine);
    let text = unwrapped(text);
    let text = picture::moves_shown(&text, variant, &start, &effort)
        .map_err(|error| name.locate(&error))?
        .unwrap_or(text);
    let mut replay = Replay { position: start.clone(), length: 0, made: 0, refused: None };
    list::read(&text, &|step| start.reads_move(step), &mut |entry| match entry {
        Entry::Move(written) => replay.play(written),
        Entry::Skipped(note) => {
            console.note(&name.locate(&note));
            true
        }
    })
    .map_err(|error| name.locate(&error))?;
    if text.trim().is_empty() && start.status() == Status::Playing {
        return Err(name.locate(&msg!("cli-check-empty").into()).into());
    }
    let _progress = Progress::spinner(say!(console, "cli-progress-solving"));
    Ok(replay.finding(&start, variant, &effort, console))
}

/// The moves or the completed square inside a line of `solve --json`.
fn unwrapped(text: String) -> String {
    #[derive(Deserialize)]
    struct Solved<'a> {
        #[serde(borrow)]
        moves: Option<&'a serde_json::value::RawValue>,
        solution: Option<String>,
    }
    if !text.trim_start().starts_with('{') {
        return text;
    }
    match serde_json::from_str(&text) {
        Ok(Solved { moves: Some(moves), .. }) => moves.get().to_owned(),
        Ok(Solved { solution: Some(square), .. }) => square,
        _ => text,
    }
}

struct Replay {
    position: Position,
    length: u64,
    /// With the moves that the counter leaves out.
    made: u64,
    refused: Option<(Written, Error)>,
}

impl Replay {
    fn play(&mut self, written: Written) -> bool {
        self.made += 1;
        match self.position.play_noting(&written.text, &mut Events::default()) {
            Ok(played) => self.length += u64::from(played.counts),
            Err(why) => self.refused = Some((written, why)),
        }
        self.refused.is_none()
    }

    fn finding(
        self,
        start: &Position,
        variant: &Variant,
        effort: &Effort,
        console: &Console,
    ) -> Finding {
        let (status, length, is_puzzle) =
            (self.position.status(), self.length, variant.traits().puzzle());
        let finished = if is_puzzle { status == Status::Won } else { status != Status::Playing };
        let solved = finished && self.refused.is_none();
        let measure = is_puzzle.then(|| fewest(start, effort)).flatten().map(|(fewest, exact)| {
            let shortest = fewest.map(|fewest| if solved { fewest.min(length) } else { fewest });
            let extra = shortest.filter(|_| solved).map(|shortest| length - shortest);
            let remaining = match length {
                _ if finished || self.refused.is_some() => None,
                0 => shortest,
                _ => self::fewest(&self.position, effort).and_then(|(left, _)| left),
            };
            let is_stuck = !finished && self.refused.is_none() && remaining.is_none();
            let fault =
                if is_stuck { fault_of(&self.position, start, console) } else { String::new() };
            Measure { shortest, exact, extra, optimal: exact && extra == Some(0), remaining, fault }
        });
        let illegal = self.refused.map(|(Written { text, line, column }, why)| Illegal {
            step: self.made,
            text,
            line,
            column,
            why: console.say(why.cause()),
        });
        Finding { legal: illegal.is_none(), finished, status, length, illegal, measure }
    }
}

/// The game's own remark on a position, if it is not just what it says at the start.
fn fault_of(position: &Position, start: &Position, console: &Console) -> String {
    let caption = |position: &Position| position.scene(&View::still(&console.translator)).caption;
    let is_shown = position.to_string().len() <= LARGEST_SHOWN;
    is_shown.then(|| caption(position)).filter(|now| *now != caption(start)).unwrap_or_default()
}

/// The length of the solver's solution, if there is any, and whether that is proven.
fn fewest(position: &Position, effort: &Effort) -> Option<(Option<u64>, bool)> {
    match position.solve(effort)? {
        Answer::Path { length, optimal, .. } => Some((Some(length), optimal)),
        Answer::Filled { solutions: 1.., moves, .. } => Some((Some(moves.len() as u64), true)),
        Answer::Filled { .. } | Answer::Unsolvable(_) => Some((None, true)),
        _ => None,
    }
}

fn in_words(finding: &Finding, console: &Console) -> String {
    let length = finding.length;
    let mut lines: Vec<Message> = vec![match &finding.illegal {
        Some(Illegal { step, text, line, why, .. }) => {
            msg!("cli-check-illegal", step = *step, text = &**text, line = *line, why = &**why)
        }
        None if !finding.finished => msg!("cli-check-unfinished", length = length),
        None if finding.measure.is_some() => msg!("cli-check-solved", length = length),
        None => msg!("cli-check-finished", length = length),
    }];
    if let Some(Measure { shortest, exact, extra, optimal, remaining, ref fault }) = finding.measure
    {
        let proof = if exact { "proven" } else { "known" };
        match remaining {
            Some(left) => lines.push(msg!("cli-check-remaining", left = left)),
            None if finding.legal && !finding.finished && shortest.is_some() => {
                lines.push(msg!("cli-check-dead-end", fault = &**fault));
            }
            None => {}
        }
        lines.push(match (shortest, extra) {
            (None, _) => msg!("cli-check-unsolvable"),
            _ if optimal => msg!("ending-at-par"),
            (_, Some(0)) => msg!("cli-check-none-shorter-known"),
            (Some(par), Some(extra)) => {
                msg!("cli-check-extra", extra = extra, par = par, proof = proof)
            }
            (Some(par), None) => msg!("cli-check-shortest", par = par, proof = proof),
        });
    }
    lines.iter().map(|line| console.say(line).trim_end().to_owned() + "\n").collect()
}
