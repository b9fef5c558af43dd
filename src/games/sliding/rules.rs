use super::board::{Board, GAP};
use super::goal::Goal;
use super::solver::{self, Guess};
use super::{hint, notation, text, view};
use crate::engine::effort::{Effort, OutOfBudget};
use crate::engine::order::Sorting;
use crate::engine::view_prelude::*;

/// A goal of more cells is too long to write out in a phrase, and crowds the board if shown.
pub const MAX_SMALL_GOAL: usize = 16;

/// How the numbers run in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Rows,
    Columns,
}

impl Order {
    pub fn word(self) -> &'static str {
        if self == Self::Rows { "rows" } else { "columns" }
    }
}

/// The state is always that of the game by rows. The game by columns shows it transposed, which
/// changes neither the tiles' numbers nor the moves.
pub struct Sliding {
    pub order: Order,
    /// In the state's terms, so an own goal is transposed in the game by columns.
    pub goal: Goal,
    /// Whether an arrow key moves the gap that way, and not a tile.
    pub arrows_move_gap: bool,
    /// A deal's width and height as the player sees them.
    shape: (usize, usize),
}

impl Sliding {
    pub fn new(order: Order, settings: &Settings) -> Result<Self, Error> {
        let width = settings.number("size") as usize;
        let height = settings.word("height").parse::<u32>().map_or(width, |rows| rows as usize);
        let arrows_move_gap = settings.pick("arrows", [false, true]);
        let mut game = Self { order, goal: Goal::GapLast, arrows_move_gap, shape: (width, height) };
        if let Some(goal) = Goal::named(settings.word("goal")) {
            game.goal = goal;
        } else {
            let own = text::read_goal(settings.word("goal"), game.shape)?;
            (game.shape, game.goal) = (own.shape(), Goal::Own(game.turned(&own)));
        }
        Ok(game)
    }

    /// The board and its goal as the player sees them, or the other way round.
    pub fn turned(&self, board: &Board) -> Board {
        match self.order {
            Order::Rows => board.clone(),
            Order::Columns => board.transposed(),
        }
    }

    /// Which way the player sees a tile next to the gap slide.
    pub fn way_of(&self, board: &Board, tile: u8) -> Direction {
        let shown = self.turned(board);
        let slides = |way: &Direction| shown.tile_beside_gap(way.opposite()) == Some(tile);
        Direction::ALL.into_iter().find(slides).unwrap_or(Direction::Up)
    }

    /// A short phrase such as "1 to 8 by rows, gap last".
    pub fn goal_in_words(&self, board: &Board) -> Message {
        let id = match &self.goal {
            Goal::GapLast => "sliding-goal-gap-last",
            Goal::GapFirst => "sliding-goal-gap-first",
            Goal::Spiral => "sliding-goal-spiral",
            Goal::Own(own) if own.tiles().len() <= MAX_SMALL_GOAL => {
                return msg!("sliding-goal-spelled", rows = text::rows(&self.turned(own), " / "));
            }
            Goal::Own(_) => {
                return msg!("sliding-goal-own", width = self.shape.0, height = self.shape.1);
            }
        };
        msg!(id, order = self.order.word(), last = board.tiles().len() - 1)
    }
}

/// Why a board has no solution, and the exchange that would give it one.
pub fn why_unsolvable(board: &Board) -> Message {
    let last = board.tiles().len() - 1;
    msg!("sliding-unsolvable", first = last - 1, second = last)
}

impl Game for Sliding {
    type State = Board;
    type Move = u8;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Board {
        let (across, down) = self.shape;
        let (width, height) =
            if self.order == Order::Rows { (across, down) } else { (down, across) };
        self.goal.board(width, height).shuffled(rng)
    }

    fn legal_moves(&self, board: &Board) -> Vec<u8> {
        let mut tiles: Vec<_> =
            board.neighbours(board.gap()).map(|cell| board.tiles()[cell]).collect();
        tiles.order();
        tiles
    }

    fn apply(&self, board: &mut Board, &tile: &u8, events: &mut Events) -> Result<(), Message> {
        let last = board.tiles().len() - 1;
        let cell = board
            .cell_of(tile)
            .ok_or_else(|| msg!("sliding-no-such-tile", tile = tile, last = last))?;
        if tile == GAP {
            return Err(msg!("sliding-nothing-to-slide"));
        }
        if board.steps(cell, board.gap()) != 1 {
            return Err(msg!("sliding-not-beside-gap", tile = tile));
        }
        let (way, to) = (self.way_of(board, tile).word(), board.gap());
        board.slide_from(cell);
        let id = if board.is_home(to) { "sliding-remark-home" } else { "sliding-remark" };
        events.cue(if board.is_home(to) { Cue::Place } else { Cue::Slide });
        events.remark(msg!(id, tile = tile, way = way));
        Ok(())
    }

    fn status(&self, board: &Board) -> Status {
        if board.is_solved() { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for Sliding {
    fn form(&self) -> Form {
        text::FORM
    }

    fn notations(&self) -> Notations<Self, Board, u8> {
        notation::notations(self)
    }

    fn read_position(&self, block: Block) -> Result<Board, Error> {
        let (width, height) = self.shape;
        if matches!(self.goal, Goal::Own(_)) {
            let (columns, rows) = (block.width(), block.height());
            if (columns, rows) != self.shape && (columns, rows) != (width * height, 1) {
                let cause = msg!("sliding-other-shape", width = width, height = height);
                return Err(block.error(cause.with("columns", columns).with("rows", rows)));
            }
        }
        let written = self.turned(&text::read(&block, self.shape)?);
        Ok(self.goal.board(written.width(), written.height()).rearranged(written.tiles().to_vec()))
    }

    fn write_position(&self, board: &Board) -> String {
        text::write(&self.turned(board), self.shape)
    }

    fn read_move(&self, text: &str) -> Result<u8, Message> {
        text.parse().map_err(|_| msg!("sliding-not-a-tile", text = excerpt(text)))
    }
}

impl Advisor for Sliding {
    fn hint(&self, board: &Board, effort: &Effort) -> Hint<u8> {
        hint::hint(self, board, effort)
    }
}

impl Presenter for Sliding {
    fn scene(&self, board: &Board, view: &View) -> Scene {
        view::scene(self, board, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl Solver<Self> for Sliding {
    fn solve(&self, board: &Board, effort: &Effort) -> Answer<u8> {
        if !board.is_solvable() {
            return Answer::Unsolvable(why_unsolvable(board));
        }
        match solver::route(board, Guess::Short, effort) {
            Ok(route) => Answer::path(route.moves, route.optimal),
            Err(OutOfBudget) => Answer::Unknown,
        }
    }

    fn goal(&self, board: &Board) -> Option<Message> {
        Some(self.goal_in_words(board))
    }

    fn estimate(&self, board: &Board) -> Option<u64> {
        board.is_solvable().then(|| board.manhattan_distance() as u64)
    }
}
