//! What a level asks for: `AIM-FIRST-LAST`, a few of a game's balls, numbered from 1.

use super::rules::State;
use crate::engine::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Roll the balls, for which the method takes the widest arch.
    Wide,
    /// The same, but a pier loses.
    Streak,
    /// Roll the balls, for which the method takes the narrowest arch.
    Narrow,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub aim: Aim,
    /// The balls before its first, and up to its last.
    pub skipped: i32,
    pub last: i32,
}

impl Part {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split('-');
        let aim = match words.next()? {
            "wide" => Aim::Wide,
            "streak" => Aim::Streak,
            "narrow" => Aim::Narrow,
            _ => return None,
        };
        let mut number = || words.next()?.parse::<u8>().ok().map(i32::from);
        let (skipped, last) = (number()? - 1, number()?);
        (0..last).contains(&skipped).then_some(Self { aim, skipped, last })
    }

    pub fn status(self, state: &State) -> Status {
        let rolled = state.scores.len() as i32;
        if self.aim == Aim::Streak && state.streak() < rolled - self.skipped {
            Status::Lost
        } else if rolled >= self.last {
            Status::Won
        } else {
            Status::Playing
        }
    }
}
