//! Strategies with one idea each.

use super::agent::{Agent, Clue, Guess, Guesser};
use super::matcher::{HistoryMatcher, MEMORY, Whose};
use crate::engine::rng::Rng;
use crate::games::rps::throw::{Round, Throw};

/// The equilibrium: it neither wins nor loses in the long run.
#[derive(Clone, Debug, Default)]
pub struct Random;

impl Guesser for Random {
    fn learn(&mut self, _: Round) {}

    fn answer(&self) -> Option<Guess> {
        None
    }
}

/// Beats their commonest throw.
#[derive(Clone, Debug, Default)]
pub struct Frequency {
    counts: [u32; 3],
}

impl Frequency {
    fn is_commonest(&self, throw: Throw) -> bool {
        self.counts.iter().all(|&count| count <= self.counts[throw.index()])
    }
}

impl Agent for Frequency {
    fn observe(&mut self, round: Round) {
        self.counts[round.theirs.index()] += 1;
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        let commonest: Vec<Throw> =
            Throw::ALL.into_iter().filter(|&throw| self.is_commonest(throw)).collect();
        commonest[rng.index(commonest.len())].counter()
    }

    fn clue(&self, throw: Throw) -> Clue {
        let level = Throw::ALL.into_iter().all(|throw| self.is_commonest(throw));
        if !level && self.is_commonest(throw.turned(2)) { Clue::Favourite } else { Clue::Chance }
    }
}

/// Finds the longest earlier run like their latest throws, and beats what followed it.
#[derive(Clone, Debug, Default)]
pub struct History {
    matcher: HistoryMatcher,
}

impl Guesser for History {
    fn learn(&mut self, round: Round) {
        self.matcher.observe(round);
    }

    fn answer(&self) -> Option<Guess> {
        let after_match = self.matcher.after_match(Whose::Theirs, MEMORY)?;
        Some(Guess { throw: after_match.theirs.counter(), clue: Clue::Sequence })
    }
}
