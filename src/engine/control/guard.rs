//! Keeps input that was meant for one screen from acting on the next.

use std::fmt::Write as _;
use std::mem::{Discriminant, discriminant};

use super::input::Input;
use crate::engine::play::Playthrough;
use crate::engine::rng::fingerprint;
use crate::engine::scene::{Key, Scene};

/// Ticks within which a second tap is part of a double tap.
const DOUBLE_TAP: u32 = 21;
/// Ticks without a key or tap, after which the player is taken to have seen the new screen.
const PAUSE: u32 = 36;
/// Ticks after which even a player who never pauses is let through.
const MAX_IGNORED: u32 = 180;

/// What the controls mean now. It changes with their labels, and with the side to move.
pub(super) fn meaning_of(scene: &Scene, playthrough: &Playthrough) -> u64 {
    let mut text = String::new();
    // Hidden moves are made in the same instant, so the turn does not pass on screen.
    if !playthrough.variant().capabilities().hidden {
        let _ = write!(text, "{}", playthrough.position().to_move() as u8);
    }
    text.extend(scene.choices.iter().map(|choice| &*choice.label));
    // An arrow always means its direction, even where its move is the name of a tile.
    let buttons =
        scene.bindings.iter().filter(|it| it.keys.iter().all(|key| key.direction().is_none()));
    text.extend(buttons.map(|binding| &*binding.step));
    fingerprint(&text)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ignoring {
    Nothing,
    /// Another tap of this kind, because the first changed what the controls mean.
    Tap(Discriminant<Input>),
    /// Every key and tap, because the screen changed while the player was still pressing.
    Everything,
}

#[derive(Debug)]
pub(super) struct Guard {
    ignoring: Ignoring,
    /// Ticks since the latest key or tap.
    quiet: u32,
    /// Ticks since it began to ignore everything.
    ignored: u32,
}

impl Default for Guard {
    fn default() -> Self {
        Self { ignoring: Ignoring::Nothing, quiet: PAUSE, ignored: 0 }
    }
}

impl Guard {
    /// Notes a key or tap, and says whether it may act.
    pub fn admits(&mut self, input: &Input) -> bool {
        match (self.ignoring, input) {
            (Ignoring::Tap(kind), _) if kind == discriminant(input) => return false,
            // Someone who keeps pressing Enter wants to go on, and must get there.
            (Ignoring::Everything, Input::Press(Key::Enter) | Input::Hold(Key::Enter)) => {}
            (_, Input::Move(_) | Input::Steer(_)) => return true,
            _ => self.quiet = 0,
        }
        self.ignoring != Ignoring::Everything
    }

    pub fn tick(&mut self, ticks: u32) {
        self.quiet = self.quiet.saturating_add(ticks);
        self.ignored = self.ignored.saturating_add(ticks);
        let is_over = match self.ignoring {
            Ignoring::Everything => self.quiet >= PAUSE || self.ignored >= MAX_IGNORED,
            _ => self.quiet >= DOUBLE_TAP,
        };
        if is_over {
            self.ignoring = Ignoring::Nothing;
        }
    }

    pub fn is_active(&self) -> bool {
        self.ignoring != Ignoring::Nothing
    }

    pub fn was_just_pressed(&self) -> bool {
        self.quiet < PAUSE
    }

    pub fn ignore_double_tap(&mut self, kind: Discriminant<Input>) {
        self.ignoring = Ignoring::Tap(kind);
    }

    pub fn ignore_until_pause(&mut self) {
        *self = Self { ignoring: Ignoring::Everything, quiet: 0, ignored: 0 };
    }
}
