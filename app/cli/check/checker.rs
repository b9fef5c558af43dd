//! Marks the answers and prints the verdicts, as text or as JSON.

use std::io::Write;

use ihroteka::engine::input::Text;
use ihroteka::engine::marking::{Content, Measure, Skipped};
use ihroteka::engine::notation::Formats;
use ihroteka::{Effort, Error, Mark, Message, Status, Variant, Verdict, say};
use serde::Serialize;
use serde_json::json;

use super::pairing::Start;
use crate::app::batch;
use crate::app::cli::positions::Notes;
use crate::app::console::{Console, Exit, Outcome, Progress, SourceName, json_line, output};
use crate::app::host::Machine;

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

/// What is printed for one position.
struct Reply {
    exit: Exit,
    text: String,
    /// Notes on the position, and notes on the answer.
    notes: [Vec<Error>; 2],
    error: Option<Message>,
}

pub struct Checker<'a> {
    pub variant: Variant,
    pub formats: Formats,
    pub json: bool,
    pub position_file: SourceName,
    pub answer_file: SourceName,
    pub console: &'a Console,
}

impl Checker<'_> {
    pub fn run(&self, tasks: &[(&Start, Text)]) -> Outcome {
        let progress = Progress::spinner(say!(self.console, "cli-progress-solving"));
        let (mut out, mut worst, mut number) = (output(), Exit::Done, 0_u64);
        let mut notes = [&self.position_file, &self.answer_file]
            .map(|file| Notes::new(file.clone(), self.console));
        let reply = |index: u64, machine: &_| self.reply(tasks[index as usize], machine);
        batch::in_order(&Machine::all_cores(), 0..tasks.len() as u64, reply, |replies| {
            progress.suspend(|| {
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
                    reply.error.inspect(|error| self.console.print_error(error));
                    out.write_all(reply.text.as_bytes())?;
                }
                Ok(out.flush()?)
            })
        })?;
        Ok(worst)
    }

    fn reply(&self, (start, answer): (&Start, Text), machine: &Machine) -> Reply {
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
        let effort = Effort::thorough().with_host(machine);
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

pub fn refusal(cause: &Message, verdict: Option<Verdict>, console: &Console) -> String {
    let mut fields = json!({ "error": console.say(cause) });
    if let Some(verdict) = verdict {
        fields["verdict"] = json!(verdict);
    }
    json_line(&fields)
}
