//! Throws and rounds.

use std::cmp::Ordering;
use std::fmt;

use crate::engine::rng::Rng;

/// Each throw beats the one before it, and rock beats scissors. They display as `R`, `P` and `S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    /// Rock, paper and scissors, in that order.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub(crate) fn random(rng: &mut Rng) -> Self {
        Self::ALL[rng.index(3)]
    }

    /// A letter or a name, in lower case. The Ukrainian ones are for those who type in Cyrillic.
    pub(crate) fn read(text: &str) -> Option<Self> {
        match text {
            "r" | "rock" | "к" | "камінь" => Some(Self::Rock),
            "p" | "paper" | "п" | "папір" => Some(Self::Paper),
            "s" | "scissors" | "н" | "ножиці" => Some(Self::Scissors),
            _ => None,
        }
    }

    /// A selector for messages.
    pub(crate) fn key(self) -> &'static str {
        ["rock", "paper", "scissors"][self.index()]
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The throw `steps` further round the circle rock, paper, scissors.
    pub(crate) fn turned(self, steps: usize) -> Self {
        Self::ALL[(self.index() + steps) % 3]
    }

    /// How many steps round the circle lead from `other` to this throw.
    pub(crate) fn steps_from(self, other: Self) -> usize {
        (3 + self.index() - other.index()) % 3
    }

    /// The throw that beats this one.
    pub fn counter(self) -> Self {
        self.turned(1)
    }

    /// 1 for a win, 0 for a tie, -1 for a loss.
    pub(crate) fn payoff(self, other: Self) -> i32 {
        [0, 1, -1][self.steps_from(other)]
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["R", "P", "S"][self.index()])
    }
}

/// A finished round, from one player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub mine: Throw,
    pub theirs: Throw,
}

impl Round {
    /// The same round from the other side.
    pub fn flipped(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    /// `Greater` when this side won.
    pub fn result(self) -> Ordering {
        self.mine.payoff(self.theirs).cmp(&0)
    }
}
