use super::board::{Board, GAP};
use super::solver::{self, Guess};
use super::{hint, view};
use crate::engine::effort::{Effort, Spent};
use crate::engine::order::Sorting;
use crate::engine::prelude::{
    Answer, Block, Cue, Direction, Error, Events, Form, Game, Hint, Message, Rng, Scene, Settings,
    Solver, Status, View, excerpt, msg,
};

pub const SMALLEST_SIDE: usize = 3;
pub const LARGEST_SIDE: usize = 8;

/// How the numbers run in the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Rows,
    Columns,
}

/// The state is always a board to be ordered by rows. The game by columns shows it transposed,
/// which changes neither the tiles' numbers nor the moves.
pub struct Sliding {
    pub order: Order,
    /// Whether an arrow key moves the gap that way, and not a tile.
    pub arrows_move_gap: bool,
    side: usize,
}

impl Sliding {
    pub fn new(order: Order, settings: &Settings) -> Self {
        let arrows_move_gap = settings.pick("arrows", [false, true]);
        Self { order, arrows_move_gap, side: settings.number("size") as usize }
    }

    /// The board as the player sees it, or the other way round.
    pub fn turned(&self, board: &Board) -> Board {
        match self.order {
            Order::Rows => board.clone(),
            Order::Columns => board.transposed(),
        }
    }

    /// Which way the player sees a tile next to the gap slide.
    pub fn way_of(&self, board: &Board, tile: u8) -> Direction {
        let shown = self.turned(board);
        let slides = |way: &Direction| tile_beside_gap(&shown, way.opposite()) == Some(tile);
        Direction::ALL.into_iter().find(slides).unwrap_or(Direction::Up)
    }
}

pub fn tile_beside_gap(board: &Board, way: Direction) -> Option<u8> {
    way.from(board.gap(), board.side(), board.side()).map(|cell| board.tiles()[cell])
}

/// Why a board has no solution, and the exchange that would give it one.
pub fn why_unsolvable(board: &Board) -> Message {
    let last = board.tiles().len() - 1;
    msg!("sliding-unsolvable", first = last - 1, second = last)
}

impl Game for Sliding {
    type State = Board;
    type Move = u8;

    fn form(&self) -> Form {
        Form::number_square(LARGEST_SIDE)
    }

    fn deal(&self, rng: &mut Rng) -> Board {
        Board::shuffled(self.side, rng)
    }

    fn read_position(&self, block: Block) -> Result<Board, Error> {
        if block.width() < SMALLEST_SIDE {
            let cause = msg!("sliding-bad-size", least = SMALLEST_SIDE, most = LARGEST_SIDE);
            return Err(block.error(cause));
        }
        let numbers: Vec<_> = block.numbers().iter().map(|cell| cell.unwrap_or(0)).collect();
        let last = numbers.len() as u32 - 1;
        let missing = (0..=last).find(|number| !numbers.contains(number)).unwrap_or(0);
        for (cell, &number) in numbers.iter().enumerate() {
            let cause = if number > last {
                msg!("sliding-too-high", tile = number, last = last, missing = missing)
            } else if numbers[..cell].contains(&number) {
                msg!("sliding-twice", tile = number, missing = missing)
            } else {
                continue;
            };
            return Err(block.error_at(cell, cause));
        }
        Ok(self.turned(&Board::new(numbers.into_iter().map(|number| number as u8).collect())))
    }

    fn write_position(&self, board: &Board) -> String {
        let tiles: Vec<_> = self.turned(board).tiles().iter().map(u8::to_string).collect();
        tiles.join(" ")
    }

    fn read_move(&self, text: &str) -> Result<u8, Message> {
        text.parse().map_err(|_| msg!("sliding-not-a-tile", text = excerpt(text)))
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

    fn hint(&self, board: &Board, effort: &Effort) -> Hint<u8> {
        hint::hint(self, board, effort)
    }

    fn scene(&self, board: &Board, view: &View) -> Scene {
        view::scene(self, board, view)
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl Solver<Self> for Sliding {
    fn solve(&self, board: &Board, effort: &Effort) -> Answer<u8> {
        if !board.is_solvable() {
            return Answer::Unsolvable(why_unsolvable(board));
        }
        match solver::route(board, Guess::Short, effort) {
            Ok(route) => Answer::path(route.moves, route.optimal),
            Err(Spent) => Answer::Unknown,
        }
    }
}
