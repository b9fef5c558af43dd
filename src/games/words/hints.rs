//! Suggests the letter that is in the most words that still fit.

use super::alphabet::capital;
use super::fitting::{fitting, having};
use super::lists::{ANY_THEME, built_in};
use super::rules::{BLANK, Puzzle, WordGuess};
use crate::engine::prelude::*;

impl Advisor for WordGuess {
    fn hint(&self, seen: &Puzzle, _effort: &Effort) -> Hint<char> {
        let mut words = fitting(self, seen, seen.theme);
        let id = match words.len() {
            0 => "words-hint-common",
            1 => "words-hint-only",
            _ => "words-hint-most",
        };
        if words.is_empty() {
            words.extend(built_in(seen.language, ANY_THEME).map(|(word, _)| word));
        }
        let having = |letter: char| having(&words, letter);
        let letter = self
            .legal_moves(seen)
            .into_iter()
            .rev()
            .max_by_key(|letter| having(*letter))
            .unwrap_or(BLANK);
        Hint::guess(
            letter,
            msg!(id, letter = capital(letter), having = having(letter), fitting = words.len()),
        )
    }
}
