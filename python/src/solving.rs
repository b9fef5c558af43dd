//! Solves a batch as `ihroteka solve` does, with its threads, stored tables and time limits.

use std::sync::Arc;

use ihroteka::app::{Machine, Progress, SearchLimits, Searches, in_order};
use ihroteka::engine::input::Ordinal;
use ihroteka::engine::notation::Formats;
use ihroteka::engine::play::MAX_MOVES;
use ihroteka::engine::resources::MAX_THREADS;
use ihroteka::{Answer, Error, Message, Position, Variant, msg};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::background;
use crate::errors::{bad_argument, message_of, number_in, setting_exception, warn};
use crate::language::{console, say};

pub struct Problem {
    pub variant: Variant,
    pub position: Position,
    pub formats: Formats,
}

pub fn limits(prove: bool, seconds: Option<f64>) -> PyResult<SearchLimits> {
    let (least, most) = (SearchLimits::MIN_SECONDS, SearchLimits::MAX_SECONDS);
    if seconds.is_some_and(|it| !(least..=most).contains(&it)) {
        let cause = msg!("cli-not-seconds", least = least.to_string(), most = most.to_string());
        return Err(bad_argument("time_limit", cause));
    }
    Ok(SearchLimits::new(prove, seconds))
}

pub fn machine(threads: Option<i128>) -> PyResult<Machine> {
    let Some(threads) = threads else { return Ok(Machine::all_cores()) };
    Ok(Machine::with_threads(number_in("threads", threads, 1, MAX_THREADS as u64)? as usize))
}

/// The fields of each problem's `Solution`.
pub fn solve(
    py: Python,
    problems: Arc<[Problem]>,
    limits: SearchLimits,
    machine: Machine,
) -> PyResult<Vec<Value>> {
    if let Some(problem) = problems.iter().find(|it| !it.variant.capabilities().solvable) {
        let game = problem.variant.entry().id();
        return Err(setting_exception(msg!("python-no-solver", game = game)));
    }
    let (solutions, notes) = background::run(py, move |cancel, _| {
        let (progress, console) = (Progress::hidden(), console());
        let searches = Searches::new(limits, &progress, &console).cancelled_by(cancel.clone());
        let work = |index: u64, machine: &Machine| {
            let problem = &problems[index as usize];
            let (answer, listed) = searches.solve(&problem.position, index, machine);
            if let Some(search) = listed {
                searches.forget(search);
            }
            let (fields, note) = problem.fields(answer.unwrap_or(Answer::Unknown));
            let doubt = problem.variant.doubt_goal(&problem.position);
            (fields, note.or(doubt.as_ref().map(message_of)))
        };
        let (mut solutions, mut notes) = (Vec::new(), Vec::<(usize, Message)>::new());
        let keep = |solved: Vec<(Value, Option<Message>)>| {
            for (fields, note) in solved {
                solutions.push(fields);
                let is_new = |note: &Message| notes.iter().all(|(_, known)| known != note);
                notes.extend(note.filter(is_new).map(|note| (solutions.len(), note)));
            }
            if cancel.is_cancelled() { Err(msg!("cli-out-of-time").into()) } else { Ok(()) }
        };
        // It fails only once it is cancelled, and then nobody waits for it.
        let _ = searches.supervise(|| in_order(&machine, 0..problems.len() as u64, work, keep));
        (solutions, notes)
    })?;
    for (number, note) in notes {
        let in_batch = msg!("python-first-in-item", number = number, cause = note.clone());
        warn(py, if solutions.len() > 1 { &in_batch } else { &note })?;
    }
    Ok(solutions)
}

impl Problem {
    /// The fields of its `Solution`, and a note if that is too long to list.
    fn fields(&self, answer: Answer) -> (Value, Option<Message>) {
        let (mut note, length) = (None, answer.length());
        let mut fields = match answer {
            Answer::Path { length, moves, optimal, lower_bound, .. } => {
                let is_listed = length <= MAX_MOVES as u64;
                note = (!is_listed)
                    .then(|| msg!("cli-too-long-to-list", length = length, most = MAX_MOVES));
                let standard: Vec<_> = moves.take_while(|_| is_listed).collect();
                let (moves, standard) = if self.formats.moves.is_some() {
                    let steps = standard.iter().cloned();
                    let written = self.variant.write_moves(&self.position, steps, self.formats);
                    (written.collect(), Some(standard))
                } else {
                    (standard, None)
                };
                json!({
                    "solvable": true, "optimal": optimal, "lower_bound": lower_bound,
                    "_standard_moves": standard, "moves": moves,
                    "why": note.as_ref().map(say),
                })
            }
            Answer::Filled { solutions, capped, solution, moves, why, .. } => json!({
                "solvable": solutions > 0, "optimal": solutions > 0, "moves": moves,
                "solutions": solutions, "capped": capped, "why": why.as_ref().map(say),
                "solution": solution.and_then(|square| self.write(square).ok()),
            }),
            Answer::Value { value, best, optimal, .. } => {
                json!({ "value": value, "best": best, "optimal": optimal })
            }
            Answer::Unsolvable(why) => json!({ "solvable": false, "why": say(&why) }),
            _ => json!({ "why": say(&msg!("python-no-answer")) }),
        };
        fields["length"] = json!(length);
        (fields, note)
    }

    fn write(&self, position: String) -> Result<String, Error> {
        self.variant.write_position(position, self.formats, Ordinal::ONLY)
    }
}
