//! The method's next move, in words.

mod method;
#[cfg(test)]
mod tests;

use super::part;
use super::rules::{Move, Rotating, State};
use super::square::{block_name, name_of};
use crate::engine::prelude::*;
use method::Aim;

impl Teacher<Self> for Rotating {
    fn teach(&self, state: &State, _part: Option<&str>, effort: &Effort) -> Hint<Move> {
        let Some(step) = method::next_step(state) else { return self.hint(state, effort) };
        let (name, why) = match step.aim {
            Aim::Carry => ("rotating-technique-carry", "rotating-teach-carry"),
            Aim::LeadAway => ("rotating-technique-lead-away", "rotating-teach-lead-away"),
            Aim::Park => ("rotating-technique-park", "rotating-teach-park"),
            Aim::LineUp => ("rotating-technique-line-up", "rotating-teach-line-up"),
            Aim::TurnIn => ("rotating-technique-turn-in", "rotating-teach-turn-in"),
            Aim::OneBlock => ("rotating-technique-one-block", "rotating-teach-one-block"),
            Aim::Swap => ("rotating-technique-swap", "rotating-teach-before-swap"),
            Aim::Cycle(None) => ("rotating-technique-cycle", "rotating-teach-before-cycle"),
            Aim::Cycle(Some(_)) => ("rotating-technique-cycle", "rotating-teach-cycle"),
        };
        let [one, other] = step.letters.map(name_of);
        let mut why = match step.advised {
            Move::Turn(cell) => msg!(why, block = block_name(state.square, cell - 1)),
            Move::Swap(..) => msg!("rotating-hint-swap"),
        };
        if let Aim::Cycle(Some(done)) = step.aim {
            why = why.with("turn", done + 1);
        }
        let why = why.with("one", one).with("other", other).with("left", step.moves_left);
        let name = msg!(name, one = one, other = other);
        let technique = Technique::new(name.clone()).marking(step.marks);
        Hint::guess(step.advised, why).teaching(technique.in_stage(name, step.moves_left))
    }

    fn part_status(&self, state: &State, part: &str) -> Status {
        let (home, all) = part::progress(Some(part), state.square);
        if home == all { Status::Won } else { Status::Playing }
    }
}
