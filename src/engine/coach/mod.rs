//! What helps a player to get better: reviews, results and their statistics, the daily puzzle.

mod daily;
mod evaluation;
mod result;
mod result_log;
mod review;
mod statistics;

pub use daily::{Daily, Date, Week};
pub use result::GameResult;
pub use result_log::{MAX_LOG_BYTES, ResultLog};
pub use review::{Measure, Review, ReviewedMove, Reviewer, Verdict};
pub use statistics::{Figure, Summary, Trend, personal_bests};

use super::text::Texts;
use crate::texts;

pub static TEXTS: Texts = texts!("coach");
