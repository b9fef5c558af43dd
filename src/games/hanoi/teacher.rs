//! The solver's way is also the way to learn: start from the largest ring that is out of place.

use super::rules::{Hanoi, Move, Towers};
use super::solver::{pending_moves, third_peg};
use crate::engine::prelude::*;

/// Nobody needs to count a lower tower.
const MIN_COUNTED: usize = 3;

impl Teacher<Self> for Hanoi {
    fn teach(&self, towers: &Towers, _part: Option<&str>, effort: &Effort) -> Hint<Move> {
        self.hint(towers, effort).teaching(technique(&pending_moves(towers).collect::<Vec<_>>()))
    }

    /// The only part is `largest-ring`.
    fn part_status(&self, towers: &Towers, _part: &str) -> Status {
        if towers.settled() > 0 { Status::Won } else { Status::Playing }
    }
}

/// It marks rings, by their numbers from 0.
fn technique(pending: &[(usize, Move)]) -> Technique {
    let ((largest, step), (_, next)) = (pending[0], pending[pending.len() - 1]);
    let is_in_tower =
        |(nth, (ring, its)): &(usize, &(usize, Move))| ring == nth && its.from == next.from;
    let height = pending.iter().rev().enumerate().take_while(is_in_tower).count();
    if height >= MIN_COUNTED {
        let target = pending[pending.len() - height].1.to;
        let name =
            msg!("hanoi-technique-odd-even", count = height, odd = height % 2, target = target);
        return Technique::new(name).marking(vec![height - 1]);
    }
    let id = if pending.len() == 1 { "hanoi-technique-largest" } else { "hanoi-technique-clear" };
    let name = msg!(id, largest = largest + 1, target = step.to, spare = third_peg(step));
    Technique::new(name).marking(vec![largest])
}
