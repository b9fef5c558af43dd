//! A game being played: its history, its clock, the computer's turn, and its record.

mod attempt;
mod job;
mod lines;
mod origin;
mod playthrough;
mod record;
mod report;
mod share;

pub use attempt::{Attempt, MAX_MOVES, MAX_TICKS, Step};
pub use job::{Job, JobResult, Par, Question, Request};
pub use lines::read_ticks;
pub use origin::Origin;
pub use playthrough::Playthrough;
pub use record::{Finder, MAX_RECORD, RecordError};
pub use report::{HintReport, Report};
pub use share::MAX_CODE;
