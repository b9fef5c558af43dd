//! Watch, name the habit and beat it; where none shows, have none yourself.
//!
//! A marked cell is a throw in the history: twice its age in rounds, plus its seat.

use super::opponent::Opponent;
use super::players::{chance_after, recent_rounds};
use super::reading::Reading;
use super::rules::{Match, Rps};
use super::strategies::Quirk;
use super::throw::Throw;
use crate::engine::prelude::*;

/// No habit can show in fewer rounds.
const WATCHED: usize = 3;
/// How many of the latest rounds the history shows on every screen.
const SHOWN: usize = 8;

fn name(throw: Throw) -> Message {
    msg!("rps-throw", throw = throw.key())
}

/// The answer to a habit, with the habit's name.
pub fn answer_to(reading: &Reading, seen: &Match) -> Hint<Throw> {
    let (own, throw) = (seen.to_move(), reading.answer());
    let throws_of = |seat: Seat, ages: std::ops::Range<usize>| {
        ages.filter(|age| *age < seen.log.len()).map(move |age| 2 * age + seat as usize)
    };
    let (mine, theirs) = match reading.like {
        Opponent::Quirky(Quirk::Copy | Quirk::BeatLast) => (0..2, 0..1),
        Opponent::Quirky(Quirk::WinStay) => (0..1, 0..1),
        Opponent::Frequency | Opponent::History => (0..SHOWN, 0..0),
        _ => (0..0, 0..SHOWN),
    };
    let cells = throws_of(own, mine).chain(throws_of(own.other(), theirs)).collect();
    let id = if reading.expected.len() == 1 { "rps-teach-expected" } else { "rps-teach-safe" };
    Hint::guess(throw, msg!(id, name = name(throw), throw = throw.key()))
        .teaching(Technique::new(reading.like.habit()).marking(cells))
}

impl Teacher<Self> for Rps {
    fn teach(&self, seen: &Match, _part: Option<&str>, effort: &Effort) -> Hint<Throw> {
        // Its label says that it cheats, so this is no secret.
        if self.opponent == Opponent::Robot {
            return self.hint(seen, effort).teaching(Technique::new(msg!("rps-technique-robot")));
        }
        let rounds = recent_rounds(seen);
        if let Some(reading) = Reading::of(&rounds) {
            return answer_to(&reading, seen);
        }
        if rounds.len() < WATCHED {
            let throw = rounds.last().map_or(Throw::Paper, |last| last.theirs.counter());
            let why = msg!("rps-teach-beats", name = name(throw), throw = throw.key());
            let cells = rounds.last().map(|_| seen.to_move().other() as usize).into_iter();
            return Hint::guess(throw, why.with("seen", rounds.len()))
                .teaching(Technique::new(msg!("rps-technique-beats")).marking(cells.collect()));
        }
        let throw = Throw::random(&mut chance_after(seen));
        Hint::guess(throw, msg!("rps-hint-chance", throw = name(throw)))
            .teaching(Technique::new(msg!("rps-technique-chance")))
    }
}
