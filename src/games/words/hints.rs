//! Suggests the letter that is in the most words that still fit.

use super::alphabet::{capital, language_of};
use super::lists::{ANY_THEME, built_in};
use super::rules::{BLANK, Puzzle, WordGuess};
use crate::engine::prelude::*;

fn fits(seen: &Puzzle, word: &str) -> bool {
    let agrees = |(letter, shown): (char, &char)| match *shown {
        BLANK => !seen.is_shown(letter) && language_of(letter) == Some(seen.language),
        shown => shown == letter,
    };
    word.chars().count() == seen.word.len() && word.chars().zip(&seen.word).all(agrees)
}

impl Advisor for WordGuess {
    fn hint(&self, seen: &Puzzle, _effort: &Effort) -> Hint<char> {
        let known = |theme| built_in(seen.language, theme).map(|(word, _)| word);
        let mut words: Vec<&str> = match &self.own_list {
            Some(list) => list.words.iter().map(String::as_str).collect(),
            None => known(seen.theme).collect(),
        };
        words.retain(|word| fits(seen, word));
        let id = match words.len() {
            0 => "words-hint-common",
            1 => "words-hint-only",
            _ => "words-hint-most",
        };
        if words.is_empty() {
            words.extend(known(ANY_THEME));
        }
        let having = |letter: char| words.iter().filter(|word| word.contains(letter)).count();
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
