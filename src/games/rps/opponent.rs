//! The values of the setting `opponent`.

use super::strategies::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Random,
    Frequency,
    History,
    Iocaine,
    Champion,
    Robot,
}

impl Opponent {
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Frequency, Self::History, Self::Iocaine, Self::Champion, Self::Robot];
    pub const NAMES: [&str; 6] = ["random", "frequency", "history", "iocaine", "champion", "robot"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The robot cheats, and needs none.
    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Random => Some(Strategy::Random),
            Self::Frequency => Some(Strategy::Frequency),
            Self::History => Some(Strategy::History),
            Self::Iocaine => Some(Strategy::Iocaine),
            Self::Champion => Some(Strategy::Champion),
            Self::Robot => None,
        }
    }
}
