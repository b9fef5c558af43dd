//! A board as text: rows of `X`, `O` and `.`.

use super::lines::{Cells, MAX_SIDE, MIN_SIDE};
use super::rules::{Grid, TicTacToe, letter};
use crate::engine::grid::rows_of_letters;
use crate::engine::prelude::*;

impl TextFormat for TicTacToe {
    fn form(&self) -> Form {
        Form::letter_square("XO.", MAX_SIDE)
    }

    fn read_position(&self, block: Block) -> Result<Grid, Error> {
        let side = block.width();
        if side < MIN_SIDE {
            return Err(block.error(msg!("tic-tac-toe-bad-size", side = side)));
        }
        let marks = Seat::BOTH.map(|seat| {
            let holds = |cell: &usize| char::from(block.letters()[*cell]) == letter(seat);
            (0..side * side).filter(holds).map(|cell| 1 << cell).sum()
        });
        let [crosses, noughts] = marks.map(Cells::count_ones);
        if crosses != noughts && crosses != noughts + 1 {
            let cause = msg!("tic-tac-toe-bad-count", crosses = crosses, noughts = noughts);
            return Err(block.error(cause));
        }
        let grid = Grid { side, marks, latest: None };
        if self.lines(&grid).has_line(grid.sides().0) {
            let mark = letter(grid.to_move());
            return Err(block.error(msg!(
                "tic-tac-toe-played-on",
                mark = mark,
                line = self.lines(&grid).length
            )));
        }
        Ok(grid)
    }

    fn write_position(&self, grid: &Grid) -> String {
        let letters: Vec<u8> = (0..grid.side * grid.side)
            .map(|cell| grid.owner(cell).map_or('.', letter) as u8)
            .collect();
        rows_of_letters(&letters, grid.side)
    }

    fn read_move(&self, text: &str) -> Result<CellName, Message> {
        CellName::read(text)
    }
}
