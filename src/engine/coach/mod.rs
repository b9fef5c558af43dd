//! What helps a player to get better: reviews, results and their statistics, the daily puzzle.

mod daily;
mod evaluation;
mod result;
mod result_lines;
mod result_log;
mod review;
mod statistics;

pub use daily::{Daily, Date, Week};
pub use result::GameResult;
pub use result_lines::{Deletion, MAX_LOG_BYTES, MAX_RESULT_LINE, Merger};
pub use result_log::ResultLog;
pub use review::{Measure, Review, ReviewedMove, Reviewer, Verdict};
pub use statistics::{Figure, ListedResult, Summary, Trend, personal_bests};

use super::text::Texts;
use crate::texts;

pub static TEXTS: Texts = texts!("coach");
