//! Solves one position and writes its answer, as text or as JSON.

use std::io::{self, Write};
use std::time::Instant;

use ihroteka::engine::effort::Host;
use ihroteka::engine::input::Ordinal;
use ihroteka::engine::notation::{Formats, MoveFormat, ReadPosition};
use ihroteka::{Answer, Error, Message, Moves, Position, Value, Variant, msg, say};
use serde_json::json;

use crate::app::cli::positions::Notes;
use crate::app::console::{Console, Exit, SourceName, json_line};
use crate::app::host::Machine;
use crate::app::searches::{Listed, Searches};
use crate::app::tables::TABLES;

/// The longest list of moves that is printed.
const MAX_LISTED: u64 = 100_000_000;
/// A longer list of moves is generated while it is printed, to save memory.
const MAX_HELD: u64 = 4096;

/// Moves as the chosen notation spells them.
type Written = Box<dyn Iterator<Item = String> + Send>;

/// What is printed for one position.
pub struct Reply {
    pub exit: Exit,
    pub text: Vec<u8>,
    pub listed: Option<Listed>,
    /// Moves to print after `text`.
    long_list: Option<Written>,
    /// For standard error: an error if the exit is bad, and otherwise a note.
    remark: Option<Message>,
    /// The other notations and goals that the position may be meant for. JSON ends with them all.
    doubts: Vec<Error>,
    goal_doubt: Option<Error>,
}

impl Reply {
    fn of(exit: Exit, text: String) -> Self {
        let text = text.into_bytes();
        Self {
            exit,
            text,
            listed: None,
            long_list: None,
            remark: None,
            doubts: Vec::new(),
            goal_doubt: None,
        }
    }
}

pub struct Solver<'a> {
    pub variant: &'a Variant,
    pub formats: Formats,
    pub console: &'a Console,
    pub file: SourceName,
    pub json: bool,
    pub searches: &'a Searches<'a>,
}

impl Solver<'_> {
    pub fn reply(&self, read: Result<ReadPosition, Error>, machine: &Machine) -> Reply {
        let ReadPosition { position, line, doubts, .. } = match read {
            Ok(read) => read,
            Err(error) => return self.refusal(&error, json!({})),
        };
        let (goal_doubt, start) = (self.variant.doubt_goal(&position), Instant::now());
        let (answer, listed) = self.searches.solve(&position, line, machine);
        TABLES.count_work(start.elapsed() * machine.threads() as u32);
        let reply = match answer {
            Some(Answer::Unknown) if listed.as_ref().is_some_and(|it| it.was_stopped) => {
                self.refusal(&Error::at(msg!("cli-out-of-time"), line, None), json!({}))
            }
            answer => self.answer(&position, answer, line, goal_doubt.as_ref()),
        };
        Reply { listed, doubts, goal_doubt, ..reply }
    }

    /// In JSON, the object is left open for [`Self::print`] to add the doubts.
    fn answer(
        &self,
        position: &Position,
        answer: Option<Answer>,
        line: u64,
        goal_doubt: Option<&Error>,
    ) -> Reply {
        let here = |cause| Error::at(cause, line, None);
        let length = answer.as_ref().and_then(Answer::length).unwrap_or(0);
        match answer {
            Some(Answer::Path { optimal, .. }) if length > MAX_LISTED => {
                let cause = msg!("cli-too-long-to-list", length = length, most = MAX_LISTED);
                let known = json!({ "solvable": true, "length": length, "optimal": optimal });
                self.refusal(&here(cause), known)
            }
            Some(Answer::Path { moves, lower_bound, .. }) => {
                self.path(position, length, moves, lower_bound)
            }
            Some(Answer::Filled { why: Some(why), .. }) if self.json => {
                let fields = r#""solvable":false,"solutions":0,"capped":false,"solution":null"#;
                Reply::of(Exit::No, format!("{{{fields},\"why\":{}", json!(self.console.say(&why))))
            }
            Some(Answer::Unsolvable(why) | Answer::Filled { why: Some(why), .. }) => {
                self.unsolvable(position, why, line, goal_doubt)
            }
            Some(Answer::Filled { solutions, capped, solution: Some(square), moves, .. }) => self
                .filled(solutions, capped, square, length, &moves)
                .unwrap_or_else(|error| self.refusal(&error, json!({}))),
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
        let mut text = if self.json { json_line(&fields) } else { String::new() };
        text.truncate(text.len().saturating_sub("}\n".len()));
        Reply { remark: Some(remark), ..Reply::of(Exit::Bad, text) }
    }

    fn unsolvable(
        &self,
        position: &Position,
        why: Message,
        line: u64,
        goal_doubt: Option<&Error>,
    ) -> Reply {
        if self.json {
            let why = json!(self.console.say(&why));
            return Reply::of(Exit::No, format!("{{\"solvable\":false,\"why\":{why}"));
        }
        let verdict = msg!("cli-unsolvable", why = why);
        // Where answers are drawings, standard output holds drawings and nothing else.
        if self.draws(position) {
            let remark = self.file.locate(&Error::at(verdict, line, None));
            return Reply { remark: Some(remark), ..Reply::of(Exit::No, String::new()) };
        }
        // The doubt is repeated for each board, since a single note would scroll out of sight.
        let doubt = goal_doubt.map(|doubt| format!(" {}", self.console.say(&doubt.message())));
        Reply::of(Exit::No, self.console.say(&verdict) + &doubt.unwrap_or_default() + "\n")
    }

    fn draws(&self, position: &Position) -> bool {
        let is_wanted = matches!(self.formats.moves, None | Some(MoveFormat::Drawing));
        is_wanted && !self.formats.counted && position.is_drawn()
    }

    fn path(&self, position: &Position, length: u64, mut moves: Moves, lower_bound: u64) -> Reply {
        let head = if self.json {
            let optimal = lower_bound == length;
            let is_bound_shown = self.searches.limits.until_proven || !optimal;
            let bound = if is_bound_shown {
                format!(r#""lower_bound":{lower_bound},"#)
            } else {
                String::new()
            };
            format!(r#"{{"solvable":true,"length":{length},"optimal":{optimal},{bound}"moves":["#)
        } else if self.draws(position) {
            let drawing = position.solution_text(&mut moves).unwrap_or_default();
            let end = if drawing.ends_with('\n') { "" } else { "\n" };
            return Reply::of(Exit::Done, drawing + end);
        } else {
            self.heading(position, length, lower_bound) + "\n"
        };
        let mut reply = Reply::of(Exit::Done, head);
        let moves = self.variant.write_moves(position, moves, self.formats);
        if length > MAX_HELD {
            reply.long_list = Some(moves);
        } else if length > 0 || self.json {
            self.write_moves(moves, &mut reply.text).expect("memory takes any text");
        }
        reply
    }

    fn heading(&self, position: &Position, length: u64, lower_bound: u64) -> String {
        if self.formats.counted {
            return length.to_string();
        }
        let (id, end) = match length {
            0 => ("cli-already-solved", "."),
            _ if length == lower_bound => ("cli-shortest", ":"),
            _ => ("cli-not-proven-shortest", ":"),
        };
        let mut heading = msg!(id, length = length);
        if lower_bound < length {
            heading = msg!("cli-with-bound", heading = heading, bound = lower_bound);
        }
        let with_goal = |goal| msg!("cli-with-goal", heading = heading.clone(), goal = goal);
        self.console.say(&position.goal().map_or_else(|| heading.clone(), with_goal)) + end
    }

    fn write_moves(&self, moves: Written, out: &mut impl Write) -> io::Result<()> {
        if !self.json {
            self.formats.join(moves).try_for_each(|piece| out.write_all(piece.as_bytes()))?;
            return out.write_all(b"\n");
        }
        for (index, step) in moves.enumerate() {
            out.write_all(if index > 0 { b"," } else { b"" })?;
            serde_json::to_writer(&mut *out, &step)?;
        }
        out.write_all(b"]")
    }

    fn filled(
        &self,
        solutions: u64,
        capped: bool,
        square: String,
        length: u64,
        moves: &[String],
    ) -> Result<Reply, Error> {
        let square = self.variant.write_position(square, self.formats, Ordinal::ONLY)?;
        let id = if capped { "cli-solutions-capped" } else { "cli-solutions" };
        let heading = say!(self.console, id, count = solutions);
        let text = match self.formats.moves {
            _ if self.json => format!(
                r#"{{"solvable":true,"solutions":{solutions},"capped":{capped},"solution":{}"#,
                json!(square)
            ),
            _ if self.formats.counted => format!("{length}\n{}\n", moves.join(" ")),
            Some(MoveFormat::Standard) => format!("{heading}\n{}\n", moves.join(" ")),
            _ => format!("{heading}\n{square}\n"),
        };
        Ok(Reply::of(Exit::Done, text))
    }

    fn value(&self, value: Value, best: &[String], optimal: bool) -> Reply {
        let text = if self.json {
            let (value, best) = (json!(value), json!(best));
            format!(r#"{{"value":{value},"best":{best},"optimal":{optimal}"#)
        } else {
            value_in_words(value, best, optimal, self.console).join("\n") + "\n"
        };
        Reply::of(Exit::Done, text)
    }

    pub fn print(&self, reply: Reply, out: &mut impl Write, notes: &mut Notes) -> io::Result<()> {
        reply.doubts.iter().for_each(|doubt| notes.say(doubt));
        out.write_all(&reply.text)?;
        if let Some(moves) = reply.long_list {
            self.write_moves(moves, out)?;
        }
        if self.json {
            let doubts = reply.doubts.iter().chain(&reply.goal_doubt);
            let doubts: Vec<_> = doubts.map(|doubt| self.console.say(&doubt.message())).collect();
            if !doubts.is_empty() {
                write!(out, r#","notes":{}"#, json!(doubts))?;
            }
            out.write_all(b"}\n")?;
        }
        if let Some(doubt) = reply.goal_doubt.filter(|_| self.json || reply.exit != Exit::No) {
            out.flush()?;
            notes.say(&doubt);
        }
        if let Some(remark) = reply.remark {
            out.flush()?;
            match reply.exit {
                Exit::Bad => self.console.print_error(&remark),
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
