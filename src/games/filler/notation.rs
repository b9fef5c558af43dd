//! A field as text: the corner that is to move, then a digit for each cell.

use super::grid::{CORNERS, Colour, Grid, MAX_CELLS, MAX_SIDE};
use super::rules::Filler;
use crate::engine::grid::rows_of_letters;
use crate::engine::prelude::*;

impl TextFormat for Filler {
    fn form(&self) -> Form {
        Form::letter_grid("0123456789", MAX_SIDE).headed_by(&CORNERS)
    }

    fn read_position(&self, block: Block) -> Result<Grid, Error> {
        let colours: Vec<Colour> = block.letters().iter().map(|digit| digit - b'0').collect();
        if colours.len() > MAX_CELLS {
            return Err(block.error(msg!("filler-too-large", most = MAX_CELLS)));
        }
        if colours.first() == colours.last() {
            return Err(block.error_at(colours.len() - 1, msg!("filler-same-corners")));
        }
        let turn = Seat::BOTH[usize::from(block.heading() == Some(CORNERS[1]))];
        Ok(Grid::new(block.width(), colours, turn))
    }

    fn write_position(&self, grid: &Grid) -> String {
        let digits: Vec<u8> = grid.colours.iter().map(|colour| b'0' + colour).collect();
        format!("{}\n{}", CORNERS[grid.turn as usize], rows_of_letters(&digits, grid.width))
    }

    fn heading_numbers(&self, grid: &Grid) -> Vec<u32> {
        vec![grid.turn as u32]
    }

    fn read_move(&self, text: &str) -> Result<Colour, Message> {
        match text.as_bytes() {
            [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
            _ => Err(msg!("filler-not-a-colour", text = excerpt(text))),
        }
    }
}
