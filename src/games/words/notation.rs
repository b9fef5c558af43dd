//! A puzzle as text: `otter theme=animals tried=e,a`.

use super::alphabet::{check_word, normalise};
use super::lists::{ANY_THEME, THEMES};
use super::rules::{Puzzle, WordGuess};
use crate::engine::prelude::*;

impl TextFormat for WordGuess {
    fn form(&self) -> Form {
        // A position is one word and then only `key=value` parts, so other lines are titles.
        Form::FREE_LINE.titled_by(|line| {
            !line.contains('=')
                && (line.ends_with(':') || line.contains(' ') && !line.contains(','))
        })
    }

    fn read_position(&self, block: Block) -> Result<Puzzle, Error> {
        let text = normalise(block.text());
        let mut parts = text.split_whitespace().map(|part| part.trim_matches([',', '’']));
        let word = parts.next().unwrap_or_default();
        check_word(word).map_err(|cause| block.error(cause))?;
        let mut puzzle = Puzzle::hiding(word, ANY_THEME);
        for part in parts {
            let bad_part = || block.error(msg!("words-bad-position", text = excerpt(part)));
            match part.split_once('=').ok_or_else(bad_part)? {
                ("theme", name) => {
                    puzzle.theme =
                        THEMES.iter().find(|theme| **theme == name).ok_or_else(bad_part)?;
                }
                ("tried", letters) => {
                    for letter in letters.split(',').filter(|letter| !letter.is_empty()) {
                        let letter = self.read_move(letter).map_err(|cause| block.error(cause))?;
                        self.apply(&mut puzzle, &letter, &mut Vec::new())
                            .map_err(|cause| block.error(cause))?;
                    }
                }
                _ => return Err(bad_part()),
            }
        }
        Ok(puzzle)
    }

    fn write_position(&self, puzzle: &Puzzle) -> String {
        let mut parts = vec![puzzle.word.iter().collect::<String>()];
        if puzzle.theme != ANY_THEME {
            parts.push(format!("theme={}", puzzle.theme));
        }
        if !puzzle.tried.is_empty() {
            parts.push(format!(
                "tried={}",
                puzzle.tried.iter().map(char::to_string).collect::<Vec<_>>().join(",")
            ));
        }
        parts.join(" ")
    }

    fn read_move(&self, text: &str) -> Result<char, Message> {
        normalise(text)
            .parse()
            .ok()
            .filter(|letter: &char| letter.is_alphabetic())
            .ok_or_else(|| msg!("words-not-a-letter", text = excerpt(text)))
    }
}
