//! The sounds, sparks and spoken remarks that a presenter makes of a game's events.

use super::scene::{Area, Ink, Surface};
pub use super::sound::Cue;
use super::text::Message;

/// Sparks over an area of the stage, with a few characters such as `+50` rising from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub area: Area,
    pub ink: Ink,
    pub label: String,
}

/// What happened since a front end last asked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effects {
    pub cues: Vec<Cue>,
    pub bursts: Vec<Burst>,
    pub remarks: Vec<Message>,
    /// What the stage is laid out for, which decides where a burst belongs.
    pub surface: Surface,
    is_ignored: bool,
}

/// A library's user never takes the effects, so only the latest of each kind are kept.
const MAX_KEPT: usize = 16;

fn keep<T>(latest: &mut Vec<T>, item: T) {
    if latest.len() == MAX_KEPT {
        latest.remove(0);
    }
    latest.push(item);
}

impl Effects {
    /// For play that nobody watches. The presenter is then not called.
    pub fn ignored() -> Self {
        Self { is_ignored: true, ..Self::default() }
    }

    pub fn is_ignored(&self) -> bool {
        self.is_ignored
    }

    /// Takes out what has gathered.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { surface: self.surface, ..Self::default() })
    }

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
