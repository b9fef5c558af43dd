//! What keys, taps and commands do.

use std::mem::discriminant;

use super::{Advice, Controller, Run};
use crate::engine::control::guard::{Guard, meaning_of};
use crate::engine::control::held::{Held, binding_of};
use crate::engine::control::input::{Command, Input};
use crate::engine::control::selection::normalise_key;
use crate::engine::control::tracker::Tracker;
use crate::engine::effects::Cue;
use crate::engine::game::Status;
use crate::engine::play::Playthrough;
use crate::engine::scene::{Action, Key, Point, Scene, Stroke, StrokePhase, View};
use crate::msg;

impl Controller {
    /// Whether the game itself uses this character, so that it is no hotkey. A letter that it
    /// took at the start stays its own, in a pause and after the end too.
    pub fn claims(&self, letter: char) -> bool {
        let at_start = || self.playthrough.start().scene(&View { mode: 0, ..self.view() });
        self.selection.claims(&self.scene(), letter) || self.selection.claims(&at_start(), letter)
    }

    /// Returns false for a `Cancel` that found nothing to cancel.
    pub fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Command(command) => self.command(command),
            Input::NextLesson => self.open_offered_lesson(),
            Input::SwitchHints if self.has_two_kinds_of_hint() => {
                self.teaches = !self.teaches;
                self.command(Command::Hint);
            }
            Input::SwitchHints => {}
            Input::GoBack => self.go_back(),
            Input::Cancel if self.run == Run::Watching => self.command(Command::Solution),
            Input::Cancel => return self.held.tracker.take().is_some() | self.selection.cancel(),
            Input::StrokeMove(_) | Input::StrokeEnd(_) if self.held.tracker.is_none() => {}
            Input::StrokeMove(_) | Input::StrokeEnd(_) => self.use_control(input),
            Input::Release(key) => self.held.release(normalise_key(&self.scene(), key)),
            Input::Steer(None) => self.held.steer(None),
            _ if self.run == Run::Paused => self.command(Command::Pause),
            _ if self.run == Run::Watching => self.command(Command::Solution),
            _ if !self.guard.admits(&input) => {}
            Input::Press(Key::Enter) | Input::Hold(Key::Enter) if self.end_announced => {
                self.go_on();
            }
            Input::StrayTap => {}
            _ => self.use_control(input),
        }
        self.announce_end();
        true
    }

    fn use_control(&mut self, input: Input) {
        self.run = Run::Playing;
        let is_tap = matches!(input, Input::Spot(_) | Input::Choice(_) | Input::Tap(_));
        if !matches!(input, Input::StrokeMove(_) | Input::StrokeEnd(_)) {
            self.held.stop_walking();
        }
        let is_arrow =
            matches!(input, Input::Press(key) | Input::Hold(key) if key.direction().is_some());
        // Moving on shows that a typed `1` was not the start of `10`.
        if is_arrow || matches!(input, Input::Spot(_)) {
            self.act_on_typed();
        }
        let meaning = |it: &Self| meaning_of(&it.scene(), &it.playthrough);
        let before = (is_tap && !self.capabilities().real_time()).then(|| meaning(self));
        let kind = discriminant(&input);
        if let Some(action) = self.interpret(input) {
            self.act(action);
        }
        if before.is_some_and(|before| before != meaning(self)) {
            self.guard.ignore_double_tap(kind);
        }
    }

    pub(super) fn act_on_typed(&mut self) {
        let scene = self.scene();
        if let Some(action) = self.selection.take_typed(&scene) {
            self.act(action);
        }
    }

    /// After a lesson comes the next one, or another try. After anything else, a new deal.
    fn go_on(&mut self) {
        match self.playthrough.task() {
            Some(_) if self.playthrough.status() != Status::Won => self.restart(),
            Some(_) if self.offered_lesson().is_some() => self.open_offered_lesson(),
            _ => self.command(Command::NewDeal),
        }
    }

    fn interpret(&mut self, input: Input) -> Option<Action> {
        let scene = self.scene();
        match input {
            Input::Press(key) => self.selection.key(&scene, key),
            Input::Hold(key) => self.hold(&scene, normalise_key(&scene, key)),
            Input::Spot(index) => self.selection.spot(&scene, index),
            Input::SpotSecond(index) => self.selection.spot_second(&scene, index),
            Input::Drag(from, to) => self.selection.drag(&scene, from, to),
            Input::Choice(index) => self.selection.choice(&scene, index),
            Input::Move(step) => Some(Action::play(step)),
            Input::Steer(to) => {
                self.held.steer(to);
                None
            }
            Input::Tap(at) => {
                let mut tap = Stroke::new(StrokePhase::Tapped, at, at);
                self.playthrough.position().stroke(&mut tap, &self.view())
            }
            Input::StrokeStart(at) => {
                self.held.tracker = scene.takes_strokes.then(|| Tracker::new(at));
                None
            }
            Input::StrokeMove(to) => self.continue_stroke(to, StrokePhase::Moving),
            Input::StrokeEnd(to) => self.continue_stroke(to, StrokePhase::Lifted),
            Input::Release(_)
            | Input::Command(_)
            | Input::NextLesson
            | Input::SwitchHints
            | Input::GoBack
            | Input::StrayTap
            | Input::Cancel => None,
        }
    }

    fn continue_stroke(&mut self, to: Point, phase: StrokePhase) -> Option<Action> {
        let mut tracker = self.held.tracker.take()?;
        tracker.move_to(to, phase);
        let action = self.playthrough.position().stroke(&mut tracker.stroke, &self.view());
        self.held.tracker = (phase == StrokePhase::Moving).then_some(tracker);
        action
    }

    fn hold(&mut self, scene: &Scene, key: Key) -> Option<Action> {
        if self.held.holds(key) {
            return None;
        }
        if let Some(repeat) = binding_of(scene, key).and_then(|binding| binding.repeat) {
            self.held.hold(key, repeat);
        }
        self.selection.key(scene, key)
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Play(_) | Action::Walk { .. } | Action::Refuse(_) if !self.is_playing() => {}
            Action::Play(steps) => {
                // A quick player need not wait out the pause before a reply that is ready.
                self.make_reply();
                if let Err(error) = steps.iter().try_for_each(|step| self.play(step)) {
                    self.refuse(&error);
                    self.refused =
                        steps.into_iter().next().filter(|_| self.capabilities().real_time());
                }
            }
            Action::Walk { steps, every } => self.held.walk(steps, every),
            Action::Refuse(why) => self.refuse(&why.into()),
            Action::Pick | Action::Select => self.cue(Cue::Select),
            Action::Mode(mode) => {
                (self.mode, self.advice, self.notice) = (mode, Advice::None, None);
                self.cue(Cue::Select);
                if self.scene().assists {
                    self.playthrough.mark_assisted();
                }
            }
            Action::Undo => self.command(Command::Undo),
        }
    }

    fn command(&mut self, command: Command) {
        let done = match command {
            Command::Undo => self.revise(Playthrough::undo).map(|()| self.cue(Cue::Undo)),
            Command::Redo => self.revise(Playthrough::redo).map(|()| self.cue(Cue::Step)),
            Command::Restart => return self.restart(),
            Command::NewDeal => self.deal_again(),
            _ if !self.is_playing() => Err(msg!("game-is-over").into()),
            _ => return self.change_run(command),
        };
        if let Err(error) = done {
            self.refuse(&error);
        }
    }

    fn change_run(&mut self, command: Command) {
        (self.held, self.guard) = (Held::default(), Guard::default());
        self.run = match (command, self.run) {
            (Command::Pause, Run::Paused) => Run::Playing,
            (Command::Pause, _) => Run::Paused,
            (Command::Solution, Run::Watching) => self.idle_run(),
            (Command::Solution, _) => Run::Watching,
            _ => self.idle_run(),
        };
        if self.playthrough.attempt().is_paused() != (self.run == Run::Paused) {
            self.playthrough.set_paused(self.run == Run::Paused);
            self.revision = self.revision.wrapping_add(1);
        }
        match command {
            Command::Hint => self.ask_for_hint(),
            _ if self.run == Run::Watching => self.advice = Advice::Wanted,
            _ => self.advice = Advice::None,
        }
    }
}
