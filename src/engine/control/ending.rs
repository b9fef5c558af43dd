//! What is said when a game has ended.

use serde::Serialize;

use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::play::{Par, Playthrough};
use crate::engine::scene::View;
use crate::engine::task::{LevelPar, Task};
use crate::engine::text::clock_text;
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ending {
    pub status: Status,
    pub title: String,
    pub lines: Vec<String>,
    /// In a lesson, from 0 to 3.
    pub stars: Option<u8>,
    /// Its buttons may act. Until then, a tap was meant for the game.
    pub ready: bool,
}

pub(super) fn seconds_played(playthrough: &Playthrough) -> u64 {
    playthrough.attempt().clock() / u64::from(TICKS_PER_SECOND)
}

impl Ending {
    pub(super) fn of(playthrough: &Playthrough, par: Option<Par>, view: &View) -> Self {
        if let Some(task) = playthrough.task() {
            return Self::of_lesson(playthrough, task, view);
        }
        let (mut status, seat) = (playthrough.status(), playthrough.attempt().seat());
        let capabilities = playthrough.variant().capabilities();
        let title = match status {
            Status::Won | Status::Lost if view.seat.is_none() => {
                let winner = if status == Status::Won { seat } else { seat.other() };
                // One of the two people has won, so it is a happy ending either way.
                status = Status::Won;
                say!(view, "ending-winner", name = view.name_of(winner))
            }
            Status::Won if capabilities.puzzle() => say!(view, "ending-solved"),
            Status::Lost if capabilities.puzzle() => say!(view, "ending-stuck"),
            Status::Won => say!(view, "ending-won"),
            Status::Lost => say!(view, "ending-lost"),
            Status::Drawn => say!(view, "ending-drawn"),
            Status::Over | Status::Playing => match playthrough.position().scene(view).triumph {
                Some(triumph) => {
                    status = Status::Won;
                    triumph
                }
                None => say!(view, "ending-over"),
            },
        };
        let (moves, time) =
            (u64::from(playthrough.moves()), clock_text(seconds_played(playthrough)));
        // A score is one side's, so two people at one screen are shown none.
        let mut lines = Vec::from_iter(match playthrough.score().filter(|_| view.seat.is_some()) {
            Some(score) => Some(say!(view, "ending-score", score = score, time = time)),
            // One choice and a wait are no feat to report.
            None if capabilities.real_time() && moves == 1 => None,
            None => Some(say!(view, "ending-moves", moves = moves, time = time)),
        });
        if let (Status::Won, Some(Par { moves: shortest, proven: true })) = (status, par) {
            lines.push(match moves.saturating_sub(shortest) {
                0 => say!(view, "ending-at-par"),
                extra => say!(view, "ending-over-par", extra = extra, par = shortest),
            });
        }
        if playthrough.is_assisted() {
            lines.push(say!(view, "ending-assisted"));
        }
        Self { status, title, lines, stars: None, ready: true }
    }

    /// Says what was missed: the goal, or else each star.
    fn of_lesson(game: &Playthrough, task: &Task, view: &View) -> Self {
        let (status, goal) = (game.status(), &task.goal);
        let mut lines = Vec::new();
        if status == Status::Won {
            lines.extend(match task.par {
                par if par.is_met(game.moves(), game.score()) => None,
                LevelPar::Moves(par) => Some(say!(view, "course-missed-moves", par = par)),
                LevelPar::Score(par) => Some(say!(view, "course-missed-score", par = par)),
            });
            lines.extend(game.is_assisted().then(|| say!(view, "course-helped")));
        } else if !goal.moves.is_empty() {
            lines.push(say!(view, "course-goal-move"));
        } else if let Some(least) = goal.score.filter(|least| game.score() < Some(*least)) {
            lines.push(say!(view, "course-goal-score", least = least));
        } else if let Some(most) = goal.within.filter(|most| game.moves() >= *most) {
            lines.push(say!(view, "course-goal-within", most = most));
        }
        let title = say!(view, if status == Status::Won { "course-won" } else { "course-lost" });
        Self { status, title, lines, stars: game.stars(), ready: true }
    }
}
