//! The part of the square that a level asks for: the letters to bring home, such as `ABCD`.

use super::square::{CELLS, Square, name_of};

pub fn includes(part: Option<&str>, letter: usize) -> bool {
    part.is_none_or(|part| part.contains(name_of(letter)))
}

/// How many of its letters are at home, and how many it has.
pub fn progress(part: Option<&str>, square: Square) -> (usize, usize) {
    let letters = || (0..CELLS).filter(|letter| includes(part, *letter));
    (letters().filter(|letter| square.letter(*letter) == *letter).count(), letters().count())
}
