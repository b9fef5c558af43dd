//! Boards and moves as text: the standard form, and those of courses, contests and other programs.

mod boards;
mod moves;

use super::board::Board;
use super::goal::Goal;
use super::rules::{Order, Sliding};
use super::text;
use crate::engine::prelude::*;

impl TextFormat for Sliding {
    fn form(&self) -> Form {
        text::FORM
    }

    fn notations(&self) -> Notations<Self, Board, u8> {
        let sample = match self.order {
            Order::Rows => "1 2 3 0 5 6 4 7 8",
            Order::Columns => "1 4 7 0 5 8 2 3 6",
        };
        Notations { sample, positions: boards::NOTATIONS, moves: moves::NOTATIONS }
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
        let written = self.oriented(&text::read(&block, self.shape)?);
        Ok(self.goal.board(written.width(), written.height()).rearranged(written.tiles().to_vec()))
    }

    fn write_position(&self, board: &Board) -> String {
        text::write(&self.oriented(board), self.shape)
    }

    fn read_move(&self, text: &str) -> Result<u8, Message> {
        text.parse().map_err(|_| msg!("sliding-not-a-tile", text = excerpt(text)))
    }
}
