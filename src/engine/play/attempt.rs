//! One deal and the moves made on it.

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use crate::engine::effects::Effects;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::position::Position;
use crate::engine::rng::fingerprint;
use crate::engine::seat::Seat;
use crate::engine::seat::Seating;
use crate::engine::task::Task;
use crate::engine::variant::Variant;
use crate::msg;

/// The most moves of one deal, both sides together.
pub const MAX_MOVES: usize = 2_000_000;
/// The longest that a real-time game runs: six hours.
pub const MAX_TICKS: u64 = 6 * 3600 * TICKS_PER_SECOND as u64;

/// The most bytes of a position's text. A longer one is refused without being read.
pub const MAX_POSITION: usize = 256 << 10;

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The move in the game's standard notation.
    #[serde(rename = "move")]
    pub text: String,
    /// Whether the computer made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub computer: bool,
    /// Ticks since the deal, in a real-time game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tick: u64,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A deal, the moves made on it, and how many of them have been undone.
///
/// Going back replays from the deal, so no state is ever copied for the sake of undo.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Tells its saves and results from those of other attempts. It is 0 outside a front end.
    pub(super) id: u64,
    pub(super) origin: Origin,
    pub(super) variant: Variant,
    pub(super) seed: u64,
    pub(super) deal: Position,
    pub(super) steps: Vec<Step>,
    /// How many of `steps` are made; the rest can be redone.
    pub(super) made: usize,
    /// Game time, which undo turns back.
    pub(super) tick: u64,
    /// The game time that redo can return to.
    pub(super) last_tick: u64,
    /// Time spent playing, which undo does not turn back.
    pub(super) clock: u64,
    pub(super) assisted: bool,
    /// The player asked for a pause.
    pub(super) paused: bool,
    position: Position,
    counted: u32,
}

impl Attempt {
    /// Starts from a position's text, so that play and a later replay begin alike.
    pub(super) fn new(variant: Variant, seed: u64, position: &str) -> Result<Self, Error> {
        variant.settings().check_playable()?;
        let most = variant.form().largest_in_play;
        let too_large =
            || Error::new(ErrorKind::Limit, msg!("position-too-large-to-play", most = most));
        if position.len() > MAX_POSITION {
            return Err(too_large());
        }
        let deal = variant.read(position)?;
        if deal.to_string().chars().filter(|letter| !letter.is_whitespace()).count() > most {
            return Err(too_large());
        }
        Ok(Self::at_deal(variant, seed, deal))
    }

    fn at_deal(variant: Variant, seed: u64, deal: Position) -> Self {
        let position = deal.clone();
        let steps = Vec::new();
        Self {
            id: 0,
            origin: Origin::Dealt,
            variant,
            seed,
            deal,
            steps,
            made: 0,
            tick: 0,
            last_tick: 0,
            clock: 0,
            assisted: false,
            paused: false,
            position,
            counted: 0,
        }
    }

    /// Makes a level of an attempt that has no moves yet.
    pub(super) fn with_task(self, task: Task) -> Self {
        let deal = self.deal.clone().with_task(task, self.seat());
        Self { origin: Origin::Lesson, ..Self::at_deal(self.variant, self.seed, deal) }
    }

    /// The same deal again. It counts as assisted if the player has begun it before, except in a
    /// level, which is there to be practised.
    pub(super) fn restarted(&self) -> Self {
        let fresh = Self::at_deal(self.variant.clone(), self.seed, self.deal.clone());
        let assisted = (self.assisted || self.is_begun()) && self.deal.task().is_none();
        Self { origin: self.origin, assisted, ..fresh }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn has_deal_of(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.variant.settings() == other.variant.settings()
            && self.deal.task() == other.deal.task()
            && self.deal.to_string() == other.deal.to_string()
    }

    /// Whether it has every move of `other`, and its mark of help.
    pub fn includes(&self, other: &Self) -> bool {
        let next_tick = self.steps.get(other.steps.len()).map_or(self.last_tick, |next| next.tick);
        self.steps.starts_with(&other.steps)
            && next_tick >= other.last_tick
            && self.assisted >= other.assisted
    }

    /// Changes with all that the player does in it, but not with its clock.
    pub fn fingerprint(&self) -> u64 {
        let Self { made, tick, last_tick, assisted, .. } = self;
        let start = fingerprint(&format!("{made} {tick} {last_tick} {assisted}"));
        let add =
            |sum: u64, step: &Step| sum.wrapping_mul(31) ^ fingerprint(&step.text) ^ step.tick;
        self.steps.iter().fold(start, add)
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn deal(&self) -> &Position {
        &self.deal
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that lead to the position.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.made]
    }

    /// Ticks of game time since the deal.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Ticks spent playing.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Whether a person has moved, or time has run.
    pub fn is_begun(&self) -> bool {
        self.last_tick > 0 || self.steps.iter().any(|step| !step.computer)
    }

    /// The person's moves that count.
    pub fn counted(&self) -> u32 {
        self.counted
    }

    /// The person's seat, which results are told for. With two people it is the one that starts.
    pub fn seat(&self) -> Seat {
        let starter = self.deal.to_move();
        if self.variant.seating().computer_starts() { starter.other() } else { starter }
    }

    /// The seat whose view is shown, or `None` when two people share the screen.
    pub fn viewer(&self) -> Option<Seat> {
        (self.variant.seating() != Seating::TwoPeople).then(|| self.seat())
    }

    pub fn is_computers_turn(&self) -> bool {
        matches!(self.variant.seating(), Seating::AgainstComputer { .. })
            && self.position.status() == Status::Playing
            && self.position.to_move() != self.seat()
    }

    /// Makes a new move for the side to move, giving up what could have been redone.
    pub(super) fn play(&mut self, text: &str, effects: &mut Effects) -> Result<(), Error> {
        if self.made >= MAX_MOVES {
            return Err(Error::new(ErrorKind::Limit, msg!("too-many-moves", most = MAX_MOVES)));
        }
        let computer = self.is_computers_turn();
        let played = self.position.play_with_effects(text, effects)?;
        self.counted += u32::from(played.counts && !computer);
        self.discard_redo();
        self.steps.push(Step { text: played.text, computer, tick: self.tick });
        self.made += 1;
        Ok(())
    }

    pub(super) fn pass_time(&mut self, ticks: u64, effects: &mut Effects) -> Result<(), Error> {
        if self.position.status() != Status::Playing || ticks == 0 {
            return Ok(());
        }
        let mut passed = ticks;
        if self.variant.capabilities().real_time() {
            if ticks > MAX_TICKS - self.tick {
                return Err(Error::new(ErrorKind::Limit, msg!("too-many-ticks", most = MAX_TICKS)));
            }
            passed = self.position.tick(ticks, effects);
            self.tick += passed;
            self.discard_redo();
        }
        self.clock = self.clock.saturating_add(passed);
        Ok(())
    }

    fn discard_redo(&mut self) {
        self.steps.truncate(self.made);
        self.last_tick = self.tick;
    }

    /// Where undo would go: to just before the person's latest move.
    pub(super) fn undo_place(&self) -> Option<(usize, u64)> {
        let index = self.steps().iter().rposition(|step| !step.computer)?;
        Some((index, self.steps[index].tick))
    }

    /// Where redo would go: to just before the person's move after next, or to the end.
    pub(super) fn redo_place(&self) -> Option<(usize, u64)> {
        self.steps.get(self.made)?;
        let next = (self.made + 1..self.steps.len()).find(|index| !self.steps[*index].computer);
        Some(
            next.map_or((self.steps.len(), self.last_tick), |index| {
                (index, self.steps[index].tick)
            }),
        )
    }

    /// Goes to the moment after `made` moves and `tick` ticks. It fails only on moves that came
    /// from a damaged record.
    pub fn seek(&mut self, made: usize, tick: u64, effects: &mut Effects) -> Result<(), Error> {
        if made < self.made || tick < self.tick {
            (self.position, self.made, self.tick, self.counted) = (self.deal.clone(), 0, 0, 0);
        }
        while self.made < made {
            let number = self.made + 1;
            let fault = |cause| msg!("record-bad-move", number = number, cause = cause);
            let step =
                self.steps.get(self.made).ok_or_else(|| fault(msg!("record-out-of-order")))?;
            let (computer, due) = (step.computer, step.tick);
            self.run_until(due, effects).map_err(|error| fault(error.message()))?;
            if computer != self.is_computers_turn() {
                return Err(fault(msg!("record-out-of-order")).into());
            }
            let played = self.position.play_with_effects(&self.steps[self.made].text, effects);
            let played = played.map_err(|error| fault(error.message()))?;
            self.counted += u32::from(played.counts && !computer);
            self.steps[self.made].text = played.text;
            self.made += 1;
        }
        self.run_until(tick, effects)
    }

    fn run_until(&mut self, tick: u64, effects: &mut Effects) -> Result<(), Error> {
        let latest = if self.variant.capabilities().real_time() { MAX_TICKS } else { 0 };
        if !(self.tick..=latest).contains(&tick) {
            return Err(msg!("record-out-of-order").into());
        }
        self.position.tick(tick - self.tick, effects);
        self.tick = tick;
        Ok(())
    }
}
