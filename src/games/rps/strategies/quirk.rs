//! Opponents with one habit each, for a beginner to spot.

use super::agent::{Agent, Clue};
use crate::engine::rng::Rng;
use crate::games::rps::throw::{Round, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// Repeats its first throw.
    Same,
    /// Goes round rock, paper, scissors.
    Cycle,
    /// Throws the other side's last throw.
    Copy,
    /// Throws what beats the other side's last throw.
    BeatLast,
    /// Changes its throw after a loss, and only then.
    WinStay,
    /// Repeats its first throw in two rounds out of three.
    Favourite,
}

impl Quirk {
    pub fn agent(self) -> Box<dyn Agent> {
        Box::new(Quirky { quirk: self, recalled: None })
    }
}

struct Quirky {
    quirk: Quirk,
    /// The last round or, for a favourite, the first.
    recalled: Option<Round>,
}

impl Quirky {
    fn fits(&self, throw: Throw) -> bool {
        self.recalled.is_some_and(|round| match self.quirk {
            Quirk::Same | Quirk::Favourite => throw == round.mine,
            Quirk::Cycle => throw == round.mine.counter(),
            Quirk::Copy => throw == round.theirs,
            Quirk::BeatLast => throw == round.theirs.counter(),
            Quirk::WinStay => (throw == round.mine) != round.result().is_lt(),
        })
    }
}

impl Agent for Quirky {
    fn observe(&mut self, round: Round) {
        if self.quirk != Quirk::Favourite || self.recalled.is_none() {
            self.recalled = Some(round);
        }
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        let fitting: Vec<Throw> = Throw::ALL.into_iter().filter(|it| self.fits(*it)).collect();
        let strays = self.quirk == Quirk::Favourite && rng.chance(1, 2);
        rng.pick(&fitting).copied().filter(|_| !strays).unwrap_or_else(|| Throw::random(rng))
    }

    fn clue(&self, throw: Throw) -> Clue {
        if self.fits(throw) { Clue::Reaction } else { Clue::Chance }
    }
}
