use super::board::{Board, GAP};
use super::goal::Goal;
use super::text;
use crate::engine::prelude::*;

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
    pub shape: (usize, usize),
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
            (game.shape, game.goal) = (own.shape(), Goal::Own(game.oriented(&own)));
        }
        Ok(game)
    }

    /// The goal at the size of a deal.
    pub fn solved(&self) -> Board {
        let (across, down) = self.shape;
        let (width, height) =
            if self.order == Order::Rows { (across, down) } else { (down, across) };
        self.goal.board(width, height)
    }

    /// Converts a board and its goal from the state to what the player sees, or back.
    pub fn oriented(&self, board: &Board) -> Board {
        match self.order {
            Order::Rows => board.clone(),
            Order::Columns => board.transposed(),
        }
    }

    /// Which way the player sees a tile next to the gap slide.
    pub fn direction_of(&self, board: &Board, tile: u8) -> Direction {
        self.oriented(board).direction_of(tile)
    }

    /// A short phrase such as "1 to 8 by rows, gap last".
    pub fn goal_in_words(&self, board: &Board) -> Message {
        let id = match &self.goal {
            Goal::GapLast => "sliding-goal-gap-last",
            Goal::GapFirst => "sliding-goal-gap-first",
            Goal::Spiral => "sliding-goal-spiral",
            Goal::Own(own) if own.tiles().len() <= MAX_SMALL_GOAL => {
                return msg!("sliding-goal-spelled", rows = text::rows(&self.oriented(own), " / "));
            }
            Goal::Own(_) => {
                return msg!("sliding-goal-own", width = self.shape.0, height = self.shape.1);
            }
        };
        msg!(id, order = self.order.word(), last = board.tiles().len() - 1)
    }
}

pub enum Event {
    /// `direction` is as the player sees it.
    Slid { tile: u8, direction: Direction, is_home: bool },
}

impl Game for Sliding {
    type State = Board;
    type Move = u8;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Board {
        self.solved().shuffled(rng)
    }

    fn legal_moves(&self, board: &Board) -> Vec<u8> {
        let mut tiles: Vec<_> =
            board.neighbours(board.gap()).map(|cell| board.tiles()[cell]).collect();
        tiles.order();
        tiles
    }

    fn all_moves(&self, board: &Board) -> Vec<u8> {
        (1..board.tiles().len() as u8).collect()
    }

    fn apply(&self, board: &mut Board, &tile: &u8, events: &mut Vec<Event>) -> Result<(), Message> {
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
        let (direction, to) = (self.direction_of(board, tile), board.gap());
        board.slide_from(cell);
        events.push(Event::Slid { tile, direction, is_home: board.is_home(to) });
        Ok(())
    }

    fn status(&self, board: &Board) -> Status {
        if board.is_solved() { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        Some(self)
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        Some(self)
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }
}
