//! Squares and moves as text.

use super::rules::{Move, Rotating, State};
use super::square::{CELLS, Square, name_of};
use crate::engine::prelude::*;

/// Stands before the letters of a position that has no swap left.
const NO_SWAP: &str = "no-swap";

impl TextFormat for Rotating {
    fn form(&self) -> Form {
        Form::letter_square("ABCDEFGHIJKLMNOP", 4).headed_by(&[NO_SWAP])
    }

    fn notations(&self) -> Notations<Self, State, Move> {
        Notations::standard("BFCDAEGHIJKLMNOP")
    }

    fn read_position(&self, block: Block) -> Result<State, Error> {
        let letters: Vec<u8> = block.letters().iter().map(|name| name - b'A').collect();
        if letters.len() != CELLS {
            return Err(block.error(msg!("rotating-wrong-size", count = letters.len())));
        }
        if let Some(cell) = (0..CELLS).find(|cell| letters[..*cell].contains(&letters[*cell])) {
            let missing = (0..CELLS).find(|letter| !letters.contains(&(*letter as u8)));
            let (twice, missing) = (letters[cell].into(), missing.unwrap_or_default());
            let cause = msg!("rotating-twice", letter = name_of(twice), missing = name_of(missing));
            return Err(block.error_at(cell, cause));
        }
        let has_swap = self.swap && block.heading().is_none();
        Ok(State { square: Square::of(&letters), has_swap, last_turn: None })
    }

    fn write_position(&self, state: &State) -> String {
        let letters: String = (0..CELLS).map(|cell| name_of(state.square.letter(cell))).collect();
        if state.has_swap { letters } else { format!("{NO_SWAP}\n{letters}") }
    }

    fn heading_numbers(&self, state: &State) -> Vec<u32> {
        vec![state.has_swap.into()]
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        Move::read(text).ok_or_else(|| msg!("rotating-not-a-move", text = excerpt(text)))
    }
}
