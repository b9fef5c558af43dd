//! Vowels first, then common letters, and reading the word as soon as enough of it shows.

use super::alphabet::capital;
use super::fitting::{fitting, having};
use super::lists::ANY_THEME;
use super::rules::{BLANK, Puzzle, WordGuess};
use crate::engine::prelude::*;

/// In the order of [`Language::ALL`], each with its commonest first.
const VOWELS: [&str; 2] = ["eaoiuy", "аоиіеуяюєї"];
const CONSONANTS: [&str; 2] = ["rtnlsc", "крнлтс"];
const ENDINGS: [&str; 2] = ["ing tion er le or et", "иця ник ець ка ик ок ар"];
/// So few words can be thought of one by one.
const FEW_WORDS: usize = 4;
/// So many letters in a row seldom lack a vowel.
const LONG_GAP: usize = 4;

/// The places of a common ending that shows in part, and that most of `words` have, and its
/// first missing letter.
fn ending(seen: &Puzzle, words: &[&str]) -> Option<(Vec<usize>, char)> {
    ENDINGS[seen.language as usize].split(' ').find_map(|ending| {
        let start = seen.word.len().checked_sub(ending.chars().count())?;
        let tail = &seen.word[start..];
        let (letter, _) = ending.chars().zip(tail).find(|(_, shown)| **shown == BLANK)?;
        let is_usual = 2 * words.iter().filter(|word| word.ends_with(ending)).count() > words.len();
        (is_usual && tail.iter().any(|shown| *shown != BLANK))
            .then(|| ((start..seen.word.len()).collect(), letter))
    })
}

impl Teacher<Self> for WordGuess {
    fn teach(&self, seen: &Puzzle, _part: Option<&str>, effort: &Effort) -> Hint<char> {
        let (words, language) = (fitting(self, seen, seen.theme), seen.language as usize);
        let (length, plain) = (seen.word.len(), self.hint(seen, effort));
        let named = |id: &str, cells| {
            Technique::new(Message::new(format!("words-technique-{id}"))).marking(cells)
        };
        let advise = |id, letter, cells| {
            let technique = named(id, cells);
            let why = technique.name().attribute("why").with("letter", capital(letter));
            Hint::guess(letter, why).teaching(technique)
        };
        let likeliest = |letters: &str| {
            let untried = letters.chars().rev().filter(|letter| !seen.tried.contains(letter));
            let best = untried.max_by_key(|letter| having(&words, *letter));
            best.filter(|letter| words.is_empty() || having(&words, *letter) > 0)
        };
        let blanks: Vec<_> = (0..length).filter(|at| seen.word[*at] == BLANK).collect();
        let is_bare = |run: &[char]| !run.iter().any(|letter| VOWELS[language].contains(*letter));
        let vowel = likeliest(VOWELS[language]);
        if let Some(vowel) = vowel.filter(|_| is_bare(&seen.word)) {
            return advise("vowels", vowel, blanks);
        }
        if let Some((cells, letter)) = ending(seen, &words) {
            return advise("ending", letter, cells);
        }
        let is_gap = |run: &[char]| is_bare(run) && run.contains(&BLANK);
        if let Some((vowel, start)) = vowel.zip(seen.word.windows(LONG_GAP).position(is_gap)) {
            return advise("gap", vowel, (start..start + LONG_GAP).collect());
        }
        let is_readable = 2 * blanks.len() <= length && !words.is_empty();
        if let Some(letter) = likeliest(CONSONANTS[language]).filter(|_| !is_readable) {
            return advise("common", letter, blanks);
        }
        let id = match words.len() {
            0 => "unknown",
            2..=FEW_WORDS => "several",
            count if count < fitting(self, seen, ANY_THEME).len() => "theme",
            _ => "reading",
        };
        plain.teaching(named(id, blanks))
    }
}
