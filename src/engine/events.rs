//! Passing things that moves and ticks give off: sounds, flourishes and remarks.

use serde::{Deserialize, Serialize};

use super::scene::{Area, Ink};
use super::text::Message;

/// A sound, by meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Cue {
    Step,
    Slide,
    Hop,
    Place,
    Turn,
    Take,
    Drop,
    Select,
    Launch,
    Hit,
    Good,
    Bad,
    Clear,
    LevelUp,
    Beat,
    /// A step of a pentatonic scale, from 0.
    Note(u8),
    Refuse,
    Hint,
    Undo,
    Win,
    Lose,
    Draw,
}

/// Sparks over an area of the stage, with a few characters such as `+50` rising from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub area: Area,
    pub ink: Ink,
    pub label: String,
}

/// What happened since a front end last asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Events {
    pub cues: Vec<Cue>,
    pub bursts: Vec<Burst>,
    pub remarks: Vec<Message>,
}

/// Nobody may be listening (a replay, a bot), so only this many of each kind are kept.
const KEPT: usize = 16;

fn keep<T>(latest: &mut Vec<T>, item: T) {
    if latest.len() == KEPT {
        latest.remove(0);
    }
    latest.push(item);
}

impl Events {
    pub fn cue(&mut self, cue: Cue) {
        keep(&mut self.cues, cue);
    }

    pub fn burst(&mut self, area: Area, ink: Ink, label: impl Into<String>) {
        keep(&mut self.bursts, Burst { area, ink, label: label.into() });
    }

    /// One sentence on what just happened, for screen readers and `--plain`.
    pub fn remark(&mut self, remark: Message) {
        keep(&mut self.remarks, remark);
    }
}
