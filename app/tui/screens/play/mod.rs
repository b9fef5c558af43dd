//! A game being played: the controller, and all that it needs from the world.

mod choices;
mod facts;
mod introduction;
mod keyboard;
mod layout;
mod motion;
mod opening;
mod pointer;
mod replay;
mod review;
mod shortcut;
mod spectate;
mod thinker;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ihroteka::engine::coach::Daily;
use ihroteka::engine::control::{Command, Controller, Frame, Input, Phase};
use ihroteka::engine::effects::Cue;
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::engine::scene::Key;
use ihroteka::{Entry, Error, Status};

use super::help::Help;
use super::settings::GameSettings;
use super::{Go, Page, Screen};
use crate::store::now;
use crate::tui::context::{Context, entropy};
use crate::tui::event::{Event, Stroke, Touch};
use crate::tui::paint::Rect;
use keyboard::Keyboard;
use motion::Animations;
pub use opening::Opening;
use pointer::Pointer;
pub use replay::ReplayScreen;
use review::ReviewScreen;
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
    effects: Animations,
    fact_rows: i32,
    /// The moment that the controller's clock has been brought up to.
    ticked: Instant,
    /// The controller's revision when a save was last planned, and when that save is due.
    revision: u32,
    save_at: Option<Instant>,
    ended_at: Option<Instant>,
    /// The game was played with letters that are hotkeys once it has ended.
    takes_letters: bool,
    /// The result to share, once a daily puzzle has ended.
    daily_line: Option<String>,
    /// Where the card of a first visit was drawn, until it is dismissed.
    introduction: Option<Rect>,
}

/// Moves `ticked` up to `now` in whole ticks, and says how many.
fn ticks_since(ticked: &mut Instant, now: Instant) -> u32 {
    let ticks = now.saturating_duration_since(*ticked).as_nanos() / TICK.as_nanos();
    let ticks = u32::try_from(ticks).unwrap_or(u32::MAX);
    *ticked += TICK * ticks;
    ticks
}

impl Play {
    pub fn open(opening: Opening, context: &mut Context) -> Result<Self, Error> {
        let result_log = context.shelf.fresh_ledger().clone();
        let playthrough = opening.playthrough(context)?;
        let id = playthrough.variant().entry().id();
        let first_visit = context.preferences.introduced.insert(id.to_owned());
        let mut controller =
            Controller::new(playthrough, Arc::clone(&context.translator), entropy());
        controller.set_results(result_log);
        controller.set_audible(context.speaker.is_audible());
        controller.set_reduced_motion(context.preferences.reduced_motion);
        Ok(Self {
            revision: controller.revision(),
            controller,
            thinker: Thinker::default(),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            effects: Animations::default(),
            fact_rows: 0,
            ticked: Instant::now().max(context.now),
            save_at: None,
            ended_at: None,
            takes_letters: false,
            daily_line: None,
            introduction: first_visit.then(Rect::default),
        })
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

    fn press(&mut self, stroke: Stroke, frame: &Frame, context: &mut Context) -> Go {
        let just_ended = self.ended_at.is_some_and(|moment| context.now < moment + ENDING_GRACE);
        if just_ended && (stroke == Stroke::ENTER || self.was_typed(stroke)) {
            return Go::Stay;
        }
        match (Shortcut::of(stroke, &self.controller), stroke) {
            (Some(Shortcut::Command(command)), _) => self.input([Input::Command(command)]),
            (Some(Shortcut::Harder), _) => self.change_game(Input::Harder, context),
            (Some(Shortcut::Easier), _) => self.change_game(Input::Easier, context),
            (Some(Shortcut::Quit), _) => return Go::Quit,
            (Some(Shortcut::Sound), _) => context.prefer(|it| it.muted ^= true),
            (Some(Shortcut::Replay), _) => {
                return Go::into_screen(ReplayScreen::new(self.controller.playthrough()));
            }
            (Some(Shortcut::Review), _) => {
                match ReviewScreen::new(self.controller.playthrough(), context) {
                    Ok(review) => return Go::into_screen(review),
                    Err(error) => context.warnings.push(error.message()),
                }
            }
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

    /// The new settings are remembered, as if they had been chosen one by one.
    fn change_game(&mut self, input: Input, context: &mut Context) {
        let before = self.controller.revision();
        self.input([input]);
        if self.controller.revision() != before {
            let variant = self.controller.playthrough().variant();
            context.remember(variant.entry(), variant.settings());
        }
    }

    /// Whether the game would have taken this key as a letter of its own before it ended.
    fn was_typed(&self, stroke: Stroke) -> bool {
        self.takes_letters && stroke.hotkey().is_some()
    }

    /// Any key or click puts the card of a first visit away. Returns whether that is all it does.
    fn dismiss_introduction(&mut self, event: &Event) -> bool {
        match *event {
            Event::Press(stroke) => self.introduction.take().is_some() && stroke == Stroke::ENTER,
            Event::Pointer(Touch::Down, x, row) => {
                self.introduction.take().is_some_and(|card| card.contains(x, row))
            }
            _ => false,
        }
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

    /// Passes on whatever the latest input or tick gave off.
    fn take_effects(&mut self, context: &mut Context) {
        let events = self.controller.take_effects();
        self.controller.set_audible(context.speaker.is_audible());
        context.speaker.strike(&events.cues);
        for result in self.controller.take_results(now()) {
            context.shelf.keep_result(result);
        }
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
        let par = self.controller.frame().par;
        self.daily_line = Daily::of(playthrough)
            .map(|daily| daily.share_line(playthrough, par, &context.translator));
        if self.daily_line.is_some() {
            context.parting_line.clone_from(&self.daily_line);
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
        if self.dismiss_introduction(event) {
            return Go::Stay;
        }
        let (frame, mut next) = (self.controller.frame(), Go::Stay);
        if matches!(event, Event::Press(_))
            && self.controller.playthrough().status() == Status::Playing
        {
            self.takes_letters = Command::ALL.iter().any(|it| self.controller.claims(it.letter()));
        }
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
            Event::Thought(ticket, ref result) => {
                self.thinker.deliver(ticket, result, &mut self.controller);
            }
            Event::Wheel(_) => {}
        }
        self.take_effects(context);
        next
    }

    fn next_wake(&self, context: &Context) -> Option<Instant> {
        if self.controller.is_animating() || self.effects.is_animating(context.now) {
            return Some(self.ticked + TICK);
        }
        self.next_second().into_iter().chain(self.save_at).min()
    }

    fn advance(&mut self, context: &mut Context) {
        self.controller.tick(ticks_since(&mut self.ticked, context.now));
        self.effects.advance(context.now);
        self.take_effects(context);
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
        context.speaker.hold(None);
        self.keyboard = Keyboard::default();
        self.effects = Animations::default();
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
