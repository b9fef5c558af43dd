//! Everything that a game's screen shows at one moment.

use serde::Serialize;

use super::ending::Ending;
use super::selection::Marks;
use crate::engine::course::LessonText;
use crate::engine::play::Par;
use crate::engine::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Phase {
    /// A real-time game stands still until the player does something.
    Ready,
    Playing,
    /// The stage should be hidden, since the clock is stopped.
    Paused,
    /// The computer is playing the hints out.
    Watching,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum NoticeKind {
    Plain,
    Refusal,
    Hint,
}

/// A sentence for the player that stays until the next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: String,
}

/// What [`Input::SwitchHints`](super::Input::SwitchHints) would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintSwitch {
    pub name: String,
    /// For a small button.
    pub word: String,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate thing to show")]
pub struct Frame {
    pub scene: Scene,
    pub marks: Marks,
    pub phase: Phase,
    pub moves: u32,
    pub score: Option<i64>,
    pub par: Option<Par>,
    pub seconds: u64,
    pub notice: Option<Notice>,
    pub ending: Option<Ending>,
    /// A hint or a reply is being worked out.
    pub thinking: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The lesson that is being played.
    pub lesson: Option<LessonText>,
    /// The title of the one that [`Input::NextLesson`](super::Input::NextLesson) would open.
    pub next_lesson: Option<String>,
    /// Asking for the hint again would give its next step.
    pub hint_has_more: bool,
    pub hint_switch: Option<HintSwitch>,
    /// The name of [`Input::GoBack`](super::Input::GoBack), if it is on offer.
    pub way_back: Option<String>,
}
