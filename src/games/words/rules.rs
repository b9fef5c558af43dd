use std::sync::Arc;

use super::alphabet::{self, capital, is_sign, language_of};
use super::lists::{self, ANY_THEME};
use super::own_list::OwnList;
use super::rotation;
use crate::engine::prelude::*;

pub const MAX_POINTS: u32 = 15;
/// Stands for a letter that is not found yet.
pub const BLANK: char = '_';

pub struct WordGuess {
    language: Language,
    theme: String,
    pub points: u32,
    /// A teacher's words, which take the place of the project's.
    pub own_list: Option<Arc<OwnList>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Once concealed, it has a [`BLANK`] for each letter not found.
    pub word: Vec<char>,
    pub language: Language,
    pub theme: &'static str,
    pub tried: Vec<char>,
}

impl Puzzle {
    pub fn hiding(word: &str, theme: &'static str) -> Self {
        let language = word.chars().find_map(language_of).unwrap_or_default();
        Self { word: word.chars().collect(), language, theme, tried: Vec::new() }
    }

    pub fn is_shown(&self, character: char) -> bool {
        is_sign(character) || self.tried.contains(&character)
    }

    pub fn misses(&self) -> impl Iterator<Item = char> {
        self.tried.iter().copied().filter(|letter| !self.word.contains(letter))
    }
}

impl WordGuess {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let own_list = match settings.word("words") {
            "" => None,
            text => Some(OwnList::cached(text, settings.is_restored())?),
        };
        Ok(Self {
            language: Language::from_locale(settings.word("language")).unwrap_or_default(),
            theme: settings.word("theme").to_owned(),
            points: settings.number("points"),
            own_list,
        })
    }

    pub fn points_left(&self, puzzle: &Puzzle) -> u32 {
        self.points.saturating_sub(puzzle.misses().count() as u32)
    }
}

pub enum Event {
    Tried(char),
}

impl Game for WordGuess {
    type State = Puzzle;
    type Move = char;
    type Event = Event;

    fn notes_on_settings(&self) -> &[Error] {
        self.own_list.as_ref().map_or(&[], |list| &list.notes)
    }

    fn deal(&self, rng: &mut Rng) -> Puzzle {
        if let Some(list) = &self.own_list {
            return Puzzle::hiding(&list.words[rng.index(list.words.len())], ANY_THEME);
        }
        let words: Vec<_> = lists::built_in(self.language, &self.theme).collect();
        let (word, theme) = words[rng.index(words.len())];
        Puzzle::hiding(word, theme)
    }

    fn shared_deal(&self, rng: &mut Rng) -> Option<Puzzle> {
        let words = self.own_list.as_ref()?.shared_words.as_ref()?;
        Some(Puzzle::hiding(&words[rng.index(words.len())], ANY_THEME))
    }

    fn legal_moves(&self, puzzle: &Puzzle) -> Vec<char> {
        alphabet::letters(puzzle.language).filter(|letter| !puzzle.tried.contains(letter)).collect()
    }

    fn all_moves(&self, puzzle: &Puzzle) -> Vec<char> {
        // A teacher's list may have words of both languages.
        let languages = if self.own_list.is_some() { Language::ALL } else { &[puzzle.language] };
        languages.iter().copied().flat_map(alphabet::letters).collect()
    }

    fn apply(
        &self,
        puzzle: &mut Puzzle,
        &letter: &char,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        if language_of(letter) != Some(puzzle.language) {
            return Err(msg!(
                "words-wrong-alphabet",
                letter = capital(letter),
                language = puzzle.language.code()
            ));
        }
        if puzzle.tried.contains(&letter) {
            return Err(msg!("words-repeated", letter = capital(letter)));
        }
        puzzle.tried.push(letter);
        events.push(Event::Tried(letter));
        Ok(())
    }

    fn status(&self, puzzle: &Puzzle) -> Status {
        if self.points_left(puzzle) == 0 {
            Status::Lost
        } else if puzzle.word.iter().all(|letter| puzzle.is_shown(*letter)) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self, puzzle: &Puzzle, _seat: Seat) -> Option<i64> {
        Some(self.points_left(puzzle).into())
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn critic(&self) -> Option<&dyn Critic<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        Some(self)
    }

    fn adaptive_deal(&self) -> Option<&dyn AdaptiveDeal<Self>> {
        Some(self.own_list.as_deref()?)
    }
}

impl AdaptiveDeal<WordGuess> for OwnList {
    /// A word is used once it is dealt, whether it is then guessed, given up or skipped.
    fn quiz_answers(&self, puzzle: &Puzzle) -> Vec<QuizAnswer> {
        let answer = || QuizAnswer { topic: puzzle.word.iter().collect(), right: false };
        puzzle.tried.is_empty().then(answer).into_iter().collect()
    }

    fn deal_after(&self, past: &[QuizAnswer], rng: &mut Rng) -> Puzzle {
        Puzzle::hiding(rotation::next_word(&self.words, past, rng), ANY_THEME)
    }
}

impl Secrets<Self> for WordGuess {
    fn conceal(&self, puzzle: &Puzzle, _seat: Seat) -> Puzzle {
        let word = puzzle
            .word
            .iter()
            .map(|letter| if puzzle.is_shown(*letter) { *letter } else { BLANK })
            .collect();
        Puzzle { word, ..puzzle.clone() }
    }
}
