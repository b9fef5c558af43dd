//! Gathers the usable entries of a list, and a few notes on the rest.

use crate::engine::input::is_space;
use crate::engine::prelude::*;
use crate::games::words::alphabet::{APOSTROPHE, check_word, normalise};

/// Further notes on single lines are only counted.
const MAX_NOTES: usize = 4;

/// Quotes, brackets, bullets and the marks of numbering.
fn is_wrapping(mark: char) -> bool {
    mark == APOSTROPHE || is_space(mark) || "\"“”«»[]()-–—*•.№".contains(mark)
}

/// An entry in lower case, without its number and the marks around it.
pub fn bare_entry(entry: &str) -> String {
    let entry = normalise(entry);
    // A remark in brackets follows the word in `otter (noun)`.
    let word =
        entry.split_once(" (").filter(|(word, rest)| has_letters(word) && rest.contains(')'));
    let mut rest = word.map_or(&*entry, |(word, _)| word).trim_matches(is_wrapping);
    // Digits are numbering only if a mark follows them, so `3D` keeps its 3.
    while let Some(after) =
        rest.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(is_wrapping)
    {
        rest = after;
    }
    rest.to_owned()
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn is_word(entry: &str) -> bool {
    check_word(&bare_entry(entry)).is_ok()
}

#[derive(Default)]
pub struct Collector {
    words: Vec<String>,
    /// What was decided about the list as a whole.
    choices: Vec<Error>,
    notes: Vec<Error>,
    hidden_notes: usize,
    skipped: usize,
    first_fault: Option<(Message, Option<u64>)>,
}

fn located(cause: Message, line: Option<u64>) -> Error {
    match line {
        Some(line) => Error::at(cause, line, None),
        None => cause.into(),
    }
}

impl Collector {
    /// Takes an entry whole, or skips it.
    pub fn add(&mut self, entry: &str, line: Option<u64>) {
        let word = bare_entry(entry);
        match check_word(&word) {
            Ok(_) => self.words.push(word),
            Err(_) if word.is_empty() => {}
            Err(_) if word.contains(is_space) => {
                self.skip(msg!("words-phrase", text = excerpt(&word)), line);
            }
            Err(cause) => self.skip(cause, line),
        }
    }

    pub fn skip(&mut self, cause: Message, line: Option<u64>) {
        self.skipped += 1;
        self.first_fault.get_or_insert_with(|| (cause.clone(), line));
        self.note(located(msg!("words-skipped", cause = cause), line));
    }

    pub fn note(&mut self, note: Error) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(note);
        } else {
            self.hidden_notes += 1;
        }
    }

    /// Says which of two possible readings was chosen. This is always shown.
    pub fn note_choice(&mut self, choice: Message) {
        self.choices.push(choice.into());
    }

    /// The sorted words, and the notes on them.
    pub fn finish(self) -> Result<(Vec<String>, Vec<Error>), Error> {
        let mut words = self.words;
        if words.is_empty() {
            return Err(match self.first_fault {
                Some((cause, line)) => located(msg!("words-none-usable", cause = cause), line),
                None => msg!("words-empty-list").into(),
            });
        }
        words.order();
        words.dedup();
        let mut notes =
            vec![msg!("words-read", count = words.len(), skipped = self.skipped).into()];
        notes.extend(self.choices);
        notes.extend(self.notes);
        if self.hidden_notes > 0 {
            notes.push(msg!("words-more-notes", count = self.hidden_notes).into());
        }
        Ok((words, notes))
    }
}
