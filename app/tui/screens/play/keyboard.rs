//! Held keys, on terminals that report releases and on those that only repeat.

use std::time::{Duration, Instant};

use ihroteka::engine::control::{Input, latin_twin};
use ihroteka::engine::scene::{Binding, Key, Scene};

use super::clock::TICK;

/// Presses closer together than this come from a held key, not from a finger.
const MAX_REPEAT_GAP: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    /// The latest press, and how many quick ones of that key came straight before it.
    latest: Option<(Key, Instant, u32)>,
}

fn binding_of(scene: &Scene, key: Key) -> Option<&Binding> {
    let key = match key {
        Key::Char(letter) => Key::Char(letter.to_lowercase().next().map_or(letter, latin_twin)),
        other => other,
    };
    scene.bindings.iter().find(|binding| binding.keys.contains(&key))
}

impl Keyboard {
    pub fn press(
        &mut self,
        key: Key,
        scene: &Scene,
        has_releases: bool,
        now: Instant,
    ) -> Vec<Input> {
        let Some(repeat) = binding_of(scene, key).and_then(|binding| binding.repeat) else {
            return vec![Input::Press(key)];
        };
        // Even terminals that report releases leave out those of these two.
        if has_releases && !matches!(key, Key::Enter | Key::Backspace) {
            if !self.held.contains(&key) {
                self.held.push(key);
            }
            return vec![Input::Hold(key)];
        }
        // A guessed release would come late and overshoot. Instead, each of the keyboard's own
        // repeats makes as many moves as the game's faster rate would have.
        let quick = self.latest.filter(|(last, at, _)| *last == key && now - *at < MAX_REPEAT_GAP);
        let (gap, streak) =
            quick.map_or((Duration::ZERO, 0), |(_, at, streak)| (now - at, streak + 1));
        self.latest = Some((key, now, streak));
        let due = (gap + TICK / 4).div_duration_f32(TICK * repeat.every.max(1)) as usize;
        vec![Input::Press(key); if streak >= 2 { due.max(1) } else { 1 }]
    }

    /// Whether a press is one of a held key's repeats, on a terminal that does not say so.
    pub fn is_unmarked_repeat(&mut self, key: Key, scene: &Scene, now: Instant) -> bool {
        let acts_once = binding_of(scene, key).is_some_and(|binding| binding.repeat.is_none());
        acts_once
            && (self.latest.replace((key, now, 0)))
                .is_some_and(|(last, at, _)| last == key && now - at < MAX_REPEAT_GAP)
    }

    /// The game repeats its own keys, and some of them, such as a drop, must not repeat at all.
    pub fn repeat(&self, key: Key, scene: &Scene) -> Option<Input> {
        let repeats = match binding_of(scene, key) {
            Some(binding) => binding.repeat.is_some() && !self.held.contains(&key),
            None => key.direction().is_some() || key == Key::Backspace,
        };
        repeats.then_some(Input::Press(key))
    }

    pub fn release(&mut self, key: Key) -> Input {
        self.held.retain(|held| *held != key);
        Input::Release(key)
    }

    pub fn release_all(&mut self) -> impl Iterator<Item = Input> {
        self.held.drain(..).map(Input::Release)
    }
}
