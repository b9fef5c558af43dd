//! The screen of a game: connects its controller to input, time, sound and storage.

mod animations;
mod choices;
mod clock;
mod introduction;
mod jobs;
mod keyboard;
mod layout;
mod message;
mod pointer;
mod replay;
mod review;
mod sidebar;
mod stage;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ihroteka::engine::control::{Command, Controller, Frame, Input, Phase};
use ihroteka::engine::effects::Cue;
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::engine::scene::{Key, Typing};
use ihroteka::{Entry, Error, Playthrough, Status, msg};

use super::course::CourseScreen;
use super::help::Help;
use super::opening::Opening;
use super::page::Page;
use super::screen::{Navigation, Screen};
use super::settings::GameSettings;
use super::shortcut::Shortcut;
use crate::app::store::{entropy, now, now_in_milliseconds};
use crate::app::tui::context::Context;
use crate::app::tui::event::{Event, Keystroke, MouseAction};
use animations::Animations;
use clock::{TICK, ticks_since};
use jobs::JobRunner;
use keyboard::Keyboard;
pub use replay::ReplayScreen;
use review::ReviewScreen;
use view::{GameView, daily_line};

/// Saving waits this long, so that quick moves share one write.
const SAVE_DELAY: Duration = Duration::from_millis(250);
/// How often a running clock is saved, and other windows' moves are looked for.
const CLOCK_SAVE_DELAY: Duration = Duration::from_secs(3);

pub struct Play {
    controller: Controller,
    jobs: JobRunner,
    keyboard: Keyboard,
    view: GameView,
    /// The moment that the controller's clock has been brought up to.
    ticked: Instant,
    /// The controller's revision when a save was last planned, and when that save is due.
    revision: u32,
    save_at: Option<Instant>,
}

impl Play {
    /// `shown` is the game that was on screen, to which the new one offers the way back.
    pub fn open(
        opening: Opening,
        shown: Option<&Playthrough>,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let result_log = context.storage.read_result_log();
        let playthrough = opening.playthrough(&result_log, context)?;
        let entry = playthrough.variant().entry();
        let first_visit = !context.preferences.introduced.contains(entry.id());
        context.update_preferences(|preferences| {
            preferences.introduced.insert(entry.id().to_owned());
            preferences.last_game = Some(entry.id().to_owned());
        });
        let mut controller =
            Controller::new(playthrough, Arc::clone(&context.translator), entropy());
        controller.set_surface(context.surface);
        controller.set_results(result_log);
        controller.set_audible(context.speaker.is_audible());
        controller.set_reduced_motion(context.preferences.reduced_motion);
        controller.set_against_bot(context.bot.is_some());
        if context.bot.is_none() {
            controller.set_usual_variant(context.preferred_variant(entry)?);
        }
        shown.inspect(|shown| controller.offer_way_back(shown));
        context.storage.saves.save_as_latest(&mut controller, now_in_milliseconds());
        let mut play = Self {
            revision: controller.revision(),
            controller,
            jobs: JobRunner::default(),
            keyboard: Keyboard::default(),
            view: GameView::new(first_visit),
            ticked: Instant::now().max(context.now),
            save_at: None,
        };
        play.take_effects(context);
        Ok(play)
    }

    fn entry(&self) -> &'static Entry {
        self.controller.playthrough().variant().entry()
    }

    fn is_real_time(&self) -> bool {
        self.controller.playthrough().variant().capabilities().real_time()
    }

    fn input(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.controller.input(input);
        }
    }

    fn press(&mut self, stroke: Keystroke, frame: &Frame, context: &mut Context) -> Navigation {
        match (Shortcut::of(stroke, &self.controller), stroke) {
            (Some(Shortcut::Command(command)), _) => self.input([Input::Command(command)]),
            (Some(Shortcut::NextLesson | Shortcut::Course), _) if context.bot.is_some() => {
                context.warnings.push(msg!("tui-bot-no-lessons"));
            }
            (Some(Shortcut::NextLesson), _) => self.input([Input::NextLesson]),
            (Some(Shortcut::SwitchHints), _) => self.input([Input::SwitchHints]),
            (Some(Shortcut::Course), _) => {
                let game = self.controller.playthrough();
                let playing = game.task().filter(|_| game.status() == Status::Playing);
                return CourseScreen::open(self.entry(), playing.map(|task| &*task.id), context);
            }
            (Some(Shortcut::GoBack), _) => self.input([Input::GoBack]),
            (Some(Shortcut::Quit), _) => return Navigation::Quit,
            (Some(Shortcut::Sound), _) => context.update_preferences(|it| it.muted ^= true),
            (Some(Shortcut::Replay), _) => {
                return Navigation::push(ReplayScreen::new(self.controller.playthrough()));
            }
            (Some(Shortcut::Review), _) => {
                match ReviewScreen::new(self.controller.playthrough(), context) {
                    Ok(review) => return Navigation::push(review),
                    Err(error) => context.warnings.push(error.message()),
                }
            }
            (Some(Shortcut::Help), _) => {
                let code = self.controller.playthrough().share_code();
                return Navigation::push(Help::new(self.entry(), Some(code)));
            }
            (Some(Shortcut::Settings), _) => {
                let settings = self.controller.playthrough().variant().settings().clone();
                return Navigation::push(GameSettings::new(self.entry(), settings));
            }
            (None, Keystroke::Escape) if !self.controller.input(Input::Cancel) => {
                return Navigation::Back;
            }
            (None, Keystroke::Key(key))
                if !context.has_releases
                    && self.is_real_time()
                    && self.keyboard.is_unmarked_repeat(key, &frame.scene, context.now) => {}
            (None, Keystroke::Key(key)) => {
                let inputs =
                    self.keyboard.press(key, &frame.scene, context.has_releases, context.now);
                self.input(inputs);
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn repeat(&mut self, stroke: Keystroke, frame: &Frame) {
        let input = match (Shortcut::of(stroke, &self.controller), stroke) {
            (Some(Shortcut::Command(it @ (Command::Undo | Command::Redo))), _) => {
                Some(Input::Command(it))
            }
            // A key that is still down from before must not continue a paused game.
            (None, Keystroke::Key(key)) if frame.phase != Phase::Paused => {
                self.keyboard.repeat(key, &frame.scene)
            }
            _ => None,
        };
        self.input(input);
    }

    /// Plays the sounds and animations of the latest input or tick, and stores any results.
    fn take_effects(&mut self, context: &mut Context) {
        let effects = self.controller.take_effects();
        self.controller.set_audible(context.speaker.is_audible());
        context.speaker.play_cues(&effects.cues);
        for result in self.controller.take_results(now()) {
            context.storage.save_result(&result);
        }
        if effects.cues.iter().any(|cue| matches!(cue, Cue::Win | Cue::Lose | Cue::Draw)) {
            self.finish(context);
        }
        if !context.preferences.reduced_motion {
            self.view.animations.burst(effects.bursts, context.now);
            if effects.cues.contains(&Cue::Win) {
                self.view.animations.celebrate(context.now);
            }
        }
    }

    /// The game has just been played to its end.
    fn finish(&mut self, context: &mut Context) {
        let daily_line = daily_line(&self.controller, context);
        context.exit_line = daily_line.or(context.exit_line.take());
    }

    fn save(&mut self, context: &mut Context) {
        self.save_at = None;
        let saves = &mut context.storage.saves;
        saves.save(&mut self.controller, now_in_milliseconds());
        if saves.follow(&mut self.controller) {
            context.warnings.push(msg!("tui-other-window"));
        }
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
        self.controller.set_surface(context.surface);
        self.view.draw(page, &self.controller, context);
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Navigation {
        if self.view.dismiss_introduction(event) {
            return Navigation::Stay;
        }
        let (frame, mut next) = (self.controller.frame(), Navigation::Stay);
        match *event {
            Event::Press(stroke) => next = self.press(stroke, &frame, context),
            Event::Repeat(stroke) => self.repeat(stroke, &frame),
            Event::Release(key) => {
                let input = self.keyboard.release(key);
                self.input([input]);
            }
            Event::Pointer(MouseAction::Down, ..) if frame.phase == Phase::Paused => {
                self.input([Input::Press(Key::Enter)]);
            }
            Event::Pointer(action, x, row) => {
                let input = self.view.pointer.handle(action, x, row, &frame.scene);
                self.input(input);
            }
            Event::JobDone(id, ref result) => {
                self.jobs.deliver(id, result, &mut self.controller);
            }
            Event::Wheel(_) => {}
        }
        self.take_effects(context);
        next
    }

    fn takes_as_text(&self, letter: char) -> bool {
        let frame = self.controller.frame();
        let has_field =
            frame.phase == Phase::Playing && matches!(frame.scene.typing, Typing::Line(_));
        has_field && (letter.is_alphabetic() || (letter == ' ' && !frame.marks.typed.is_empty()))
    }

    fn game(&self) -> Option<&Playthrough> {
        Some(self.controller.playthrough())
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        if self.controller.is_animating() || self.view.animations.is_animating(context.now) {
            return Some(self.ticked + TICK);
        }
        self.next_second().into_iter().chain(self.save_at).min()
    }

    fn advance(&mut self, context: &mut Context) {
        self.controller.tick(ticks_since(&mut self.ticked, context.now));
        self.view.animations.advance(context.now);
        self.take_effects(context);
    }

    fn after_frame(&mut self, context: &mut Context) {
        self.jobs.update(&self.controller, context);
        if std::mem::replace(&mut self.revision, self.controller.revision()) != self.revision {
            // A long record takes a while to write out, and an action game has no time to spare.
            let delay = if self.is_real_time() { 12 * SAVE_DELAY } else { SAVE_DELAY };
            let due = context.now + delay;
            self.save_at = Some(self.save_at.map_or(due, |planned| planned.min(due)));
        } else if self.save_at.is_none() && self.next_second().is_some() {
            self.save_at = Some(context.now + CLOCK_SAVE_DELAY);
        }
        if self.save_at.is_some_and(|moment| moment <= context.now) {
            self.save(context);
        }
    }

    fn on_leave(&mut self, context: &mut Context) {
        self.controller.pause();
        context.speaker.set_tone(None);
        self.keyboard = Keyboard::default();
        self.view.animations = Animations::default();
        self.save(context);
    }

    fn on_return(&mut self, context: &mut Context) {
        self.ticked = context.now;
        self.controller.resume();
    }

    fn on_focus_lost(&mut self, context: &mut Context) {
        let releases: Vec<_> = self.keyboard.release_all().collect();
        self.input(releases);
        if self.is_real_time() && self.controller.frame().phase == Phase::Playing {
            self.on_leave(context);
        }
    }
}
