//! A game being played, whatever the game and the front end.

use std::sync::{Arc, Mutex};
use std::{fmt, mem};

use super::attempt::{Attempt, Step};
use super::job::{Job, JobResult, Question, SharedComputer};
use super::origin::Origin;
use crate::engine::effects::Effects;
use crate::engine::effort::Effort;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::game::{QuizAnswer, Status};
use crate::engine::hint::Hint;
use crate::engine::position::Position;
use crate::engine::rng::Rng;
use crate::engine::seat::{Seat, Seating};
use crate::engine::task::Task;
use crate::engine::text::Message;
use crate::engine::variant::Variant;
use crate::msg;

/// How many earlier deals undo can reach.
pub(super) const MAX_EARLIER: usize = 10;

/// A game being played, with undo and redo, a clock, an opponent and a record.
pub struct Playthrough {
    pub(super) current: Attempt,
    /// Attempts that a restart or a new deal replaced. Undo pops the last one.
    pub(super) earlier: Vec<Attempt>,
    /// Attempts that undo stepped back from. Redo pops the last one.
    pub(super) later: Vec<Attempt>,
    computer: SharedComputer,
    /// The remaining moves of the latest hint's solution, while the player follows it.
    route: Option<Hint>,
    effects: Effects,
}

impl Playthrough {
    /// Starts on the deal of `seed`.
    pub fn new(variant: &Variant, seed: u64) -> Result<Self, Error> {
        Self::dealt_after(variant, &[], seed)
    }

    /// Starts on a position given as text. `seed` is for the computer's choices.
    pub fn from_position(variant: &Variant, position: &str, seed: u64) -> Result<Self, Error> {
        Attempt::new(variant.clone(), seed, position).map(Self::of)
    }

    pub(super) fn of(current: Attempt) -> Self {
        let computer = Self::computer_for(&current);
        Self {
            current,
            earlier: Vec::new(),
            later: Vec::new(),
            computer,
            route: None,
            effects: Effects::default(),
        }
    }

    fn computer_for(attempt: &Attempt) -> SharedComputer {
        let computer = match attempt.variant.seating() {
            Seating::AgainstComputer { player, .. } => attempt.variant.player(player),
            Seating::Alone | Seating::TwoPeople => None,
        };
        Arc::new(Mutex::new(computer))
    }

    pub fn variant(&self) -> &Variant {
        &self.current.variant
    }

    pub fn position(&self) -> &Position {
        self.current.position()
    }

    /// The position that the current deal began with.
    pub fn start(&self) -> &Position {
        self.current.deal()
    }

    /// The moves of both sides that lead from the start to the position, without those undone.
    pub fn history(&self) -> &[Step] {
        self.current.steps()
    }

    /// The player's seat. With two people it is the one that starts.
    pub fn seat(&self) -> Seat {
        self.current.seat()
    }

    /// Whether the game waits for [`Playthrough::reply`].
    pub fn is_computers_turn(&self) -> bool {
        self.current.is_computers_turn()
    }

    /// How the game stands for the player.
    pub fn status(&self) -> Status {
        self.position().status_for(self.current.seat())
    }

    /// The player's move count.
    pub fn moves(&self) -> u32 {
        self.current.counted()
    }

    pub fn score(&self) -> Option<i64> {
        self.position().score(self.current.seat())
    }

    /// Whether a hint, an undo or a restart was used on this deal.
    pub fn is_assisted(&self) -> bool {
        self.current.assisted
    }

    /// Makes the player's move, or changes nothing and says why not.
    pub fn play(&mut self, step: &str) -> Result<(), Error> {
        if self.current.is_computers_turn() {
            return Err(Error::new(ErrorKind::NotYourTurn, msg!("not-your-turn")));
        }
        self.current.play(step, &mut self.effects)?;
        self.later.clear();
        let made = self.current.steps().last().map(|step| &step.text);
        self.route =
            self.route.take().filter(|route| route.plan.len() > 1 && route.next_move() == made);
        if let Some(route) = &mut self.route {
            route.plan.remove(0);
            route.why = msg!("hint-keep-to-route", left = route.plan.len());
        }
        Ok(())
    }

    /// Lets the computer move for as long as it is its turn.
    pub fn reply(&mut self, effort: &Effort) -> Result<(), Error> {
        while self.current.is_computers_turn() {
            let JobResult::Reply(Some(step)) = self.job(Question::Reply).run(effort) else { break };
            self.play_reply(&step)?;
        }
        Ok(())
    }

    /// Lets time pass, at 60 ticks a second.
    pub fn tick(&mut self, ticks: u64) -> Result<(), Error> {
        self.current.pass_time(ticks, &mut self.effects)
    }

    /// Advice on the next move. Taking it marks the result as assisted.
    pub fn hint(&mut self, effort: &Effort) -> Hint {
        self.take_hint(self.position().hint(effort))
    }

    /// Takes back the player's latest move with the replies to it or, at the start of a deal,
    /// the restart or new deal itself.
    pub fn undo(&mut self) -> Result<(), Error> {
        if let Some((made, tick)) = self.current.undo_place() {
            self.current.assisted = true;
            return self.go_to(made, tick);
        }
        let previous = self
            .earlier
            .pop()
            .ok_or_else(|| Error::new(ErrorKind::NoHistory, msg!("nothing-to-undo")))?;
        let left = self.switch_to(previous);
        self.later.push(left);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        if let Some((made, tick)) = self.current.redo_place() {
            return self.go_to(made, tick);
        }
        let next = self
            .later
            .pop()
            .ok_or_else(|| Error::new(ErrorKind::NoHistory, msg!("nothing-to-redo")))?;
        let left = self.switch_to(next);
        self.earlier.push(left);
        Ok(())
    }

    /// Starts the same deal again. It can be undone.
    pub fn restart(&mut self) {
        self.begin_attempt(self.current.restarted());
    }

    fn begin_attempt(&mut self, next: Attempt) {
        let left = self.switch_to(next);
        self.later.clear();
        self.earlier.push(left);
        if self.earlier.len() > MAX_EARLIER {
            // Drop a deal that was never played, if there is one.
            let untouched = self.earlier.iter().position(|attempt| !attempt.is_begun());
            self.earlier.remove(untouched.unwrap_or(0));
        }
    }

    fn switch_to(&mut self, next: Attempt) -> Attempt {
        let left = mem::replace(&mut self.current, next);
        self.reset_computer_and_route();
        left
    }

    fn reset_computer_and_route(&mut self) {
        self.computer = Self::computer_for(&self.current);
        self.route = None;
    }
}

#[doc(hidden)]
impl Playthrough {
    /// Starts on a deal that an adaptive game may fit to the player's `past` answers.
    pub fn dealt_after(variant: &Variant, past: &[QuizAnswer], seed: u64) -> Result<Self, Error> {
        variant.settings().check_playable()?;
        Self::from_position(variant, &variant.deal_after(past, seed).to_string(), seed)
    }

    /// Makes a level of a game that has no moves yet.
    pub fn with_task(self, task: Task) -> Self {
        Self::of(self.current.with_task(task))
    }

    pub fn task(&self) -> Option<&Task> {
        self.start().task()
    }

    /// In a level: one for its goal, one for its par, and one for needing no help.
    pub fn stars(&self) -> Option<u8> {
        let is_at_par = self.task()?.par.is_met(self.moves(), self.score());
        let stars = 1 + u8::from(is_at_par) + u8::from(!self.is_assisted());
        Some(if self.status() == Status::Won { stars } else { 0 })
    }

    /// A review measures moves against the whole game, so a level with another goal has none.
    pub fn is_reviewable(&self) -> bool {
        self.variant().capabilities().reviewable
            && self.task().is_none_or(|it| it.goal.part.is_none() && it.goal.moves.is_empty())
    }

    /// The method's next move. Taking it marks the result as assisted.
    pub fn teach(&mut self, effort: &Effort) -> Hint {
        self.take_hint(self.position().teach(effort))
    }

    pub fn attempt(&self) -> &Attempt {
        &self.current
    }

    /// The current deal alone, as it stands.
    pub fn duplicate(&self) -> Self {
        Self::of(self.current.clone())
    }

    /// A fresh attempt at the current deal.
    pub fn restarted(&self) -> Self {
        Self::of(self.current.restarted())
    }

    pub fn with_origin(mut self, origin: Origin) -> Self {
        self.current.origin = origin;
        self
    }

    pub fn set_id(&mut self, id: u64) {
        self.current.id = id;
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.current.paused = paused;
    }

    /// Gives each deal, from the earliest to the latest, an id and an origin.
    pub fn label_deals(&mut self, label: &mut dyn FnMut(&Self) -> (u64, Origin)) {
        let (current, later) = ([&mut self.current], self.later.iter_mut().rev());
        for attempt in self.earlier.iter_mut().chain(current).chain(later) {
            (attempt.id, attempt.origin) = label(&Self::of(attempt.clone()));
        }
    }

    /// Takes out the deals that undo and redo would reach, the earliest first.
    pub fn take_other_deals(&mut self) -> Vec<Self> {
        self.earlier.drain(..).chain(self.later.drain(..).rev()).map(Self::of).collect()
    }

    /// How it stands, with its score or its moves.
    pub fn summary(&self) -> Message {
        let is_alone = self.current.viewer().is_some();
        let outcome =
            if is_alone || self.status() == Status::Playing { self.status() } else { Status::Over };
        outcome.summary(self.moves(), self.score())
    }

    /// A replay of an unfinished memory game shows the answer again, which is help.
    pub fn mark_replayed(&mut self) {
        if self.variant().capabilities().tests_memory {
            self.mark_assisted();
        }
    }

    /// Goes back to the moment of the move that followed `made` others. It can be redone.
    /// A game that has ended becomes a new attempt, so that its save stays as it is.
    pub fn try_again(&mut self, made: usize) -> Result<(), Error> {
        if self.status() != Status::Playing {
            self.current.id = 0;
        }
        self.current.assisted = true;
        self.go_to(made, self.current.steps.get(made).map_or(0, |step| step.tick))
    }

    fn go_to(&mut self, made: usize, tick: u64) -> Result<(), Error> {
        self.reset_computer_and_route();
        self.current.seek(made, tick, &mut Effects::ignored())
    }

    pub fn can_undo(&self) -> bool {
        self.current.undo_place().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.redo_place().is_some() || !self.later.is_empty()
    }

    /// Marks the result as assisted, unless the game has already ended.
    pub fn mark_assisted(&mut self) {
        self.current.assisted |= self.status() == Status::Playing;
    }

    pub fn job(&self, question: Question) -> Job {
        let position = if question == Question::Par { &self.current.deal } else { self.position() };
        // Stream 0 made the deal. Tying the rest to the move number makes a reload change nothing.
        let rng = Rng::stream(self.current.seed, self.current.made as u64 + 1);
        Job { question, position: position.clone(), computer: Arc::clone(&self.computer), rng }
    }

    pub fn play_reply(&mut self, step: &str) -> Result<(), Error> {
        if !self.current.is_computers_turn() {
            return Err(Error::new(ErrorKind::NotYourTurn, msg!("not-your-turn")));
        }
        self.current.play(step, &mut self.effects)
    }

    /// The better of a fresh hint and the route already being followed.
    pub fn take_hint(&mut self, fresh: Hint) -> Hint {
        self.mark_assisted();
        // A method finishes by itself.
        if fresh.technique.is_some() {
            return fresh;
        }
        let hint = match self.route.take() {
            Some(route)
                if !fresh.exact && (!fresh.complete || route.plan.len() <= fresh.plan.len()) =>
            {
                let agrees =
                    route.next_move() == fresh.next_move() && route.plan.len() == fresh.plan.len();
                if agrees { Hint { why: fresh.why, ..route } } else { route }
            }
            _ => fresh,
        };
        self.route = hint.complete.then(|| hint.clone());
        hint
    }

    /// The known way to the end from here, if the player has kept to the latest hint.
    pub fn route(&self) -> Option<&Hint> {
        self.route.as_ref()
    }

    pub fn effects(&mut self) -> &mut Effects {
        &mut self.effects
    }
}

impl fmt::Debug for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playthrough").field("current", &self.current).finish_non_exhaustive()
    }
}
