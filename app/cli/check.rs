//! `check`: marks someone's answer to one position, or to each of many.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use ihroteka::engine::input::{Comments, Text};
use ihroteka::engine::marking::{self, Content, Measure, Skipped};
use ihroteka::engine::notation::{Formats, ReadPosition};
use ihroteka::{Effort, Error, Mark, Message, Status, Variant, Verdict, msg, say};
use serde::Serialize;
use serde_json::json;

use super::arguments::{GameChoice, number_in};
use super::batch;
use super::console::{Console, Exit, Failure, Outcome, json_line, output, print_styled};
use super::formats::FormatChoice;
use super::positions::{Notes, Positions};
use super::progress::Progress;
use super::source::{Name, Source};
use crate::host::Machine;

/// The most bytes of a file of answers.
const MAX_ANSWER_BYTES: usize = 128 << 20;
/// The most positions that are checked at once, and the most cells in all of them.
const MAX_POSITIONS: usize = 100_000;
const MAX_CELLS: usize = 1 << 27;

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
    #[command(flatten)]
    formats: FormatChoice,
    #[arg(long)]
    json: bool,
}

/// A line of `--json` for an answer that could be read.
#[derive(Debug, Serialize)]
struct Marked<'a> {
    verdict: Verdict,
    legal: bool,
    finished: bool,
    status: Status,
    length: u64,
    #[serde(flatten)]
    illegal: Option<Illegal<'a>>,
    #[serde(flatten)]
    measure: Option<Measure>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    skipped: &'a [Skipped],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Illegal<'a> {
    step: u64,
    #[serde(rename = "move")]
    text: &'a str,
    line: u64,
    column: u64,
    why: String,
}

type Start = Result<ReadPosition, Error>;

/// What is printed for one position.
struct Reply {
    exit: Exit,
    text: String,
    /// On the position, and on the answer.
    notes: [Vec<Error>; 2],
    error: Option<Message>,
}

struct Checker<'a> {
    variant: Variant,
    formats: Formats,
    json: bool,
    position_file: Name,
    answer_file: Name,
    console: &'a Console,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let mut verdict = None;
    let outcome = check(options, variant, console, &mut verdict);
    if let (Err(Failure::Said(cause)), true) = (&outcome, options.json) {
        print_styled(&refusal(cause, verdict, console))?;
    }
    outcome
}

fn refusal(cause: &Message, verdict: Option<Verdict>, console: &Console) -> String {
    let mut fields = json!({ "error": console.say(cause) });
    if let Some(verdict) = verdict {
        fields["verdict"] = json!(verdict);
    }
    json_line(&fields)
}

/// `verdict` is set once a failure would be the answer's fault.
fn check(
    options: &Options,
    variant: Variant,
    console: &Console,
    verdict: &mut Option<Verdict>,
) -> Outcome {
    if options.position == Path::new("-") && options.moves == Path::new("-") {
        return Err(msg!("cli-stdin-twice").into());
    }
    let mut formats = options.formats.of(&variant)?;
    let positions = Positions::open(Some(&options.position), &variant, formats, console)?;
    let position_file = positions.name();
    let starts = read_starts(positions, options.number).map_err(|it| position_file.locate(&it))?;
    let source = Source::open(Some(&options.moves))?;
    let answer_file = source.name.clone();
    *verdict = Some(Verdict::Unreadable);
    let whole = source.into_string(MAX_ANSWER_BYTES)?;
    let tasks = pair_up(&starts, Text::new(&whole, Comments::Slashes), options.number);
    let tasks = tasks.map_err(|error| position_file.locate(&error))?;
    if tasks.len() > 1 && formats.moves.is_none() {
        let readable =
            tasks.iter().filter_map(|(start, text)| Some((&start.as_ref().ok()?.position, *text)));
        formats.usual_moves = variant.usual_notation(&readable.collect::<Vec<_>>());
    }
    Checker { variant, formats, json: options.json, position_file, answer_file, console }
        .run(&tasks)
}

/// The positions of the file. It is an error if the one that is wanted cannot be read.
fn read_starts(positions: Positions, number: Option<u64>) -> Result<Vec<Start>, Error> {
    let (mut starts, mut cells) = (Vec::new(), 0);
    for start in positions {
        cells += start.as_ref().map_or(0, |start| start.cells);
        if starts.len() < MAX_POSITIONS && cells <= MAX_CELLS {
            starts.push(start);
            continue;
        }
        // Past the limit, only the wanted position is kept.
        let too_many = Error::from(msg!("cli-check-too-many", most = MAX_POSITIONS));
        match number.ok_or(too_many.clone())?.checked_sub(starts.len() as u64 + 1) {
            None => break,
            Some(0) => starts.push(start),
            Some(_) => starts.push(Err(too_many)),
        }
    }
    let first = starts.iter().position(Result::is_ok).unwrap_or(0) as u64 + 1;
    match starts.get(number.unwrap_or(first) as usize - 1) {
        Some(Err(error)) => Err(error.clone()),
        Some(Ok(_)) => Ok(starts),
        None => {
            Err(msg!("cli-too-few-positions", number = number.unwrap_or(1), count = starts.len())
                .into())
        }
    }
}

/// Each position that is to be checked, with its answer.
fn pair_up<'a>(
    starts: &'a [Start],
    text: Text<'a>,
    number: Option<u64>,
) -> Result<Vec<(&'a Start, Text<'a>)>, Error> {
    let positions: Vec<_> =
        starts.iter().map(|it| it.as_ref().ok().map(|it| &it.position)).collect();
    match (starts, number) {
        ([only], _) => Ok(vec![(only, text)]),
        (_, Some(number)) => {
            let (index, parts) =
                (number as usize - 1, marking::split_plainly_parted(text, &positions));
            Ok(vec![(&starts[index], parts.map_or(text, |parts| parts[index]))])
        }
        (_, None) => match marking::split_answers(text, &positions) {
            Some(answers) => Ok(starts.iter().zip(answers).collect()),
            None => Err(starts
                .iter()
                .find_map(|start| start.as_ref().err().cloned())
                .unwrap_or_else(|| msg!("cli-check-unpaired", count = starts.len()).into())),
        },
    }
}

impl Checker<'_> {
    fn run(&self, tasks: &[(&Start, Text)]) -> Outcome {
        let progress = Progress::spinner(say!(self.console, "cli-progress-solving"));
        let (mut out, mut worst, mut number) = (output(), Exit::Done, 0_u64);
        let mut notes = [&self.position_file, &self.answer_file]
            .map(|file| Notes::new(file.clone(), self.console));
        let reply = |index: u64, machine| self.reply(tasks[index as usize], machine);
        batch::in_order(Machine::whole(), 0..tasks.len() as u64, reply, |replies| {
            progress.aside(|| {
                for reply in replies {
                    (worst, number) = (worst.max(reply.exit), number + 1);
                    if tasks.len() > 1 && !self.json {
                        let gap = if number > 1 { "\n" } else { "" };
                        writeln!(
                            out,
                            "{gap}{}",
                            say!(self.console, "cli-check-position", number = number)
                        )?;
                    }
                    out.flush()?;
                    for (of_file, notes) in reply.notes.iter().zip(&mut notes) {
                        for note in of_file {
                            notes.say(note);
                        }
                    }
                    reply.error.inspect(|error| self.console.complain(error));
                    out.write_all(reply.text.as_bytes())?;
                }
                Ok(out.flush()?)
            })
        })?;
        Ok(worst)
    }

    fn reply(&self, (start, answer): (&Start, Text), machine: Machine) -> Reply {
        let refused = |error: Message, verdict, notes| {
            let text =
                if self.json { refusal(&error, verdict, self.console) } else { String::new() };
            Reply { exit: Exit::Bad, text, notes, error: Some(error) }
        };
        let start = match start {
            Ok(start) => start,
            Err(error) => {
                return refused(self.position_file.locate(error), None, Default::default());
            }
        };
        let effort = Effort::thorough().with_host(&machine);
        let mut mark = self.variant.mark_in(&start.position, answer, self.formats, &effort);
        let doubts = if mark.reaches_a_goal() { &[][..] } else { &start.doubts };
        let notes = mark.skipped().iter().map(Skipped::note).chain(mark.notes().to_vec());
        let notes = [doubts.to_vec(), notes.collect()];
        if let Content::Unreadable(error) | Content::OtherPuzzle(error) = mark.content() {
            return refused(self.answer_file.locate(error), Some(mark.verdict()), notes);
        }
        let text = if self.json {
            self.json_of(&mut mark, doubts)
        } else {
            mark.in_words(&self.console.translator).join("\n") + "\n"
        };
        let exit = if mark.verdict() == Verdict::Wrong { Exit::No } else { Exit::Done };
        Reply { exit, text, notes, error: None }
    }

    fn json_of(&self, mark: &mut Mark, doubts: &[Error]) -> String {
        // Scripts expect `shortest` beside an illegal move too, but nobody should wait for a proof.
        if mark.replay().is_some_and(|replay| replay.illegal.is_some()) {
            mark.measure_with(&Effort::quick());
        }
        let illegal = mark.replay().and_then(|replay| replay.illegal.as_ref()).map(|it| Illegal {
            step: it.step,
            text: &it.written,
            line: it.place.line,
            column: it.place.column,
            why: self.console.say(&it.why),
        });
        let notes = doubts.iter().chain(mark.notes()).map(|note| self.console.say(&note.message()));
        json_line(&Marked {
            verdict: mark.verdict(),
            legal: illegal.is_none(),
            finished: mark.is_finished(),
            status: mark.status(),
            length: mark.length(),
            illegal,
            measure: mark.measure(),
            skipped: mark.skipped(),
            notes: notes.collect(),
        })
    }
}
