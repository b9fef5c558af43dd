//! The other ways in which courses, contests and programs write sliding puzzles.

mod boards;
mod moves;

use super::board::Board;
use super::rules::{Order, Sliding};
use crate::engine::input::Notations;

pub fn notations(game: &Sliding) -> Notations<Sliding, Board, u8> {
    let sample = match game.order {
        Order::Rows => "1 2 3 0 5 6 4 7 8",
        Order::Columns => "1 4 7 0 5 8 2 3 6",
    };
    Notations { sample, positions: boards::NOTATIONS, moves: moves::NOTATIONS }
}
