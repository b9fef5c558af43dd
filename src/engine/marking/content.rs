//! The kinds of answer.

use super::replay::Replay;
use crate::engine::answer::Value;
use crate::engine::error::Error;

/// What an answer turned out to be.
#[derive(Clone, Debug)]
pub enum Content {
    Moves(Replay),
    NoSolution,
    /// The result of a game for two, and the moves that are said to keep it.
    Value(Value, Vec<String>),
    /// A completed square that no moves lead to, since it is not this puzzle's.
    OtherPuzzle(Error),
    Unreadable(Error),
}
