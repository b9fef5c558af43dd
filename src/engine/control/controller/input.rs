//! What keys, taps and commands do.

use super::{Advice, Controller, Run};
use crate::engine::control::frame::harder;
use crate::engine::control::held::{Held, binding_of};
use crate::engine::control::input::{Command, Input};
use crate::engine::control::selection::normalise_key;
use crate::engine::effects::Cue;
use crate::engine::effort::Effort;
use crate::engine::play::Playthrough;
use crate::engine::scene::{Action, Key, Scene};
use crate::engine::variant::Variant;
use crate::msg;

impl Controller {
    /// Whether the game itself uses this character now, so that it is no hotkey.
    pub fn claims(&self, letter: char) -> bool {
        self.is_playing() && self.run != Run::Paused && self.selection.claims(&self.scene(), letter)
    }

    /// Returns false for a `Cancel` that found nothing to cancel.
    pub fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Command(command) => self.command(command),
            Input::Harder => self.change_game(harder(&self.playthrough).map(|(_, next)| next)),
            Input::Easier => self.change_game(self.easier()),
            Input::Cancel if self.run == Run::Watching => self.command(Command::Solution),
            Input::Cancel => return self.selection.cancel(),
            Input::Release(key) => self.held.release(normalise_key(&self.scene(), key)),
            Input::Steer(None) => self.held.steer(None),
            _ if self.run == Run::Paused => self.resume(),
            _ if self.run == Run::Watching => self.command(Command::Solution),
            _ => {
                self.run = Run::Playing;
                if let Some(action) = self.interpret(input) {
                    self.act(action);
                }
            }
        }
        self.announce_end();
        true
    }

    pub(super) fn easier(&self) -> Option<Variant> {
        (!self.playthrough.attempt().is_begun()).then(|| self.playthrough.variant().easier())?
    }

    fn change_game(&mut self, offered: Option<Variant>) {
        if let Some(Err(error)) = offered.map(|variant| self.deal(&variant)) {
            self.refuse(&error);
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
            Input::Release(_)
            | Input::Command(_)
            | Input::Harder
            | Input::Easier
            | Input::Cancel => None,
        }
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
            Action::Play(_) if !self.is_playing() => {}
            Action::Play(steps) => {
                // A quick player need not wait out the pause before a reply that is ready.
                self.make_reply();
                if let Err(error) = steps.iter().try_for_each(|step| self.play(step)) {
                    self.refuse(&error);
                }
            }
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
            Command::Restart => self.revise(|playthrough| {
                playthrough.restart();
                Ok(())
            }),
            Command::NewDeal => self.deal(&self.playthrough.variant().clone()),
            _ if !self.is_playing() => Err(msg!("game-is-over").into()),
            _ => return self.change_run(command),
        };
        if let Err(error) = done {
            self.refuse(&error);
        }
    }

    fn change_run(&mut self, command: Command) {
        self.held = Held::default();
        self.run = match (command, self.run) {
            (Command::Pause, Run::Paused) => Run::Playing,
            (Command::Pause, _) => Run::Paused,
            (Command::Solution, Run::Watching) => self.idle_run(),
            (Command::Solution, _) => Run::Watching,
            _ => self.idle_run(),
        };
        let wants_advice = command == Command::Hint || self.run == Run::Watching;
        self.advice = if wants_advice { Advice::Wanted } else { Advice::None };
        if command == Command::Hint && self.capabilities().real_time() {
            let hint = self.playthrough.position().hint(&Effort::quick());
            self.show_hint(hint);
        }
    }
}
