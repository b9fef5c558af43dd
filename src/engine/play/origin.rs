//! Where a game came from.

use serde::{Deserialize, Serialize};

use crate::engine::text::Message;
use crate::msg;

/// Games of each origin are saved and added up apart from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Origin {
    /// An ordinary game, on a random deal.
    #[default]
    Dealt,
    Daily,
    /// A share code, or a seed that the player chose.
    Link,
    /// A position that the player gave.
    Own,
    /// A level of a course, or a mistake to retry.
    Lesson,
    /// An opened record. An origin that only a later release knows is read as this.
    #[serde(other)]
    File,
}

impl Origin {
    pub const ALL: [Self; 6] =
        [Self::Dealt, Self::Daily, Self::Link, Self::Own, Self::Lesson, Self::File];

    pub fn id(self) -> &'static str {
        ["dealt", "daily", "link", "own", "lesson", "file"][self as usize]
    }

    /// A few words for it. An ordinary game needs none.
    pub fn label(self) -> Option<Message> {
        (self != Self::Dealt).then(|| msg!("origin", origin = self.id()))
    }
}
