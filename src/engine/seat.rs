//! The two sides of a game, and who plays each.

use super::settings::{Setting, Settings};
use super::text::Argument;

/// A side of a game. A game for one has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[self as usize ^ 1]
    }
}

/// Who plays, as the settings `opponent` and `first` say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Alone,
    TwoPeople,
    AgainstComputer {
        /// One of the game's [players](super::game::Duel::players).
        player: &'static str,
        computer_starts: bool,
    },
}

impl Seating {
    /// The value of the setting `opponent` that seats two people.
    pub const HUMAN: &str = "human";

    pub fn of(settings: &Settings) -> Self {
        match settings.listed_value(Setting::OPPONENT.key) {
            None => Self::Alone,
            Some(Self::HUMAN) => Self::TwoPeople,
            Some(player) => {
                let computer_starts = settings.get(Setting::FIRST.key) == Some("computer");
                Self::AgainstComputer { player, computer_starts }
            }
        }
    }

    pub fn computer_starts(self) -> bool {
        matches!(self, Self::AgainstComputer { computer_starts: true, .. })
    }
}

/// What a seat is to whoever is looking. Messages choose their wording by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    You,
    Computer,
    /// One of two people who share the screen.
    Person(Seat),
}

impl From<Role> for Argument {
    fn from(role: Role) -> Self {
        Self::from(match role {
            Role::You => "you",
            Role::Computer => "computer",
            Role::Person(Seat::First) => "first",
            Role::Person(Seat::Second) => "second",
        })
    }
}
