//! What a game is, and the capabilities that it may have.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::effort::{Effort, OutOfBudget};
use super::error::Error;
use super::hint::Hint;
use super::input::{Block, Form, Notations};
use super::judgement::Judgement;
use super::paper::{Sketch, Tier};
use super::rng::Rng;
use super::seat::Seat;
use super::test_maker::TestMaker;
use super::text::Message;
use crate::msg;

/// The rate of the clock that front ends supply.
pub const TICKS_PER_SECOND: u32 = 60;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
    /// The end of a game that only keeps score.
    Over,
}

impl Status {
    /// A status that is told for the first seat, as it is for `seat`.
    pub(crate) fn for_seat(self, seat: Seat) -> Self {
        match (self, seat) {
            (Self::Won, Seat::Second) => Self::Lost,
            (Self::Lost, Seat::Second) => Self::Won,
            _ => self,
        }
    }

    /// A few words for a list of games: the outcome, with the score or else the moves.
    pub(crate) fn summary(self, moves: u32, score: Option<i64>) -> Message {
        let figure = match score {
            Some(score) => msg!("summary-score", score = score),
            None => msg!("summary-moves", moves = moves),
        };
        let status = ["playing", "won", "lost", "drawn", "over"][self as usize];
        msg!("summary", status = status, figure = figure)
    }

    #[doc(hidden)]
    pub fn won_by(seat: Seat) -> Self {
        Self::Won.for_seat(seat)
    }
}

/// The rules of a game. The implementing type holds its settings, already typed. It also
/// implements [`TextFormat`], [`Advisor`] and [`Presenter`](super::presenter::Presenter).
///
/// The engine calls `legal_moves`, `apply` and `hint` only while the status is `Playing`.
pub trait Game: Sized + Send + Sync + 'static {
    type State: Clone + Send + Sync + 'static;
    /// Displays as the text that [`TextFormat::read_move`] reads.
    type Move: Display + Send + 'static;
    /// Something that a move or a tick made happen, in the game's own terms.
    type Event;

    /// How a setting that is a user's file was read: what it gave, and what was passed over.
    fn notes_on_settings(&self) -> &[Error] {
        &[]
    }

    /// A start that can be won and is not yet over. Share codes rely on a seed's deal never
    /// changing.
    fn deal(&self, rng: &mut Rng) -> Self::State;

    /// What a share code's seed deals, where a setting's file is now read better than when such
    /// codes were first made.
    fn shared_deal(&self, _rng: &mut Rng) -> Option<Self::State> {
        None
    }

    fn legal_moves(&self, state: &Self::State) -> Vec<Self::Move>;

    /// Every move that can become legal, in the same order for each deal of these settings. It
    /// numbers the actions of a learning environment.
    fn all_moves(&self, deal: &Self::State) -> Vec<Self::Move> {
        self.legal_moves(deal)
    }

    /// Makes a move, or changes nothing and says why not.
    fn apply(
        &self,
        state: &mut Self::State,
        step: &Self::Move,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Message>;

    /// With two players, `Won` means that the first seat won.
    fn status(&self, state: &Self::State) -> Status;

    fn score(&self, _state: &Self::State, _seat: Seat) -> Option<i64> {
        None
    }

    /// Whether a move adds to the move counter. A pencil mark does not.
    fn counts(&self, _step: &Self::Move) -> bool {
        true
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        None
    }

    /// Every game with a solver has one.
    fn test_maker(&self) -> Option<&dyn TestMaker> {
        None
    }

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        None
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        None
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        None
    }

    fn duel(&self) -> Option<&dyn Duel<Self>> {
        None
    }

    fn real_time(&self) -> Option<&dyn RealTime<Self>> {
        None
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        None
    }

    fn adaptive_deal(&self) -> Option<&dyn AdaptiveDeal<Self>> {
        None
    }
}

/// How a game's positions and moves are read and written.
pub trait TextFormat: Game {
    /// How positions are laid out as text, for the shared reader.
    fn form(&self) -> Form;

    fn notations(&self) -> Notations<Self, Self::State, Self::Move> {
        Notations::standard("")
    }

    /// The position's own size wins over the settings.
    fn read_position(&self, block: Block) -> Result<Self::State, Error>;

    /// Play starts from this text read back, so for a deal it must hold everything, secrets too.
    fn write_position(&self, state: &Self::State) -> String;

    /// What the position's heading says, as a fixed count of numbers, for a learning environment.
    fn heading_numbers(&self, _state: &Self::State) -> Vec<u32> {
        Vec::new()
    }

    /// `text` is trimmed and in lower case.
    fn read_move(&self, text: &str) -> Result<Self::Move, Message>;
}

/// A game's hints.
pub trait Advisor: Game {
    /// Advice for the side to move. `seen` has been through [`Secrets::conceal`].
    fn hint(&self, seen: &Self::State, effort: &Effort) -> Hint<Self::Move>;
}

/// A game that `solve` can answer. Finished positions are asked about too.
pub trait Solver<G: Game> {
    fn solve(&self, state: &G::State, effort: &Effort) -> Answer<G::Move>;

    /// The goal in a few words, where a setting chooses among several.
    fn goal(&self, _state: &G::State) -> Option<Message> {
        None
    }

    /// A lower bound on the moves that takes no search, or `None` if there is plainly no
    /// solution. It shows which goal a position was made for.
    fn estimate(&self, _state: &G::State) -> Option<u64> {
        Some(0)
    }

    /// Whether the answer is [`Answer::Filled`].
    fn fills_in(&self) -> bool {
        false
    }

    /// What `solve` prints for a path, where a drawing says more than the list of moves.
    fn solution_text(
        &self,
        _state: &G::State,
        _path: &mut dyn Iterator<Item = G::Move>,
    ) -> Option<String> {
        None
    }

    /// The path that a drawing shows, if it shows one. `stars` tells for each sign of the drawing
    /// whether it is `*`.
    fn drawn_path(
        &self,
        _state: &G::State,
        _stars: &[bool],
    ) -> Result<Option<Vec<G::Move>>, OutOfBudget> {
        Ok(None)
    }
}

/// A game that can be printed and solved with a pencil. Its rule is the message `ID-paper`.
pub trait OnPaper<G: Game> {
    /// From the easiest to the hardest, and the same whatever the settings.
    fn tiers(&self) -> &'static [Tier];

    /// A candidate for a tier, where a deal would not do. In a game for two, the engine keeps only
    /// those in which one move alone wins.
    fn propose(&self, _tier: usize, _rng: &mut Rng) -> Option<String> {
        None
    }

    /// `solution` is empty, except in the key.
    fn sketch(&self, state: &G::State, solution: &[G::Move]) -> Sketch;
}

/// A game with a method that a person can learn.
pub trait Teacher<G: Game> {
    /// The method's next move, [with its technique](Hint::teaching). Following it from any position
    /// finishes the game, or the `part` of it that a level asks for. `seen` has no secrets.
    fn teach(&self, seen: &G::State, part: Option<&str>, effort: &Effort) -> Hint<G::Move>;

    /// `Won` once a level's `part` is done, such as the top row, and `Lost` once it has failed.
    /// Records hold parts, so a part's meaning never changes.
    fn part_status(&self, _state: &G::State, _part: &str) -> Status {
        Status::Playing
    }
}

/// A game that judges moves for a review, where no solver can prove their worth.
pub trait Critic<G: Game> {
    /// `None` for a move that decides nothing. `next` is the position just before the mover's next
    /// move, or the last one. Neither position has secrets.
    fn judge(
        &self,
        seen: &G::State,
        step: &G::Move,
        next: &G::State,
        effort: &Effort,
    ) -> Option<Judgement<G::Move>>;

    /// The height of the review's chart, whose title is `PREFIX-chart`. A game with a solver has
    /// the solver's chart instead.
    fn height(&self, _seen: &G::State, _seat: Seat) -> Option<i32> {
        None
    }
}

/// A game for two. The engine reads its settings `opponent` and `first`.
pub trait Duel<G: Game> {
    fn to_move(&self, state: &G::State) -> Seat;

    /// The names that [`Duel::player`] knows: every `opponent` but `human`, and any others
    /// that are of use in the arena.
    fn players(&self) -> &'static [&'static str];

    fn player(&self, name: &str) -> Box<dyn Player<G>>;

    /// How many rounds a match has, where the score is the rounds won. The arena weighs a
    /// margin against it.
    fn rounds(&self) -> Option<u32> {
        None
    }
}

/// A computer player. It may keep what it has worked out while one line of play goes on; after
/// an undo or a load a new one is made, and must choose the same.
pub trait Player<G: Game>: Send {
    /// A legal move for the side to move.
    fn choose(&mut self, game: &G, seen: &G::State, rng: &mut Rng, effort: &Effort) -> G::Move;

    /// A player that says so is shown the secrets too, and must be labelled as cheating.
    fn cheats(&self) -> bool {
        false
    }
}

/// A game in which time passes, [`TICKS_PER_SECOND`] times a second. Its hints are asked for
/// between frames, so they must take well under a tick.
pub trait RealTime<G: Game> {
    fn tick(&self, state: &mut G::State, events: &mut Vec<G::Event>);

    /// Ticks between two moves when the computer plays for a watcher.
    fn watch_pace(&self) -> u32 {
        4
    }
}

/// A game that hides something: a word, a throw, the pieces to come.
pub trait Secrets<G: Game> {
    /// The state with everything that `seat` has not seen wiped out. Hints, opponents and the
    /// position that scripts read are all made from this.
    fn conceal(&self, state: &G::State, seat: Seat) -> G::State;

    /// Whether the latest move is itself still a secret from the other seat.
    fn hides_last_move(&self, _state: &G::State) -> bool {
        false
    }

    /// Whether it shows something once for the player to remember, so that a second look is help.
    fn tests_memory(&self) -> bool {
        false
    }
}

/// Whether a player knew one topic, such as a constellation or a word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QuizAnswer {
    pub topic: String,
    pub right: bool,
}

/// A game that adapts its deals to what the player has got wrong before.
pub trait AdaptiveDeal<G: Game> {
    /// Stored when a game ends or is given up. Those that a deal has before its first move are
    /// stored at once.
    fn quiz_answers(&self, state: &G::State) -> Vec<QuizAnswer>;

    /// `past` is not empty, and has the oldest first.
    fn deal_after(&self, past: &[QuizAnswer], rng: &mut Rng) -> G::State;
}

/// Which of the optional traits a game has, for code that does not know its type.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a capability of its own")]
pub struct Capabilities {
    pub solvable: bool,
    pub reviewable: bool,
    pub teaches: bool,
    /// Its solution is a completed square.
    pub fills_in: bool,
    pub two_players: bool,
    /// The length of a match that is scored by rounds.
    pub rounds: Option<u32>,
    pub hidden: bool,
    pub tests_memory: bool,
    /// Its deals depend on the player's past answers.
    pub adapts: bool,
    /// Present exactly in real-time games.
    pub watch_pace: Option<u32>,
}

impl Capabilities {
    pub fn of<G: Game>(game: &G) -> Self {
        Self {
            solvable: game.solver().is_some(),
            reviewable: game.solver().is_some() || game.critic().is_some(),
            teaches: game.teacher().is_some(),
            fills_in: game.solver().is_some_and(Solver::fills_in),
            two_players: game.duel().is_some(),
            rounds: game.duel().and_then(Duel::rounds),
            hidden: game.secrets().is_some(),
            tests_memory: game.secrets().is_some_and(Secrets::tests_memory),
            adapts: game.adaptive_deal().is_some(),
            watch_pace: game.real_time().map(RealTime::watch_pace),
        }
    }

    pub fn real_time(self) -> bool {
        self.watch_pace.is_some()
    }

    /// A game for one with a solver: it has a solution to show.
    pub fn puzzle(self) -> bool {
        self.solvable && !self.two_players
    }
}
