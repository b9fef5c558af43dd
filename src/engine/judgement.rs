//! What a review says of one move.

use serde::{Deserialize, Serialize};

use super::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Best,
    /// It makes the solution longer, or gives up some of the score.
    Wasteful,
    /// It leads to a dead end, or gives away a win or a draw.
    Losing,
    /// Neither best nor a mistake: nothing was left to lose, it was sound enough, or nobody can tell.
    Moot,
}

impl Verdict {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Wasteful | Self::Losing)
    }

    /// As in notes to a game of chess.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Wasteful => "?",
            Self::Losing => "??",
            Self::Best | Self::Moot => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement<M = String> {
    pub verdict: Verdict,
    /// The verdict in a few words. A guess is worded as one.
    pub comment: Message,
    /// The verdict is proven.
    pub exact: bool,
    /// What it cost, in the game's own unit. It ranks the mistakes.
    pub loss: u32,
    /// For a mistake: a better move, and why it is better.
    pub better: Option<(M, Message)>,
    /// For a mistake that is worth a second try: every move that would be none.
    pub good: Vec<M>,
}

impl<M> Judgement<M> {
    /// An unproven verdict, with no loss and no better move.
    pub fn new(verdict: Verdict, comment: Message) -> Self {
        Self { verdict, comment, exact: false, loss: 0, better: None, good: Vec::new() }
    }
}

impl<M: ToString> Judgement<M> {
    pub(crate) fn into_text(self) -> Judgement {
        let Self { verdict, comment, exact, loss, better, good } = self;
        let better = better.map(|(step, why)| (step.to_string(), why));
        let good = good.iter().map(M::to_string).collect();
        Judgement { verdict, comment, exact, loss, better, good }
    }
}
