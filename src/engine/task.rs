//! What a level asks of the player, and how many stars an attempt earns.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::erased::{AnyState, Played};
use super::game::Status;
use super::seat::Seat;

/// With nothing set, the goal is to win or, in a game that only keeps score, to finish.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goal {
    /// Ends the level in place of the game's own end. The game's `Teacher` knows what it means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<String>,
    /// The least score at the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// The most moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<u32>,
    /// A draw is enough.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub draw: bool,
    /// The first move ends the level, and must be one of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
}

/// The most moves, or the least score, that earns a level's second star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelPar {
    Moves(u32),
    Score(i64),
}

impl LevelPar {
    pub fn is_met(self, moves: u32, score: Option<i64>) -> bool {
        match self {
            Self::Moves(most) => moves <= most,
            Self::Score(least) => score >= Some(least),
        }
    }
}

/// All of a level that its record holds, so that the record replays without the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub id: String,
    pub goal: Goal,
    pub par: LevelPar,
}

/// A task, and what the player has done towards it.
#[derive(Clone)]
pub(super) struct TaskState {
    pub task: Arc<Task>,
    seat: Seat,
    moves: u32,
    is_last_move_listed: bool,
}

impl TaskState {
    pub fn new(task: Task, seat: Seat) -> Self {
        Self { task: Arc::new(task), seat, moves: 0, is_last_move_listed: false }
    }

    pub fn count(&mut self, mover: Seat, played: &Played) {
        if played.counts && mover == self.seat {
            self.moves += 1;
            self.is_last_move_listed = self.task.goal.moves.contains(&played.text);
        }
    }

    /// Told for the first seat, like a game's own status.
    pub fn status(&self, state: &dyn AnyState) -> Status {
        match self.is_met(state) {
            Some(true) => Status::won_by(self.seat),
            Some(false) => Status::won_by(self.seat.other()),
            None => Status::Playing,
        }
    }

    /// `None` while it is undecided.
    fn is_met(&self, state: &dyn AnyState) -> Option<bool> {
        let (goal, own) = (&self.task.goal, state.status().for_seat(self.seat));
        if !goal.moves.is_empty() && self.moves > 0 {
            return Some(self.is_last_move_listed);
        }
        let has_score = goal.score.map(|least| state.score(self.seat) >= Some(least));
        match (goal.part.as_ref().map(|part| state.part_status(part)), own) {
            (Some(Status::Won), _) => Some(has_score != Some(false)),
            (Some(Status::Playing) | None, Status::Playing) => {
                // The reply to the last move may still end the game.
                let is_out_of_moves = goal.within.is_some_and(|most| self.moves >= most);
                (is_out_of_moves && state.to_move() == self.seat).then_some(false)
            }
            (Some(_), _) => Some(false),
            (None, Status::Drawn) => has_score.or(Some(goal.draw)),
            (None, _) => has_score.or(Some(own != Status::Lost)),
        }
    }
}
