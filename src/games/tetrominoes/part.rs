//! What a level asks for: `AIM-COUNT`, or `AIM-COUNT-in-PIECES` where the pieces are limited.

use super::rules::State;
use super::scoring::Spin;
use super::well::{ROWS, WIDTH};
use crate::engine::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Clear so many rows.
    Rows,
    /// Place so many pieces without ever leaving a hole.
    Clean,
    /// Clear all the grey rows, of which there were so many.
    Dig,
    /// Clear so many rows with one piece.
    Burst,
    /// Clear so many rows with one T-spin.
    Spin,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub aim: Aim,
    pub count: i32,
    pub pieces: Option<i32>,
}

impl Part {
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split('-');
        let aim = match words.next()? {
            "rows" => Aim::Rows,
            "clean" => Aim::Clean,
            "dig" => Aim::Dig,
            "burst" => Aim::Burst,
            "spin" => Aim::Spin,
            _ => return None,
        };
        let number = |word: Option<&str>| word?.parse::<u8>().ok().map(i32::from);
        Some(Self { aim, count: number(words.next())?, pieces: number(words.nth(1)) })
    }

    /// How much of the count is done.
    pub fn done(self, state: &State) -> i32 {
        let has_grey = |row: &usize| {
            let is_grey =
                |x: usize| state.well.0[*row] >> x & 1 == 1 && state.kinds[*row][x].is_none();
            (0..WIDTH as usize).any(is_grey)
        };
        let at_once = state.latest_clear.map(|clear| clear.result).filter(|result| {
            result.rows >= self.count && (self.aim == Aim::Burst || result.spin != Spin::None)
        });
        let done = match self.aim {
            Aim::Rows => state.rows,
            Aim::Clean => state.placed,
            Aim::Dig => self.count - (0..ROWS).filter(has_grey).count() as i32,
            Aim::Burst | Aim::Spin => at_once.map_or(0, |result| result.rows),
        };
        done.clamp(0, self.count)
    }

    pub fn status(self, state: &State) -> Status {
        if self.aim == Aim::Clean && state.well.holes() > 0 {
            Status::Lost
        } else if self.done(state) == self.count {
            Status::Won
        } else if self.pieces.is_some_and(|most| state.placed >= most) {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
