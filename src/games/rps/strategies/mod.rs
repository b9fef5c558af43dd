//! The computer's ways of predicting a throw.

mod agent;
mod champion;
mod iocaine;
mod matcher;
mod quirk;
mod simple;
#[cfg(test)]
mod tests;

pub use self::agent::{Agent, Clue};
use self::champion::Champion;
use self::iocaine::Iocaine;
pub use self::quirk::Quirk;
use self::simple::{Frequency, History, Random};

/// A way to choose throws, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Throws at random, so it neither wins nor loses in the long run.
    Random,
    /// Beats the other side's commonest throw.
    Frequency,
    /// Finds the longest earlier run like the other side's latest throws, and beats what followed.
    History,
    /// After Dan Egnor's Iocaine Powder, which won the first `RoShamBo` competition in 1999.
    Iocaine,
    /// Learns how far to trust some 160 features of the history, among them human habits.
    Champion,
}

impl Strategy {
    /// An agent that has seen no rounds.
    pub(crate) fn agent(self) -> Box<dyn Agent> {
        match self {
            Self::Random => Box::new(Random),
            Self::Frequency => Box::<Frequency>::default(),
            Self::History => Box::<History>::default(),
            Self::Iocaine => Box::<Iocaine>::default(),
            Self::Champion => Box::<Champion>::default(),
        }
    }
}
