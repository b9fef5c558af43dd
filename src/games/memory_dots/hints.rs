use super::rules::{MemoryDots, Move, Phase, State};
use crate::engine::prelude::*;

impl Advisor for MemoryDots {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match seen.phase {
            Phase::Ready => Hint::exact(Move::Start, msg!("memory-dots-hint-start")),
            Phase::Answering => {
                let name = seen.shown[seen.answered].name();
                let why = msg!(
                    "memory-dots-hint-next",
                    cell = name.to_string(),
                    number = seen.answered + 1
                );
                Hint::exact(Move::Point(name), why)
            }
            _ => Hint::wait(msg!("memory-dots-hint-watch")),
        }
    }
}
