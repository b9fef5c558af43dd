//! Turns input and time into moves of a playthrough.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::frame::{Ending, Frame, Notice, NoticeKind, Phase, seconds_played};
use super::held::{Held, binding_of};
use super::input::{Command, Input};
use super::scorebook::Scorebook;
use super::selection::{Selection, as_bound};
use crate::engine::coach::{GameResult, Ledger};
use crate::engine::effort::Effort;
use crate::engine::error::Error;
use crate::engine::events::{Cue, Events};
use crate::engine::game::Status;
use crate::engine::hint::Hint;
use crate::engine::play::{Finding, Par, Playthrough, Question};
use crate::engine::position::{Traits, Variant};
use crate::engine::rng::Rng;
use crate::engine::scene::{Action, Key, Scene, View};
use crate::engine::text::{Message, Translator};
use crate::msg;

/// Ticks before the computer's reply is shown, so that the player sees their own move land.
const REPLY_PAUSE: u32 = 30;
/// Ticks between the moves of a solution: slow when it is short, quicker when it is long.
const SOLUTION_PACE: std::ops::RangeInclusive<u32> = 8..=36;
/// A real-time game skips the rest of a longer stall rather than play it unseen.
const LONGEST_STALL: u32 = 15;

/// A question for a thread or worker. Its `stamp` changes when the answer would be out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Request {
    pub question: Question,
    pub stamp: u32,
}

/// How the game is being run, whether or not it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Run {
    Ready,
    Playing,
    Paused,
    Watching,
}

#[derive(Debug)]
enum Advice {
    None,
    Wanted,
    Shown(Hint),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ParSearch {
    Wanted,
    Done(Option<Par>),
}

/// A front end feeds it [`Input`] and ticks, runs what it [`wants`](Self::wanted) off the
/// drawing thread, and draws its [`Frame`].
#[derive(Debug)]
pub struct Controller {
    playthrough: Playthrough,
    translator: Arc<Translator>,
    seeds: Rng,
    scorebook: Scorebook,
    calm: bool,
    audible: bool,
    run: Run,
    selection: Selection,
    held: Held,
    mode: u32,
    /// Ticks since the latest move.
    age: u32,
    notice: Option<(NoticeKind, Message)>,
    advice: Advice,
    reply: Option<String>,
    par: ParSearch,
    /// Count the changes of position and of deal.
    revision: u32,
    deals: u32,
    end_announced: bool,
}

impl Controller {
    /// `entropy` decides the seeds of later deals.
    pub fn new(playthrough: Playthrough, translator: Arc<Translator>, entropy: u64) -> Self {
        let mut controller = Self {
            playthrough,
            translator,
            seeds: Rng::new(entropy),
            scorebook: Scorebook::default(),
            calm: false,
            audible: false,
            run: Run::Playing,
            selection: Selection::default(),
            held: Held::default(),
            mode: 0,
            age: 0,
            notice: None,
            advice: Advice::None,
            reply: None,
            par: ParSearch::Wanted,
            revision: 0,
            deals: 0,
            end_announced: false,
        };
        controller.jumped();
        controller
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// Changes with every move, undo and deal: a front end saves when it has.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn set_translator(&mut self, translator: Arc<Translator>) {
        self.translator = translator;
    }

    /// Leaves out the motion that games play out after a move.
    pub fn set_reduced_motion(&mut self, calm: bool) {
        self.calm = calm;
    }

    /// Says whether sound reaches the player: there is a device, and it is not muted.
    pub fn set_audible(&mut self, audible: bool) {
        self.audible = audible;
    }

    /// The player's stored results: for personal bests, and the deals of a game that teaches.
    pub fn set_ledger(&mut self, ledger: Ledger) {
        self.scorebook.ledger = ledger;
    }

    /// The games that ended or were given up since the last call, to be stored. `now` is the
    /// Unix time in seconds.
    pub fn take_results(&mut self, now: u64) -> Vec<GameResult> {
        self.scorebook.unstored.drain(..).map(|result| GameResult { at: now, ..result }).collect()
    }

    fn note_result(&mut self) {
        self.scorebook.note(&self.playthrough, self.par(), self.seeds.next_u64());
    }

    /// Deals anew, perhaps with other settings. It can be undone.
    pub fn deal(&mut self, variant: &Variant) -> Result<(), Error> {
        if self.is_playing() && self.playthrough.moves() > 0 {
            self.note_result();
        }
        let past = self.scorebook.ledger.lessons(variant.entry().id());
        let next = Playthrough::dealt_after(variant, &past, self.seeds.next_u32().into())?;
        self.revise(|playthrough| {
            playthrough.continue_with(next);
            Ok(())
        })
    }

    /// Changes the playthrough other than by a move, and drops all that was thought about it.
    pub fn revise(
        &mut self,
        change: impl FnOnce(&mut Playthrough) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let deal_of = |playthrough: &Playthrough| {
            (playthrough.attempt().deal().to_string(), playthrough.variant().settings().clone())
        };
        let before = deal_of(&self.playthrough);
        change(&mut self.playthrough)?;
        if before != deal_of(&self.playthrough) {
            (self.par, self.mode) = (ParSearch::Wanted, 0);
            self.deals = self.deals.wrapping_add(1);
        }
        self.jumped();
        Ok(())
    }

    /// Stops the clock, as when the window is hidden or help is opened.
    pub fn pause(&mut self) {
        self.held = Held::default();
        if self.is_playing() && self.run != Run::Ready {
            self.run = Run::Paused;
        }
    }

    /// Undoes [`Controller::pause`]. A real-time game then waits for the player.
    pub fn resume(&mut self) {
        if self.run == Run::Paused {
            self.run = self.resting_run();
        }
    }

    /// Whether the game itself uses this character now, so that it is no hotkey.
    pub fn claims(&self, letter: char) -> bool {
        self.is_playing() && self.run != Run::Paused && self.selection.claims(&self.scene(), letter)
    }

    /// Returns false for a `Cancel` that found nothing to cancel.
    pub fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Command(command) => self.command(command),
            Input::Cancel if self.run == Run::Watching => self.command(Command::Solution),
            Input::Cancel => return self.selection.cancel(),
            Input::Release(key) => self.held.release(as_bound(&self.scene(), key)),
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

    fn interpret(&mut self, input: Input) -> Option<Action> {
        let scene = self.scene();
        match input {
            Input::Press(key) => self.selection.key(&scene, key),
            Input::Hold(key) => self.hold(&scene, as_bound(&scene, key)),
            Input::Spot(index) => self.selection.spot(&scene, index),
            Input::SpotSecond(index) => self.selection.spot_second(&scene, index),
            Input::Drag(from, to) => self.selection.drag(&scene, from, to),
            Input::Choice(index) => self.selection.choice(&scene, index),
            Input::Move(step) => Some(Action::play(step)),
            Input::Steer(to) => {
                self.held.steer(to);
                None
            }
            Input::Release(_) | Input::Command(_) | Input::Cancel => None,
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

    fn act(&mut self, action: Action) {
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
                self.mode = mode;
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
            (Command::Solution, Run::Watching) => self.resting_run(),
            (Command::Solution, _) => Run::Watching,
            _ => self.resting_run(),
        };
        let wants_advice = command == Command::Hint || self.run == Run::Watching;
        self.advice = if wants_advice { Advice::Wanted } else { Advice::None };
        if command == Command::Hint && self.traits().real_time() {
            let hint = self.playthrough.position().hint(&Effort::quick());
            self.show_hint(hint);
        }
    }

    /// Whether [`Controller::tick`] should be called every frame. Otherwise only the clock
    /// moves, and once a second is enough.
    pub fn is_lively(&self) -> bool {
        let running = self.is_playing()
            && (self.traits().real_time()
                || self.run == Run::Watching
                || self.reply.is_some()
                || !self.held.is_idle());
        !matches!(self.run, Run::Paused | Run::Ready) && (running || self.scene().moving)
    }

    pub fn tick(&mut self, ticks: u32) {
        if matches!(self.run, Run::Paused | Run::Ready) {
            return;
        }
        let lived = ticks.min(LONGEST_STALL);
        if !self.traits().real_time() {
            self.pass_time(ticks - lived);
        }
        for _ in 0..lived {
            self.pass_time(1);
            self.tick_inputs();
        }
        self.announce_end();
    }

    fn pass_time(&mut self, ticks: u32) {
        self.age = self.age.saturating_add(ticks);
        // A puzzle's clock starts with the first move, so that reading the rules costs nothing.
        if (self.traits().real_time() || self.playthrough.attempt().is_begun())
            && let Err(error) = self.playthrough.tick(ticks.into())
        {
            self.refuse(&error);
            self.run = Run::Paused;
        }
    }

    fn tick_inputs(&mut self) {
        if !self.is_playing() {
            return;
        }
        if !self.held.is_idle() {
            let scene = self.scene();
            for step in self.held.tick(&scene) {
                // Leaning on a wall is no mistake, so a repeat is refused in silence.
                if self.play(&step).is_err() {
                    self.held.blocked(&scene);
                }
            }
        }
        if self.reply.is_some() && self.age >= REPLY_PAUSE && !self.scene().moving {
            self.make_reply();
        }
        if self.run == Run::Watching {
            self.watch();
        }
    }

    fn watch(&mut self) {
        let step = if let Some(pace) = self.traits().watch_pace {
            (self.age >= pace)
                .then(|| self.playthrough.hint(&Effort::quick()).next_move().cloned())
                .flatten()
        } else if let Advice::Shown(hint) = &self.advice {
            let left =
                self.par().map_or(0, |par| par.moves.min(1000) as u32).max(hint.plan.len() as u32);
            let pace = (900 / left.max(1)).clamp(*SOLUTION_PACE.start(), *SOLUTION_PACE.end());
            hint.next_move().filter(|_| self.age >= pace && !self.scene().moving).cloned()
        } else {
            None
        };
        if let Some(Err(error)) = step.map(|step| self.play(&step)) {
            self.refuse(&error);
            self.run = self.resting_run();
        }
    }

    /// What should be thought about now. When it changes, the earlier search can be cancelled.
    pub fn wanted(&self) -> Option<Request> {
        let ask = |question, stamp| Some(Request { question, stamp });
        if self.playthrough.attempt().is_computers_turn() {
            ask(Question::Reply, self.revision).filter(|_| self.reply.is_none())
        } else if matches!(self.advice, Advice::Wanted)
            && self.is_playing()
            && !self.traits().real_time()
        {
            ask(Question::Hint, self.revision)
        } else {
            ask(Question::Par, self.deals)
                .filter(|_| self.par == ParSearch::Wanted && self.traits().puzzle())
        }
    }

    /// Takes the result of [`Playthrough::job`] for `request`, unless it is no longer wanted.
    pub fn accept(&mut self, request: Request, finding: Finding) {
        if self.wanted() != Some(request) {
            return;
        }
        match finding {
            Finding::Hint(hint) => self.show_hint(hint),
            Finding::Par(par) => self.par = ParSearch::Done(par),
            Finding::Reply(step) => {
                self.reply = step;
                // The reply to a move that is still a secret completes it, so there is no pause.
                if self.playthrough.position().hides_last_move() {
                    self.make_reply();
                }
            }
        }
        self.announce_end();
    }

    fn show_hint(&mut self, fresh: Hint) {
        let hint = self.playthrough.take_hint(fresh);
        let id = match hint.next_move() {
            None => "hint-plain",
            Some(_) if hint.is_exact() => "hint-exact",
            Some(_) => "hint-guess",
        };
        let words = msg!(id, why = hint.why().clone());
        if self.run != Run::Watching {
            self.cue(Cue::Hint);
        }
        match hint.next_move() {
            Some(step) => self.selection.aim_at(&self.scene(), step),
            // Advice to wait is no use while the clock stands still.
            None if self.traits().real_time() => self.run = Run::Playing,
            None => self.run = self.resting_run(),
        }
        self.notice = Some((NoticeKind::Hint, words));
        self.advice = Advice::Shown(hint);
    }

    fn play(&mut self, step: &str) -> Result<(), Error> {
        self.playthrough.play(step)?;
        self.moved();
        Ok(())
    }

    fn make_reply(&mut self) {
        match self.reply.take().map(|step| self.playthrough.play_reply(&step)) {
            Some(Ok(())) => self.moved(),
            Some(Err(error)) => self.refuse(&error),
            None => {}
        }
    }

    fn moved(&mut self) {
        self.revision = self.revision.wrapping_add(1);
        (self.age, self.reply) = (0, None);
        if self.run == Run::Watching {
            self.advice = self.playthrough.route().cloned().map_or(Advice::Wanted, Advice::Shown);
            self.notice = None;
        } else {
            (self.advice, self.notice) = (Advice::None, None);
        }
    }

    /// The position changed other than by a move, so nothing is played out or announced.
    fn jumped(&mut self) {
        self.run = self.resting_run();
        self.moved();
        self.age = u32::MAX;
        self.held = Held::default();
        self.selection.cancel();
        self.end_announced = !self.is_playing();
        self.scorebook.bests.clear();
        if self.mode != 0 && self.scene().assists {
            self.playthrough.mark_assisted();
        }
    }

    fn announce_end(&mut self) {
        if self.is_playing() || self.end_announced || self.scene().moving {
            return;
        }
        self.end_announced = true;
        self.note_result();
        self.revision = self.revision.wrapping_add(1);
        (self.run, self.held) = (Run::Playing, Held::default());
        self.cue(match Ending::of(&self.playthrough, None, &self.view()).status {
            Status::Won => Cue::Win,
            Status::Lost => Cue::Lose,
            _ => Cue::Draw,
        });
    }

    fn refuse(&mut self, error: &Error) {
        self.notice = Some((NoticeKind::Refusal, error.message()));
        self.cue(Cue::Refuse);
    }

    fn cue(&mut self, cue: Cue) {
        self.playthrough.events().cue(cue);
    }

    /// The sounds, flourishes and remarks since the last call.
    pub fn take_events(&mut self) -> Events {
        mem::take(self.playthrough.events())
    }

    pub fn frame(&self) -> Frame {
        let (view, mut scene) = (self.view(), self.scene());
        let phase = match self.run {
            _ if !self.is_playing() && !scene.moving => Phase::Ended,
            Run::Ready => Phase::Ready,
            Run::Playing => Phase::Playing,
            Run::Paused => Phase::Paused,
            Run::Watching => Phase::Watching,
        };
        scene.tone = scene.tone.filter(|_| matches!(phase, Phase::Playing | Phase::Watching));
        let standing = match phase {
            Phase::Ready => Some((NoticeKind::Plain, msg!("notice-ready"))),
            Phase::Watching => Some((NoticeKind::Plain, msg!("notice-watching"))),
            _ => None,
        };
        let notice =
            if phase == Phase::Watching { standing } else { self.notice.clone().or(standing) };
        let mut marks = self.selection.marks(&scene, view.hinted);
        marks.cursor = marks.cursor.filter(|_| phase != Phase::Ended);
        Frame {
            marks,
            scene,
            phase,
            moves: self.playthrough.moves(),
            score: self.playthrough.score(),
            par: self.par(),
            seconds: seconds_played(&self.playthrough),
            notice: notice.map(|(kind, message)| Notice { kind, text: view.say(&message) }),
            ending: (phase == Phase::Ended).then(|| {
                let mut ending = Ending::of(&self.playthrough, self.par(), &view);
                ending.lines.extend(self.scorebook.bests.iter().map(|line| view.say(line)));
                ending
            }),
            thinking: self.wanted().is_some_and(|request| request.question != Question::Par),
            can_undo: self.playthrough.can_undo(),
            can_redo: self.playthrough.can_redo(),
        }
    }

    fn view(&self) -> View<'_> {
        let hinted = if let Advice::Shown(hint) = &self.advice { hint.next_move() } else { None };
        View {
            seat: self.playthrough.attempt().viewer(),
            mode: self.mode,
            audible: self.audible,
            age: if self.calm { u32::MAX } else { self.age },
            hinted: hinted.map(String::as_str),
            ..View::still(&self.translator)
        }
    }

    fn scene(&self) -> Scene {
        self.playthrough.position().scene(&self.view())
    }

    fn par(&self) -> Option<Par> {
        if let ParSearch::Done(par) = self.par { par } else { None }
    }

    fn traits(&self) -> Traits {
        self.playthrough.variant().traits()
    }

    fn is_playing(&self) -> bool {
        self.playthrough.status() == Status::Playing
    }

    fn resting_run(&self) -> Run {
        if self.traits().real_time() { Run::Ready } else { Run::Playing }
    }
}
