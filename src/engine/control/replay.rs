//! Watching a record again, with pause, step, speed and seeking.

use serde::{Deserialize, Serialize};

use super::frame::{Frame, Phase};
use super::selection::{Marks, Target, controls_for};
use crate::engine::effects::Effects;
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::play::{Attempt, Playthrough, Step};
use crate::engine::scene::{Surface, View};
use crate::engine::text::{Message, Translator};
use crate::msg;

/// A turn-based record has no times, so its moves are spaced evenly.
const TICKS_A_MOVE: u64 = 40;
/// In quarters of the game's own pace.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
/// The most characters of a position that a screen reader is given.
const MAX_DESCRIPTION: usize = 1200;
const OWN_PACE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ReplayInput {
    /// Plays or pauses; at the end it starts over.
    Toggle,
    Back,
    Forward,
    Slower,
    Faster,
    /// To this share of the whole, from 0 to 1.
    Seek(f32),
    /// To just after so many moves of both sides, and pauses.
    Move(u32),
}

/// What a replay's own controls show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReplayPlace {
    /// Moves of both sides: made, and in all.
    pub made: u32,
    pub moves: u32,
    pub share: f32,
    /// 1 is the game's own pace.
    pub speed: f32,
    pub playing: bool,
}

/// It works on a copy, so the playthrough is left as it was.
#[derive(Debug)]
pub struct Replay {
    attempt: Attempt,
    steps: Vec<Step>,
    real_time: bool,
    /// In quarter ticks, so that slow motion needs no fractions.
    now: u64,
    end: u64,
    speed: usize,
    playing: bool,
    effects: Effects,
    /// What the latest move did.
    remark: Option<Message>,
}

impl Replay {
    /// Starts at the deal, playing.
    pub fn new(playthrough: &Playthrough) -> Self {
        let (attempt, real_time) =
            (playthrough.attempt().clone(), playthrough.variant().capabilities().real_time());
        let steps = attempt.steps().to_vec();
        // A turn-based game runs on after its last move, which may have something to play out.
        let end = if real_time { attempt.tick() } else { (steps.len() as u64 + 3) * TICKS_A_MOVE };
        let mut replay = Self {
            attempt,
            steps,
            real_time,
            now: 0,
            end: 4 * end,
            speed: OWN_PACE,
            playing: true,
            effects: Effects::default(),
            remark: None,
        };
        replay.show(0, 0);
        replay
    }

    pub fn input(&mut self, input: ReplayInput) {
        let made = self.attempt.steps().len();
        match input {
            ReplayInput::Toggle if self.now == self.end => {
                self.show(0, 0);
                self.playing = true;
            }
            ReplayInput::Toggle => self.playing = !self.playing,
            ReplayInput::Slower => self.speed = self.speed.saturating_sub(1),
            ReplayInput::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ReplayInput::Back => self.stop_after(made.saturating_sub(1)),
            ReplayInput::Forward if made == self.steps.len() => self.run_to(self.end),
            ReplayInput::Forward => self.stop_after(made + 1),
            ReplayInput::Move(count) => self.stop_after(count as usize),
            ReplayInput::Seek(share) => {
                self.run_to((f64::from(share.clamp(0.0, 1.0)) * self.end as f64) as u64);
            }
        }
        if input != ReplayInput::Forward {
            self.effects.take();
        }
    }

    pub fn tick(&mut self, ticks: u32) {
        if self.playing {
            self.run_to(self.now + u64::from(ticks.min(TICKS_PER_SECOND)) * SPEEDS[self.speed]);
        }
    }

    /// When the last of so many moves is made, in quarter ticks.
    fn time_of(&self, made: usize) -> u64 {
        4 * match made.checked_sub(1) {
            Some(last) if self.real_time => self.steps[last].tick,
            _ => made as u64 * TICKS_A_MOVE,
        }
    }

    fn stop_after(&mut self, made: usize) {
        let made = made.min(self.steps.len());
        self.playing = false;
        self.show(made, self.time_of(made));
    }

    fn run_to(&mut self, time: u64) {
        let time = time.min(self.end);
        let made = if self.real_time {
            self.steps.partition_point(|step| 4 * step.tick <= time)
        } else {
            self.steps.len().min((time / 4 / TICKS_A_MOVE) as usize)
        };
        self.show(made, time);
        self.playing &= time < self.end;
    }

    fn show(&mut self, made: usize, time: u64) {
        let is_other_turn = !self.real_time && made != self.attempt.steps().len();
        if is_other_turn || (self.real_time && time < self.now) {
            self.remark = None;
        }
        self.now = time;
        // The playthrough has been through these very moves, so none is refused.
        if is_other_turn {
            let _ = self.attempt.seek(made.saturating_sub(1), 0, &mut Effects::ignored());
        }
        let tick = if self.real_time { time / 4 } else { 0 };
        let _ = self.attempt.seek(made, tick, &mut self.effects);
        self.remark = self.effects.remarks.drain(..).next_back().or(self.remark.take());
    }

    /// Says what has just happened, where the game's own caption would ask for a move.
    fn caption(&self) -> Option<Message> {
        match (self.attempt.steps(), &self.remark) {
            (_, Some(remark)) => Some(remark.clone()),
            ([], None) => Some(msg!("notice-replay-start")),
            _ if self.real_time => None,
            (steps @ [.., last], None) => {
                Some(msg!("notice-replay-move", number = steps.len(), step = last.text.as_str()))
            }
        }
    }

    pub fn set_surface(&mut self, surface: Surface) {
        self.effects.surface = surface;
    }

    pub fn place(&self) -> ReplayPlace {
        ReplayPlace {
            made: self.attempt.steps().len() as u32,
            moves: self.steps.len() as u32,
            share: if self.end == 0 { 1.0 } else { self.now as f32 / self.end as f32 },
            speed: SPEEDS[self.speed] as f32 / 4.0,
            playing: self.playing,
        }
    }

    pub fn take_effects(&mut self) -> Effects {
        self.effects.take()
    }

    /// A move in the words of the button or key that makes it, if there is one.
    pub fn name_of(&self, translator: &Translator, step: &str) -> String {
        let frame = self.frame(translator, Some(step));
        let label = match frame.marks.hinted[..] {
            [Target::Choice(index)] => &frame.scene.choices[index].label,
            [.., Target::Binding(index)] if step.chars().all(char::is_alphabetic) => {
                &frame.scene.bindings[index].label
            }
            _ => "",
        };
        if label.is_empty() { step } else { label }.to_owned()
    }

    /// The moment on show, with the controls of `pointed`, such as a review's better move, marked
    /// as a hint's are.
    pub fn frame(&self, translator: &Translator, pointed: Option<&str>) -> Frame {
        let attempt = &self.attempt;
        let since_move = self.now.saturating_sub(self.time_of(attempt.steps().len())) / 4;
        let view = View {
            seat: attempt.viewer(),
            age: if self.playing { since_move as u32 } else { u32::MAX },
            hinted: pointed,
            read_only: true,
            surface: self.effects.surface,
            ..View::still(translator)
        };
        let mut scene = attempt.position().scene(&view);
        scene.tone = scene.tone.filter(|_| self.playing);
        if attempt.position().status() == Status::Playing {
            scene.caption = self.caption().map(|it| translator.say(&it)).unwrap_or_default();
        }
        if scene.description.is_empty() {
            let position = attempt.position().seen_by(attempt.seat());
            scene.description = position.chars().take(MAX_DESCRIPTION).collect();
        }
        let hinted = pointed.map_or_else(Vec::new, |step| controls_for(&scene, step));
        let played = if self.real_time {
            attempt.tick()
        } else {
            (attempt.clock() as f32 * self.place().share) as u64
        };
        Frame {
            scene,
            marks: Marks { hinted, ..Marks::default() },
            phase: Phase::Watching,
            moves: attempt.counted(),
            score: attempt.position().score(attempt.seat()),
            par: None,
            seconds: played / u64::from(TICKS_PER_SECOND),
            notice: None,
            ending: None,
            thinking: false,
            can_undo: false,
            can_redo: false,
            lesson: None,
            next_lesson: None,
            hint_has_more: false,
            hint_switch: None,
            way_back: None,
        }
    }
}
