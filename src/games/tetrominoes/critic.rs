//! Judges each piece by where it locks, against the place that the method would have chosen.

use super::hints::{Rating, best_reachable, drift, dropping};
use super::part::Aim;
use super::piece::Tetromino;
use super::rules::{Falling, Move, State, Tetrominoes};
use super::teacher::rate;
use crate::engine::prelude::*;

/// A piece that raises the pile is a mistake only if its place also scores this much less.
const TOWER_LOSS: i32 = 20;
/// Only a piece in the way of the next one loses this much.
const BLOCKING_LOSS: i32 = 500;

impl Critic<Self> for Tetrominoes {
    fn judge(
        &self,
        seen: &State,
        &step: &Move,
        next: &State,
        _effort: &Effort,
    ) -> Option<Judgement<Move>> {
        if next.placed == seen.placed {
            return None;
        }
        // No other move came before the lock, so the piece went straight down from this one.
        let (well, mut moved) = (&seen.well, seen.clone());
        match step {
            Move::Drop => {}
            Move::Hold if seen.held.is_none() && seen.next.is_empty() => return None,
            _ => self.apply(&mut moved, &step, &mut Vec::new()).ok()?,
        }
        let entering = Tetromino::entering(moved.falling.piece.kind);
        if !well.fits(entering) || !well.fits(moved.falling.piece) {
            return None;
        }
        let rating: Rating = &|well, piece, is_spin| rate(Aim::Rows, well, piece, is_spin);
        let own = dropping(well, &moved.falling, rating).evaluation;
        let plan = best_reachable(well, &Falling::new(entering), drift(self, seen), rating);
        let (taught, height) = (plan.evaluation, well.height());
        let loss = taught.score - own.score;
        let is_tower = own.well.height() >= height + 2 && taught.well.height() <= height;
        let (verdict, comment) = if loss >= BLOCKING_LOSS {
            (Verdict::Losing, "blocks")
        } else if own.new_holes > 0 && taught.new_holes <= 0 && loss > 0 {
            (Verdict::Wasteful, "hole")
        } else if is_tower && loss >= TOWER_LOSS {
            (Verdict::Wasteful, "tower")
        } else if own.new_holes > 0 {
            (Verdict::Moot, "awkward")
        } else if loss <= 0 {
            (Verdict::Best, "good")
        } else {
            (Verdict::Moot, "sound")
        };
        let mut judgement = Judgement::new(verdict, msg!(format!("tetrominoes-review-{comment}")));
        if verdict.is_mistake() {
            // A piece that came from hold is reached only by swapping again.
            let better = if moved.falling.swapped {
                (Move::Hold, msg!("tetrominoes-after-swap", place = plan.place()))
            } else {
                (plan.first, plan.place())
            };
            (judgement.loss, judgement.better) = (loss as u32, Some(better));
        }
        Some(judgement)
    }

    fn height(&self, seen: &State, _seat: Seat) -> Option<i32> {
        Some(seen.well.height())
    }
}
