//! A game with its settings chosen, and its positions, whatever the game.

use std::fmt;
use std::sync::Arc;

use super::answer::Answer;
use super::effort::Effort;
use super::entry::Entry;
use super::erased::{AnyGame, AnyPlayer, AnyState};
use super::error::Error;
use super::events::Events;
use super::game::{Lesson, Seat, Status};
use super::hint::Hint;
use super::input::{Block, Form};
use super::rng::Rng;
use super::scene::{Scene, View};
use super::settings::Settings;
use super::text::Message;
use crate::msg;

/// The capabilities of a game.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a capability of its own")]
pub struct Traits {
    pub solvable: bool,
    /// Its solution is a completed square.
    pub fills_in: bool,
    pub two_players: bool,
    /// The length of a match that is scored by rounds.
    pub rounds: Option<u32>,
    pub hidden: bool,
    /// Present exactly in real-time games.
    pub watch_pace: Option<u32>,
}

impl Traits {
    pub fn real_time(self) -> bool {
        self.watch_pace.is_some()
    }

    /// A game for one with a solver: it has a solution to show.
    pub fn puzzle(self) -> bool {
        self.solvable && !self.two_players
    }
}

/// A game with its settings chosen. It deals and reads [`Position`]s.
#[derive(Clone)]
pub struct Variant {
    pub(super) entry: &'static Entry,
    pub(super) settings: Settings,
    pub(super) game: Arc<dyn AnyGame>,
}

impl Variant {
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The deal of a seed: the same on every platform and in every release.
    pub fn deal(&self, seed: u64) -> Position {
        self.deal_after(&[], seed)
    }
}

#[doc(hidden)]
impl Variant {
    pub fn deal_after(&self, past: &[Lesson], seed: u64) -> Position {
        Position(Arc::clone(&self.game).deal(past, &mut Rng::new(seed)))
    }

    /// The position that a share code with this seed opens, unless it gives its own.
    pub(crate) fn shared_deal(&self, seed: u64) -> String {
        self.game.shared_deal(&mut Rng::new(seed)).unwrap_or_else(|| self.deal(seed).to_string())
    }

    pub fn read_block(&self, block: Block) -> Result<Position, Error> {
        block.read_with(|block| Arc::clone(&self.game).read(block).map(Position))
    }

    pub fn form(&self) -> Form {
        self.game.form()
    }

    pub fn notes_on_settings(&self) -> &[Error] {
        self.game.notes_on_settings()
    }

    pub fn traits(&self) -> Traits {
        self.game.traits()
    }

    /// The names of the game's own computer players.
    pub fn players(&self) -> &'static [&'static str] {
        self.game.players()
    }

    pub fn player(&self, name: &str) -> Option<Computer> {
        self.game.player(name).map(Computer)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.entry.id()).field(&self.settings).finish()
    }
}

/// A computer player for one line of play.
pub struct Computer(Box<dyn AnyPlayer>);

impl Computer {
    /// Whether it looks at what the other seat keeps secret.
    pub fn cheats(&self) -> bool {
        self.0.cheats()
    }

    /// The move for the side to move, unless the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        effort: &Effort,
    ) -> Option<String> {
        position.in_play().and_then(|state| self.0.choose(state, rng, effort))
    }
}

/// A move that was accepted, in its standard spelling.
#[derive(Clone, Debug)]
pub struct Played {
    pub text: String,
    pub counts: bool,
}

/// One moment of a game, with no history. `Display` gives its text form, secrets included.
pub struct Position(pub(super) Box<dyn AnyState>);

impl Position {
    fn in_play(&self) -> Option<&dyn AnyState> {
        (self.status() == Status::Playing).then_some(&*self.0)
    }

    /// With two players, `Won` means that the first seat won.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.in_play().map_or_else(Vec::new, AnyState::legal_moves)
    }

    /// Makes a move, or changes nothing and says why not.
    pub fn play(&mut self, step: &str) -> Result<(), Error> {
        self.play_noting(step, &mut Events::default()).map(drop)
    }

    /// Advice for the side to move, from what that side can see.
    pub fn hint(&self, effort: &Effort) -> Hint {
        self.in_play().map_or_else(|| Hint::wait(msg!("game-is-over")), |state| state.hint(effort))
    }

    /// `None` if the game has no solver.
    pub fn solve(&self, effort: &Effort) -> Option<Answer> {
        self.0.solve(effort)
    }
}

#[doc(hidden)]
impl Position {
    pub fn play_noting(&mut self, step: &str, events: &mut Events) -> Result<Played, Error> {
        self.in_play().ok_or_else(|| msg!("game-is-over"))?;
        Ok(self.0.play(step, events)?)
    }

    /// Whether this is a move in the game's notation, legal or not.
    pub fn reads_move(&self, text: &str) -> Result<(), Message> {
        self.0.reads_move(text)
    }

    /// Lets up to `ticks` pass, and returns how many did before the game ended.
    pub fn tick(&mut self, ticks: u64, events: &mut Events) -> u64 {
        let mut passed = 0;
        while passed < ticks && self.status() == Status::Playing {
            self.0.tick(events);
            passed += 1;
        }
        passed
    }

    pub fn status_for(&self, seat: Seat) -> Status {
        self.status().for_seat(seat)
    }

    pub fn score(&self, seat: Seat) -> Option<i64> {
        self.0.score(seat)
    }

    pub fn to_move(&self) -> Seat {
        self.0.to_move()
    }

    /// The text form without what `seat` may not see.
    pub fn seen_by(&self, seat: Seat) -> String {
        self.0.seen_text(seat)
    }

    pub fn hides_last_move(&self) -> bool {
        self.0.hides_last_move()
    }

    pub fn scene(&self, view: &View) -> Scene {
        self.0.scene(view)
    }

    /// The goal in a few words, where a setting chooses among several.
    pub fn goal(&self) -> Option<Message> {
        self.0.goal()
    }

    /// Whether `solve` answers with a drawing.
    pub fn is_drawn(&self) -> bool {
        self.solution_text(&mut std::iter::empty()).is_some()
    }

    /// The game's own drawing of `path` as text. A game that has none leaves `path` unread.
    pub fn solution_text(&self, path: &mut dyn Iterator<Item = String>) -> Option<String> {
        self.0.solution_text(path)
    }

    pub fn solution_scene(&self, path: &[String], view: &View) -> Option<Scene> {
        self.0.solution_scene(path, view)
    }

    pub fn lessons(&self) -> Vec<Lesson> {
        self.0.lessons()
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.0.text()).finish()
    }
}
