//! `solve`: an answer for each position of a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use ihroteka::engine::effort::Host;
use ihroteka::engine::input::Block;
use ihroteka::{Answer, Effort, Error, Message, Moves, Position, Value, Variant, msg, say};
use serde_json::json;

use super::arguments::{GameChoice, Threads};
use super::batch;
use super::console::{Console, Exit, Outcome, Patience, json_line, output};
use super::positions::Positions;
use super::progress::Progress;
use super::source::Name;
use crate::host::Machine;
use crate::tables::STOCK;

/// The longest list of moves that is printed.
pub const MOST_LISTED: u64 = 100_000_000;
/// A longer list is made only while it is printed.
const MOST_HELD: u64 = 4096;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

/// What is printed for one position.
struct Reply {
    exit: Exit,
    text: Vec<u8>,
    /// Follows the text.
    long_list: Option<Moves>,
    /// For standard error: an error if the exit is bad, and otherwise a note.
    remark: Option<Message>,
}

impl Reply {
    fn of(exit: Exit, text: String) -> Self {
        Self { exit, text: text.into_bytes(), long_list: None, remark: None }
    }
}

struct Solver<'a> {
    variant: &'a Variant,
    console: &'a Console,
    file: Name,
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    require_solver(&variant)?;
    let positions = Positions::open(options.file.as_deref(), variant.form(), console)?;
    let solver = Solver { variant: &variant, console, file: positions.name(), json: options.json };
    let progress = if positions.is_typed() {
        Progress::hidden()
    } else {
        Progress::new(say!(console, "cli-progress-solved"), None)
    };
    let (mut out, mut worst, mut begun) = (output(), Exit::Done, false);
    let mut patience = Patience::default();
    let print = |replies: Vec<Reply>| {
        progress.advance(replies.len());
        progress.aside(|| {
            for reply in replies {
                worst = worst.max(reply.exit);
                if !options.json && !reply.text.is_empty() && std::mem::replace(&mut begun, true) {
                    out.write_all(b"\n")?;
                }
                let refused = reply.exit == Exit::Bad;
                solver.print(reply, &mut out)?;
                patience.note(refused).map_err(|error| solver.file.locate(&error))?;
            }
            out.flush()?;
            STOCK.news().for_each(|news| console.note(&news));
            Ok(())
        })
    };
    let reply = |block, machine| solver.reply(block, machine);
    batch::in_order(options.threads.machine(), positions, reply, print)?;
    Ok(worst)
}

pub fn require_solver(variant: &Variant) -> Result<(), Message> {
    if variant.traits().solvable {
        return Ok(());
    }
    Err(msg!("cli-no-solver", game = variant.entry().id()))
}

impl Solver<'_> {
    fn reply(&self, block: Result<Block, Error>, machine: Machine) -> Reply {
        let line = block.as_ref().map_or(0, Block::line);
        let here = |cause| Error::at(cause, line, None);
        let position = match block.and_then(|block| self.variant.read_block(block)) {
            Ok(position) => position,
            Err(error) => return self.refusal(&error, json!({})),
        };
        let start = Instant::now();
        let answer = position.solve(&Effort::thorough().with_host(&machine));
        STOCK.count_work(start.elapsed() * machine.threads() as u32);
        match answer {
            Some(Answer::Path { length, optimal, .. }) if length > MOST_LISTED => {
                let cause = msg!("cli-too-long-to-list", length = length, most = MOST_LISTED);
                let known = json!({ "solvable": true, "length": length, "optimal": optimal });
                self.refusal(&here(cause), known)
            }
            Some(Answer::Path { length, moves, optimal, .. }) => {
                self.path(&position, length, moves, optimal)
            }
            Some(Answer::Unsolvable(why)) => self.unsolvable(&position, why, line),
            Some(Answer::Filled { solutions, capped, solution, .. }) => {
                self.filled(solutions, capped, solution.as_deref())
            }
            Some(Answer::Value { value, best, optimal, .. }) => self.value(value, &best, optimal),
            _ => self.refusal(&here(msg!("cli-out-of-reach")), json!({})),
        }
    }

    fn refusal(&self, error: &Error, mut fields: serde_json::Value) -> Reply {
        let remark = self.file.locate(error);
        fields["error"] = self.console.say(&remark).into();
        for (key, place) in [("line", error.line()), ("column", error.column())] {
            if let Some(place) = place {
                fields[key] = place.into();
            }
        }
        let text = if self.json { json_line(&fields) } else { String::new() };
        Reply { remark: Some(remark), ..Reply::of(Exit::Bad, text) }
    }

    fn unsolvable(&self, position: &Position, why: Message, line: u64) -> Reply {
        if self.json {
            let why = json!(self.console.say(&why));
            return Reply::of(Exit::No, format!("{{\"solvable\":false,\"why\":{why}}}\n"));
        }
        let verdict = msg!("cli-unsolvable", why = why);
        // Where answers are drawings, standard output holds drawings and nothing else.
        if position.solution_text(&mut std::iter::empty()).is_some() {
            let remark = self.file.locate(&Error::at(verdict, line, None));
            return Reply { remark: Some(remark), ..Reply::of(Exit::No, String::new()) };
        }
        Reply::of(Exit::No, self.console.say(&verdict) + "\n")
    }

    fn path(&self, position: &Position, length: u64, mut moves: Moves, optimal: bool) -> Reply {
        let head = if self.json {
            format!(r#"{{"solvable":true,"length":{length},"optimal":{optimal},"moves":["#)
        } else if let Some(drawing) = position.solution_text(&mut moves) {
            let end = if drawing.ends_with('\n') { "" } else { "\n" };
            return Reply::of(Exit::Done, drawing + end);
        } else if length == 0 {
            return Reply::of(Exit::Done, say!(self.console, "cli-already-solved") + "\n");
        } else {
            let id = if optimal { "cli-shortest" } else { "cli-not-proven-shortest" };
            say!(self.console, id, length = length) + "\n"
        };
        let mut reply = Reply::of(Exit::Done, head);
        if length > MOST_HELD {
            reply.long_list = Some(moves);
        } else {
            self.write_moves(moves, &mut reply.text).expect("memory takes any text");
        }
        reply
    }

    fn write_moves(&self, moves: Moves, out: &mut impl Write) -> io::Result<()> {
        for (index, step) in moves.enumerate() {
            if index > 0 {
                out.write_all(if self.json { b"," } else { b" " })?;
            }
            if self.json {
                serde_json::to_writer(&mut *out, &step)?;
            } else {
                out.write_all(step.as_bytes())?;
            }
        }
        out.write_all(if self.json { b"]}\n" } else { b"\n" })
    }

    fn filled(&self, solutions: u64, capped: bool, solution: Option<&str>) -> Reply {
        let exit = if solutions > 0 { Exit::Done } else { Exit::No };
        if self.json {
            let (solvable, solution) = (solutions > 0, json!(solution));
            let text = format!(
                r#"{{"solvable":{solvable},"solutions":{solutions},"capped":{capped},"solution":{solution}}}"#
            );
            return Reply::of(exit, text + "\n");
        }
        let id = if capped { "cli-solutions-capped" } else { "cli-solutions" };
        let mut text = say!(self.console, id, count = solutions) + "\n";
        text.extend(solution.into_iter().flat_map(|square| [square, "\n"]));
        Reply::of(exit, text)
    }

    fn value(&self, value: Value, best: &[String], optimal: bool) -> Reply {
        let text = if self.json {
            let (value, best) = (json!(value), json!(best));
            format!(r#"{{"value":{value},"best":{best},"optimal":{optimal}}}"#)
        } else {
            value_in_words(value, best, optimal, self.console).join("\n")
        };
        Reply::of(Exit::Done, text + "\n")
    }

    fn print(&self, reply: Reply, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&reply.text)?;
        if let Some(moves) = reply.long_list {
            self.write_moves(moves, out)?;
        }
        if let Some(remark) = reply.remark {
            out.flush()?;
            match reply.exit {
                Exit::Bad => self.console.complain(&remark),
                _ => self.console.note(&remark),
            }
        }
        Ok(())
    }
}

pub fn value_in_words(
    value: Value,
    best: &[String],
    optimal: bool,
    console: &Console,
) -> Vec<String> {
    let id = if optimal { "cli-value" } else { "cli-value-guessed" };
    let mut lines = vec![say!(console, id, value = json!(value).as_str().unwrap_or_default())];
    if !best.is_empty() {
        lines.push(say!(console, "cli-best", count = best.len(), moves = best.join(" ")));
    }
    lines
}
