//! What helps a player to get better: reviews, results and their statistics, the daily puzzle.

mod daily;
mod evaluated_move;
mod evaluation;
mod method;
mod mistakes;
mod result;
mod result_lines;
mod result_log;
mod review;
mod reviewer;
mod statistics;

pub use daily::{Daily, Date, Week};
pub use result::{GameResult, LevelResult, Mistake};
pub use result_lines::{Deletion, MAX_LOG_BYTES, MAX_RESULT_LINE, Merger};
pub use result_log::ResultLog;
pub use review::{Measure, Review, ReviewedMove};
pub use reviewer::Reviewer;
pub use statistics::{Figure, ListedResult, Summary, Trend, personal_bests};

pub use super::judgement::Verdict;
use super::text::Texts;
use crate::texts;

pub static TEXTS: Texts = texts!("coach");
