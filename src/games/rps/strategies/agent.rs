//! What every strategy implements.

use super::matcher::Whose;
use crate::engine::rng::Rng;
use crate::games::rps::throw::{Round, Throw};

/// Its state is a pure function of the rounds that it has observed, so it can be rebuilt from a
/// record. Its memory is bounded, and it is never shown the throw that it is answering.
pub trait Agent: Send + Sync {
    /// Learns from a finished round, seen from this agent's side.
    fn observe(&mut self, round: Round);

    fn choose(&self, rng: &mut Rng) -> Throw;

    /// The reason to make `throw` now, or [`Clue::Chance`] if there is none.
    fn clue(&self, throw: Throw) -> Clue;
}

/// A throw, and the kind of predictor behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub throw: Throw,
    pub clue: Clue,
}

/// An agent that has one best guess at a time, or none.
pub trait Guesser {
    fn learn(&mut self, round: Round);

    fn answer(&self) -> Option<Guess>;
}

impl<G: Guesser + Send + Sync> Agent for G {
    fn observe(&mut self, round: Round) {
        self.learn(round);
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        self.answer().map_or_else(|| Throw::random(rng), |guess| guess.throw)
    }

    fn clue(&self, throw: Throw) -> Clue {
        self.answer().filter(|guess| guess.throw == throw).map_or(Clue::Chance, |guess| guess.clue)
    }
}

/// What a prediction of the other side's throw rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Chance,
    /// How often they make each throw.
    Favourite,
    /// Their own latest throws.
    Sequence,
    /// Our latest throws.
    Answer,
    /// The latest rounds, with their wins and losses.
    Reaction,
    /// The number of the round.
    Rhythm,
    /// What they would expect of us.
    SecondGuess,
}

impl Clue {
    /// From the simplest to the subtlest.
    pub const ALL: [Self; 7] = [
        Self::Chance,
        Self::Favourite,
        Self::Sequence,
        Self::Answer,
        Self::Reaction,
        Self::Rhythm,
        Self::SecondGuess,
    ];

    /// A selector for messages.
    pub fn key(self) -> &'static str {
        ["chance", "favourite", "sequence", "answer", "reaction", "rhythm", "second-guess"]
            [self as usize]
    }
}

impl From<Whose> for Clue {
    fn from(whose: Whose) -> Self {
        match whose {
            Whose::Theirs => Self::Sequence,
            Whose::Mine => Self::Answer,
            Whose::Both => Self::Reaction,
        }
    }
}
