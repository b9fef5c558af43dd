//! The listed words that agree with all that has been seen.

use super::alphabet::language_of;
use super::lists::built_in;
use super::rules::{BLANK, Puzzle, WordGuess};

fn fits(seen: &Puzzle, word: &str) -> bool {
    let agrees = |(letter, shown): (char, &char)| match *shown {
        BLANK => !seen.is_shown(letter) && language_of(letter) == Some(seen.language),
        shown => shown == letter,
    };
    word.chars().count() == seen.word.len() && word.chars().zip(&seen.word).all(agrees)
}

/// From the player's own list if there is one, and otherwise from `theme`.
pub fn fitting<'a>(game: &'a WordGuess, seen: &Puzzle, theme: &str) -> Vec<&'a str> {
    let mut words: Vec<&str> = match &game.own_list {
        Some(list) => list.words.iter().map(String::as_str).collect(),
        None => built_in(seen.language, theme).map(|(word, _)| word).collect(),
    };
    words.retain(|word| fits(seen, word));
    words
}

pub fn having(words: &[&str], letter: char) -> usize {
    words.iter().filter(|word| word.contains(letter)).count()
}
