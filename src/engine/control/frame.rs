//! Everything that a game's screen shows at one moment.

use serde::Serialize;

use super::selection::Marks;
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::play::{Par, Playthrough};
use crate::engine::scene::{Scene, View};
use crate::engine::text::clock_text;
use crate::engine::variant::Variant;
use crate::say;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ending {
    pub status: Status,
    pub title: String,
    pub lines: Vec<String>,
    /// What [`Input::Harder`](super::Input::Harder) would change.
    pub harder: Option<String>,
    /// Its buttons may act. Until then, a tap was meant for the game.
    pub ready: bool,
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
    /// [`Input::Easier`](super::Input::Easier) is on offer.
    pub offers_easier: bool,
    /// The name of [`Input::GoBack`](super::Input::GoBack), if it is on offer.
    pub way_back: Option<String>,
}

pub(super) fn seconds_played(playthrough: &Playthrough) -> u64 {
    playthrough.attempt().clock() / u64::from(TICKS_PER_SECOND)
}

/// The next step up, for someone who has finished a game alone or against the computer, and not lost.
pub(super) fn harder(playthrough: &Playthrough) -> Option<(&'static str, Variant)> {
    let (variant, is_alone) = (playthrough.variant(), playthrough.attempt().viewer().is_some());
    let earned = is_alone && matches!(playthrough.status(), Status::Won | Status::Over);
    earned.then(|| variant.harder())?
}

impl Ending {
    pub(super) fn of(playthrough: &Playthrough, par: Option<Par>, view: &View) -> Self {
        let (mut status, seat) = (playthrough.status(), playthrough.attempt().seat());
        let capabilities = playthrough.variant().capabilities();
        let title = match status {
            Status::Won | Status::Lost if view.seat.is_none() => {
                let winner = if status == Status::Won { seat } else { seat.other() };
                // One of the two people has won, so it is a happy ending either way.
                status = Status::Won;
                say!(view, "ending-winner", name = view.name_of(winner))
            }
            Status::Won if capabilities.puzzle() => say!(view, "ending-solved"),
            Status::Lost if capabilities.puzzle() => say!(view, "ending-stuck"),
            Status::Won => say!(view, "ending-won"),
            Status::Lost => say!(view, "ending-lost"),
            Status::Drawn => say!(view, "ending-drawn"),
            Status::Over | Status::Playing => match playthrough.position().scene(view).triumph {
                Some(triumph) => {
                    status = Status::Won;
                    triumph
                }
                None => say!(view, "ending-over"),
            },
        };
        let (moves, time) =
            (u64::from(playthrough.moves()), clock_text(seconds_played(playthrough)));
        // A score is one side's, so two people at one screen are shown none.
        let mut lines = Vec::from_iter(match playthrough.score().filter(|_| view.seat.is_some()) {
            Some(score) => Some(say!(view, "ending-score", score = score, time = time)),
            // One choice and a wait are no feat to report.
            None if capabilities.real_time() && moves == 1 => None,
            None => Some(say!(view, "ending-moves", moves = moves, time = time)),
        });
        if let (Status::Won, Some(Par { moves: shortest, proven: true })) = (status, par) {
            lines.push(match moves.saturating_sub(shortest) {
                0 => say!(view, "ending-at-par"),
                extra => say!(view, "ending-over-par", extra = extra, par = shortest),
            });
        }
        if playthrough.is_assisted() {
            lines.push(say!(view, "ending-assisted"));
        }
        let (entry, translator) = (playthrough.variant().entry(), view.translator);
        let harder = harder(playthrough).map(|(key, variant)| {
            let value =
                entry.value_name(variant.settings().get(key).unwrap_or_default(), translator);
            say!(
                view,
                "ending-harder",
                setting = entry.setting_name(key, translator),
                value = value
            )
        });
        Self { status, title, lines, harder, ready: true }
    }
}
