//! The values of the setting `opponent`.

use super::strategies::{Agent, Quirk, Strategy};
use crate::engine::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Random,
    Quirky(Quirk),
    Frequency,
    Iocaine,
    History,
    Champion,
    Robot,
}

impl Opponent {
    /// Those that learn are in their order of strength against people.
    pub const ALL: [Self; 12] = [
        Self::Random,
        Self::Quirky(Quirk::Same),
        Self::Quirky(Quirk::Cycle),
        Self::Quirky(Quirk::Copy),
        Self::Quirky(Quirk::BeatLast),
        Self::Quirky(Quirk::WinStay),
        Self::Quirky(Quirk::Favourite),
        Self::Frequency,
        Self::Iocaine,
        Self::History,
        Self::Champion,
        Self::Robot,
    ];
    pub const NAMES: [&str; 12] = [
        "random",
        "same",
        "cycle",
        "copy",
        "beat-last",
        "win-stay",
        "favourite",
        "frequency",
        "iocaine",
        "history",
        "champion",
        "robot",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[Self::ALL.iter().position(|it| *it == self).unwrap_or_default()]
    }

    /// The technique that names its habit, if it has one that a person can spot.
    pub fn habit(self) -> Message {
        Message::new(format!("rps-technique-{}", self.name()))
    }

    /// Whether it studies the other side's habits.
    pub fn learns(self) -> bool {
        self != Self::Random && self.strategy().is_some()
    }

    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Random => Some(Strategy::Random),
            Self::Frequency => Some(Strategy::Frequency),
            Self::History => Some(Strategy::History),
            Self::Iocaine => Some(Strategy::Iocaine),
            Self::Champion => Some(Strategy::Champion),
            Self::Quirky(_) | Self::Robot => None,
        }
    }

    /// The robot cheats, and needs none.
    pub fn agent(self) -> Option<Box<dyn Agent>> {
        match self {
            Self::Quirky(quirk) => Some(quirk.agent()),
            _ => self.strategy().map(Strategy::agent),
        }
    }
}
