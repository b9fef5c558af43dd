use super::rules::{HorseRace, Move, Phase, State};
use crate::engine::prelude::*;

impl Advisor for HorseRace {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Picking => {
                Hint::guess(Move::Pick(seen.number as usize % 3), msg!("horse-race-hint-pick"))
            }
            _ => Hint::wait(msg!("horse-race-hint-wait")),
        }
    }
}
