//! Input that goes on by itself: held keys, a pointer that the player's piece follows, and a walk.

use std::collections::VecDeque;

use super::tracker::Tracker;
use crate::engine::grid::Direction;
use crate::engine::scene::{Binding, Key, Point, Repeat, Scene};

#[derive(Debug)]
struct HeldKey {
    key: Key,
    repeat: Repeat,
    ticks: u32,
}

#[derive(Debug)]
struct Pointer {
    at: Point,
    lifted: bool,
    ticks: u32,
}

#[derive(Debug, Default)]
pub(super) struct Held {
    /// The latest last.
    keys: Vec<HeldKey>,
    pointer: Option<Pointer>,
    walk: Walk,
    pub tracker: Option<Tracker>,
}

#[derive(Debug, Default)]
struct Walk {
    steps: VecDeque<String>,
    every: u32,
    /// Ticks until the next step may be made.
    wait: u32,
}

pub(super) fn binding_of(scene: &Scene, key: Key) -> Option<&Binding> {
    scene.bindings.iter().find(|binding| binding.keys.contains(&key))
}

impl Held {
    pub fn is_idle(&self) -> bool {
        self.keys.is_empty()
            && self.pointer.is_none()
            && self.walk.steps.is_empty()
            && self.walk.wait == 0
    }

    /// Replaces the steps that are left, and keeps the pace.
    pub fn walk(&mut self, steps: Vec<String>, every: u32) {
        self.walk = Walk { steps: steps.into(), every, ..self.walk };
    }

    pub fn stop_walking(&mut self) {
        self.walk.steps.clear();
    }

    pub fn holds(&self, key: Key) -> bool {
        self.keys.iter().any(|held| held.key == key)
    }

    pub fn hold(&mut self, key: Key, repeat: Repeat) {
        self.keys.push(HeldKey { key, repeat, ticks: 0 });
    }

    pub fn release(&mut self, key: Key) {
        self.keys.retain(|held| held.key != key);
    }

    pub fn steer(&mut self, to: Option<Point>) {
        match (&mut self.pointer, to) {
            (Some(pointer), Some(at)) => (pointer.at, pointer.lifted) = (at, false),
            (Some(pointer), None) => pointer.lifted = true,
            (None, _) => self.pointer = to.map(|at| Pointer { at, lifted: false, ticks: 0 }),
        }
    }

    /// Stops walking, or following a lifted pointer, because a move was refused.
    pub fn blocked(&mut self, scene: &Scene) {
        self.stop_walking();
        if let (Some(pointer), Some(steering)) = (&mut self.pointer, &scene.steering)
            && pointer.lifted
        {
            pointer.at = steering.at;
        }
    }

    /// The moves that fall due in one more tick.
    pub fn tick(&mut self, scene: &Scene) -> Vec<String> {
        let mut due = Vec::new();
        for index in 0..self.keys.len() {
            let opposite = self.keys[index].key.direction().map(|way| Key::arrow(way.opposite()));
            let overruled = self.keys[index + 1..].iter().any(|later| Some(later.key) == opposite);
            let held = &mut self.keys[index];
            held.ticks += 1;
            let since_delay = held.ticks.checked_sub(held.repeat.delay);
            if !overruled && since_delay.is_some_and(|ticks| ticks % held.repeat.every.max(1) == 0)
            {
                due.extend(binding_of(scene, held.key).map(|binding| binding.step.clone()));
            }
        }
        self.follow_pointer(scene, &mut due);
        self.walk.wait = self.walk.wait.saturating_sub(1);
        if self.walk.wait == 0
            && let Some(step) = self.walk.steps.pop_front()
        {
            due.push(step);
            self.walk.wait = self.walk.every;
        }
        due
    }

    fn follow_pointer(&mut self, scene: &Scene, due: &mut Vec<String>) {
        let (Some(pointer), Some(steering)) = (&mut self.pointer, &scene.steering) else {
            self.pointer = None;
            return;
        };
        let mut arrived = true;
        for way in Direction::ALL {
            let (right, down) = way.offset();
            let ahead = (pointer.at.x - steering.at.x) * right as f32
                + (pointer.at.y - steering.at.y) * down as f32;
            // Only keys that repeat are steps; an up arrow may be bound to something else.
            if let Some(Binding { step, repeat: Some(repeat), .. }) =
                binding_of(scene, Key::arrow(way))
                && ahead > steering.step * 0.51
            {
                arrived = false;
                if pointer.ticks % repeat.every.max(1) == 0 {
                    due.push(step.clone());
                }
            }
        }
        pointer.ticks += 1;
        if arrived && pointer.lifted {
            due.extend(steering.on_arrival.clone());
            self.pointer = None;
        }
    }
}
