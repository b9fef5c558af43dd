//! Where a game went wrong, move by move.

use serde::{Deserialize, Serialize};

use crate::engine::judgement::Verdict;

/// What a review's chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// Moves to the goal.
    Distance,
    /// 1, 0 or −1: the player's win, draw or loss with best play.
    Value,
    /// A figure of the game's own, which the chart's title names.
    Own,
}

/// One of a person's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Among the person's moves, from 1.
    pub number: u32,
    /// How many moves of both sides came before it: its place on the chart, and where to try again.
    pub index: u32,
    #[serde(rename = "move")]
    pub step: String,
    pub verdict: Verdict,
    /// The moves that it added to the solution.
    pub wasted: u32,
    /// The verdict is proven, and not a good guess.
    pub exact: bool,
    pub better: Option<String>,
    /// The verdict in a few words.
    pub comment: String,
    /// Why the better move is better.
    pub why: Option<String>,
}

impl ReviewedMove {
    pub fn is_mistake(&self) -> bool {
        self.verdict.is_mistake()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    pub game: String,
    /// Every verdict is proven.
    pub exact: bool,
    pub summary: String,
    pub measure: Measure,
    pub chart_title: String,
    /// The deal, then the position after each move of both sides. A dead end has no height.
    pub chart: Vec<Option<i32>>,
    pub moves: Vec<ReviewedMove>,
}
