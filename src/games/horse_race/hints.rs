//! Which horse to pick: any on an even track, and otherwise the one whose strengths add up best.

use super::card::{Card, STRETCHES};
use super::rules::{HorseRace, Move, Phase, State};
use crate::engine::prelude::*;

pub fn horse_name(lane: usize) -> Message {
    msg!(format!("horse-race-horse-{}", lane + 1))
}

fn favourite(card: &Card) -> Hint<Move> {
    let [first, second, third] = card.ranking();
    let why = msg!(
        "horse-race-hint-favourite",
        horse = horse_name(first),
        sum = card.along_track(first).map(|strength| strength.to_string()).join(" + "),
        total = card.total(first),
        second = card.total(second),
        third = card.total(third)
    );
    Hint::guess(Move::Pick(first), why)
}

impl Advisor for HorseRace {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        match (seen.phase, &seen.race.card) {
            (Phase::Picking, Some(card)) => favourite(card),
            (Phase::Picking, None) => {
                Hint::guess(Move::Pick(seen.number as usize % 3), msg!("horse-race-hint-pick"))
            }
            (_, Some(_)) => Hint::wait(msg!("horse-race-hint-watch")),
            (_, None) => Hint::wait(msg!("horse-race-hint-wait")),
        }
    }
}

impl Teacher<Self> for HorseRace {
    fn teach(&self, seen: &State, _part: Option<&str>, effort: &Effort) -> Hint<Move> {
        let hint = self.hint(seen, effort);
        if seen.phase != Phase::Picking || seen.race.card.is_none() {
            return hint;
        }
        let technique = Technique::new(msg!("horse-race-technique-add-up"));
        hint.teaching(technique.marking((0..STRETCHES).collect()))
    }
}
