//! A game being played: the controller, and all that it needs from the world.

mod choices;
mod facts;
mod keyboard;
mod layout;
mod motion;
mod opening;
mod pointer;
mod shortcut;
mod thinker;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ihroteka::engine::control::{Command, Controller, Frame, Input, Phase};
use ihroteka::engine::events::Cue;
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::engine::scene::{Key, Typing};
use ihroteka::{Entry, Error, Status};

use super::help::Help;
use super::settings::GameSettings;
use super::{Go, Page, Screen};
use crate::tui::context::{Context, entropy};
use crate::tui::event::{Event, Stroke, Touch};
use keyboard::Keyboard;
use motion::Effects;
pub use opening::Opening;
use pointer::Pointer;
pub use shortcut::Shortcut;
use thinker::Thinker;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Changes gather for this long before they are saved.
const SAVE_DELAY: Duration = Duration::from_millis(250);
/// Keys that were meant for a game must not dismiss its ending.
const ENDING_GRACE: Duration = Duration::from_millis(600);

pub struct Play {
    controller: Controller,
    thinker: Thinker,
    keyboard: Keyboard,
    pointer: Pointer,
    effects: Effects,
    fact_rows: i32,
    /// The moment that the controller's clock has been brought up to.
    ticked: Instant,
    /// The controller's revision when a save was last planned, and when that save is due.
    revision: u32,
    save_at: Option<Instant>,
    ended_at: Option<Instant>,
    /// The seed of the latest deal whose lessons were kept.
    taught: Option<u64>,
}

impl Play {
    pub fn open(opening: Opening, context: &mut Context) -> Result<Self, Error> {
        let playthrough = opening.playthrough(context)?;
        let past = context.shelf.lessons(playthrough.variant().entry());
        let mut controller =
            Controller::new(playthrough, Arc::clone(&context.translator), entropy());
        controller.set_past_lessons(past);
        controller.set_reduced_motion(context.preferences.reduced_motion);
        Ok(Self {
            revision: controller.revision(),
            controller,
            thinker: Thinker::default(),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            effects: Effects::default(),
            fact_rows: 0,
            ticked: Instant::now().max(context.now),
            save_at: None,
            ended_at: None,
            taught: None,
        })
    }

    fn entry(&self) -> &'static Entry {
        self.controller.playthrough().variant().entry()
    }

    fn is_real_time(&self) -> bool {
        self.controller.playthrough().variant().traits().real_time()
    }

    fn input(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.controller.input(input);
        }
    }

    fn press(&mut self, stroke: Stroke, frame: &Frame, context: &Context) -> Go {
        let just_ended = self.ended_at.is_some_and(|moment| context.now < moment + ENDING_GRACE);
        let typed = frame.scene.typing != Typing::None && stroke.hotkey().is_some();
        if just_ended && (typed || stroke == Stroke::ENTER) {
            return Go::Stay;
        }
        match (Shortcut::of(stroke, &self.controller), stroke) {
            (Some(Shortcut::Command(command)), _) => self.input([Input::Command(command)]),
            (Some(Shortcut::Quit), _) => return Go::Quit,
            (Some(Shortcut::Help), _) => {
                let code = self.controller.playthrough().share_code();
                return Go::into_screen(Help::new(self.entry(), Some(code)));
            }
            (Some(Shortcut::Settings), _) => {
                let settings = self.controller.playthrough().variant().settings().clone();
                return Go::into_screen(GameSettings::new(self.entry(), settings));
            }
            (None, Stroke::Escape) if !self.controller.input(Input::Cancel) => return Go::Back,
            (None, Stroke::ENTER) if frame.phase == Phase::Ended => {
                self.input([Input::Command(Command::NewDeal)]);
            }
            (None, Stroke::Key(key)) => {
                let inputs =
                    self.keyboard.press(key, &frame.scene, context.has_releases, context.now);
                self.input(inputs);
            }
            _ => {}
        }
        Go::Stay
    }

    fn repeat(&mut self, stroke: Stroke, frame: &Frame) {
        let input = match (Shortcut::of(stroke, &self.controller), stroke) {
            (Some(Shortcut::Command(it @ (Command::Undo | Command::Redo))), _) => {
                Some(Input::Command(it))
            }
            (None, Stroke::Key(key)) => self.keyboard.repeat(key, &frame.scene),
            _ => None,
        };
        self.input(input);
    }

    /// Passes on whatever the latest input or tick gave off. Sound belongs here: it has the
    /// cues, and the frame's scene has the tone.
    fn take_events(&mut self, context: &mut Context) {
        let events = self.controller.take_events();
        if events.cues.iter().any(|cue| matches!(cue, Cue::Win | Cue::Lose | Cue::Draw)) {
            self.finish(context);
        }
        if !context.preferences.reduced_motion {
            self.effects.burst(events.bursts, context.now);
            if events.cues.contains(&Cue::Win) {
                self.effects.celebrate(context.now);
            }
        }
    }

    /// The game has just been played to its end.
    fn finish(&mut self, context: &mut Context) {
        self.ended_at = Some(context.now);
        let playthrough = self.controller.playthrough();
        let (seed, lessons) = (playthrough.attempt().seed(), playthrough.position().lessons());
        if !lessons.is_empty() && self.taught.replace(seed) != Some(seed) {
            context.shelf.add_lessons(self.entry(), lessons);
            self.controller.set_past_lessons(context.shelf.lessons(self.entry()));
        }
    }

    fn save(&mut self, context: &mut Context) {
        self.save_at = None;
        let playthrough = self.controller.playthrough();
        context.shelf.keep_autosave(playthrough);
        context.prefer(|preferences| {
            preferences.last_game = Some(self.entry().id().to_owned());
            preferences.unfinished =
                playthrough.status() == Status::Playing && playthrough.attempt().is_begun();
        });
    }

    /// When the clock next shows another second, if it is running.
    fn next_second(&self) -> Option<Instant> {
        let attempt = self.controller.playthrough().attempt();
        let running = attempt.is_begun() && self.controller.frame().phase == Phase::Playing;
        let into_second = (attempt.clock() % u64::from(TICKS_PER_SECOND)) as u32;
        running.then(|| self.ticked + TICK * (TICKS_PER_SECOND - into_second))
    }
}

impl Screen for Play {
    fn draw(&mut self, page: &mut Page, context: &Context) {
        self.draw_frame(page, context);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let (frame, mut next) = (self.controller.frame(), Go::Stay);
        match *event {
            Event::Press(stroke) => next = self.press(stroke, &frame, context),
            Event::Repeat(stroke) => self.repeat(stroke, &frame),
            Event::Release(key) => {
                let input = self.keyboard.release(key);
                self.input([input]);
            }
            Event::Pointer(Touch::Down, ..) if frame.phase == Phase::Paused => {
                self.input([Input::Press(Key::Enter)]);
            }
            Event::Pointer(touch, x, row) => {
                let input = self.pointer.touch(touch, x, row, &frame.scene);
                self.input(input);
            }
            Event::Thought(ticket, ref finding) => {
                self.thinker.deliver(ticket, finding, &mut self.controller);
            }
            Event::Wheel(_) => {}
        }
        self.take_events(context);
        next
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        if self.controller.is_lively() || self.effects.is_lively(context.now) {
            return Some(self.ticked + TICK);
        }
        self.next_second().into_iter().chain(self.save_at).min()
    }

    fn advance(&mut self, context: &mut Context) {
        let ticks = context.now.saturating_duration_since(self.ticked).as_nanos() / TICK.as_nanos();
        let ticks = u32::try_from(ticks).unwrap_or(u32::MAX);
        self.ticked += TICK * ticks;
        self.controller.tick(ticks);
        self.effects.advance(context.now);
        self.take_events(context);
    }

    fn after_frame(&mut self, context: &mut Context) {
        self.thinker.follow(&self.controller, &context.news);
        if std::mem::replace(&mut self.revision, self.controller.revision()) != self.revision {
            // A long record takes a while to write out, and an action game has no time to spare.
            let delay = if self.is_real_time() { 12 * SAVE_DELAY } else { SAVE_DELAY };
            self.save_at.get_or_insert(context.now + delay);
        }
        if self.save_at.is_some_and(|moment| moment <= context.now) {
            self.save(context);
        }
    }

    fn step_away(&mut self, context: &mut Context) {
        self.controller.pause();
        self.keyboard = Keyboard::default();
        self.effects = Effects::default();
        self.save(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        self.ticked = context.now;
        self.controller.resume();
    }

    fn lose_focus(&mut self, context: &mut Context) {
        let releases: Vec<_> = self.keyboard.release_all().collect();
        self.input(releases);
        if self.is_real_time() && self.controller.frame().phase == Phase::Playing {
            self.step_away(context);
        }
    }
}
