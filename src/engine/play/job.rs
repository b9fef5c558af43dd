//! Searches that a front end runs on another thread or in a web worker.

use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::engine::answer::Answer;
use crate::engine::effort::Effort;
use crate::engine::hint::Hint;
use crate::engine::position::{Computer, Position};
use crate::engine::rng::Rng;
use crate::engine::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Question {
    Hint,
    /// A hint by the method that a person would use.
    Teach,
    /// The computer's move.
    Reply,
    /// The fewest moves that solve the deal.
    Par,
}

/// A question for a thread or worker. Its `stamp` changes with the position, so that an answer
/// that comes too late can be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Request {
    pub question: Question,
    pub stamp: u32,
}

/// The length of a solution of the deal: the shortest, if `proven`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Par {
    pub moves: u64,
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum JobResult {
    Hint(Hint),
    Reply(Option<String>),
    Par(Option<Par>),
    /// There is no par, for this reason.
    Unsolvable(Message),
}

/// The computer player, shared with each job so that it keeps its tables between moves.
pub(super) type SharedComputer = Arc<Mutex<Option<Computer>>>;

/// A question with all that is needed to answer it.
pub struct Job {
    pub(super) question: Question,
    pub(super) position: Position,
    pub(super) computer: SharedComputer,
    pub(super) rng: Rng,
}

impl Job {
    pub fn run(mut self, effort: &Effort) -> JobResult {
        match self.question {
            Question::Hint => JobResult::Hint(self.position.hint(effort)),
            Question::Teach => JobResult::Hint(self.position.teach(effort)),
            Question::Reply => {
                let mut computer = self.computer.lock().unwrap_or_else(PoisonError::into_inner);
                JobResult::Reply(
                    computer
                        .as_mut()
                        .and_then(|it| it.choose(&self.position, &mut self.rng, effort)),
                )
            }
            Question::Par => match self.position.solve(effort) {
                Some(Answer::Unsolvable(why) | Answer::Filled { why: Some(why), .. }) => {
                    JobResult::Unsolvable(why)
                }
                answer => JobResult::Par(
                    answer.and_then(|it| Some(Par { moves: it.length()?, proven: it.is_proven() })),
                ),
            },
        }
    }
}
