//! A game being played: its history, its clock, the computer's turn, and its record.

mod attempt;
mod dialogue;
mod job;
mod playthrough;
mod record;
mod report;
mod share;

pub use attempt::{Attempt, MOST_MOVES, MOST_TICKS, Step};
pub use dialogue::read_ticks;
pub use job::{Finding, Job, Par, Question};
pub use playthrough::Playthrough;
pub use record::{Finder, LARGEST_RECORD, RecordError};
pub use report::{HintReport, Report};
pub use share::LONGEST_CODE;
