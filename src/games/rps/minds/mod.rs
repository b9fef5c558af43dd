//! The computer's ways of playing.
//!
//! A mind is a pure function of the rounds that it has observed, so it can be rebuilt from a
//! record. Its memory is bounded, and it is never shown the throw that it is answering.

mod champion;
mod iocaine;
mod recall;
mod simple;
#[cfg(test)]
mod tests;

pub use self::champion::Champion;
pub use self::iocaine::Iocaine;
use self::recall::Track;
pub use self::simple::{Frequency, History, Random};
use super::throw::{Round, Throw};
use crate::engine::rng::Rng;

pub trait Mind: Send {
    /// Learns from a finished round, seen from this mind's side.
    fn observe(&mut self, round: Round);

    fn choose(&self, rng: &mut Rng) -> Throw;

    /// What speaks for making `throw` now; [`Clue::Chance`] if nothing does.
    fn clue(&self, throw: Throw) -> Clue;
}

/// A throw, and the kind of predictor behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Guess {
    throw: Throw,
    clue: Clue,
}

/// A mind that has one best guess at a time, or none.
trait Guesser {
    fn learn(&mut self, round: Round);

    fn answer(&self) -> Option<Guess>;
}

impl<G: Guesser + Send> Mind for G {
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

impl From<Track> for Clue {
    fn from(track: Track) -> Self {
        match track {
            Track::Theirs => Self::Sequence,
            Track::Mine => Self::Answer,
            Track::Both => Self::Reaction,
        }
    }
}
