//! Rock, paper, scissors players that learn to predict the other side.
//!
//! ```
//! use ihroteka::solvers::rps::{Predictor, Strategy, Throw};
//!
//! let mut predictor = Predictor::new(Strategy::Iocaine, 7);
//! let mut wins = 0;
//! for theirs in Throw::ALL.into_iter().cycle().take(100) {
//!     let mine = predictor.next_throw();
//!     wins += u32::from(mine == theirs.counter());
//!     predictor.observe(mine, theirs);
//! }
//! assert!(wins > 90);
//! ```

use std::fmt;

use super::strategies::Agent;
pub use super::strategies::Strategy;
use super::throw::Round;
pub use super::throw::Throw;
use crate::engine::rng::Rng;

/// One side of a match. Its throws depend only on its strategy, its seed and the rounds that it
/// has observed, and are those of the game's opponent in a match with that seed.
///
/// Its memory, and the time that a round takes, stay bounded however long the match is.
pub struct Predictor {
    strategy: Strategy,
    agent: Box<dyn Agent>,
    seed: u64,
    rounds: u64,
}

impl Predictor {
    /// A player that has seen no rounds.
    pub fn new(strategy: Strategy, seed: u64) -> Self {
        Self { strategy, agent: strategy.agent(), seed, rounds: 0 }
    }

    /// What to throw in the next round. It stays the same until a round is observed.
    pub fn next_throw(&self) -> Throw {
        // A playthrough draws from the stream of the move's number, and the opponent moves second.
        self.agent.choose(&mut Rng::stream(self.seed, 2 * self.rounds + 2))
    }

    /// Learns from a finished round. `mine` is what this side threw, which need not be what
    /// [`Predictor::next_throw`] advised.
    pub fn observe(&mut self, mine: Throw, theirs: Throw) {
        self.agent.observe(Round { mine, theirs });
        self.rounds += 1;
    }
}

impl fmt::Debug for Predictor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Predictor")
            .field("strategy", &self.strategy)
            .field("rounds", &self.rounds)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::*;
    use crate::games::rps::opponent::Opponent;
    use crate::games::rps::tests::{answer, throws};
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(4))]

        #[test]
        fn it_throws_as_the_games_opponent_does(throws in throws(30), seed: u64) {
            for opponent in Opponent::ALL {
                let Some(strategy) = opponent.strategy() else { continue };
                let variant = crate::find("rps")?.variant(&[("opponent", opponent.name())])?;
                let mut game = crate::Playthrough::new(&variant, seed)?;
                let mut predictor = Predictor::new(strategy, seed);
                for &theirs in &throws {
                    let mine = predictor.next_throw();
                    prop_assert_eq!(answer(&mut game, theirs), mine.to_string());
                    predictor.observe(mine, theirs);
                }
            }
        }
    }
}
