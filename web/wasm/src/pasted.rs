//! Reads the positions in a text that the player has pasted, with its errors and notes.

use ihroteka::engine::error::Suggestion;
use ihroteka::engine::notation::{Formats, Input, ReadPosition};
use ihroteka::{Error, Variant, msg};
use serde::{Deserialize, Serialize};

use crate::engine::Engine;

/// More notes than this would crowd the page.
const MAX_NOTES: usize = 6;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastedText {
    pub text: String,
    /// The notations that the player has chosen.
    pub formats: Vec<String>,
    /// Which of the text's positions is shown, from 1.
    pub number: usize,
}

/// A note or an error, with buttons in place of the command line's options.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnostic {
    text: String,
    suggestions: Vec<SuggestionInfo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SuggestionInfo {
    label: String,
    /// The setting to change, or none to choose a notation.
    key: Option<&'static str>,
    value: &'static str,
}

impl Diagnostic {
    pub fn of(error: &Error, variant: &Variant, engine: &Engine) -> Self {
        let (translator, entry) = (&*engine.translator, variant.entry());
        let info = |suggestion: &Suggestion| match *suggestion {
            Suggestion::Format(value) => SuggestionInfo {
                label: translator.say(&msg!("web-read-as", text = value)),
                key: None,
                value,
            },
            Suggestion::Setting { key, value } => {
                let (name, named) =
                    (entry.setting_name(key, translator), entry.value_name(value, translator));
                SuggestionInfo { label: format!("{name}: {named}"), key: Some(key), value }
            }
        };
        let suggestions = error.suggestions().iter().map(info).collect();
        Self { text: translator.say(&error.located()), suggestions }
    }

    /// Notes with suggestions come first, so that the limit never hides them.
    pub fn list(notes: &[Error], variant: &Variant, engine: &Engine) -> Vec<Self> {
        let with = |any: bool| notes.iter().filter(move |it| it.suggestions().is_empty() != any);
        let chosen = with(true).chain(with(false)).take(MAX_NOTES);
        chosen.map(|note| Self::of(note, variant, engine)).collect()
    }
}

pub struct Positions {
    pub all: Vec<Result<ReadPosition, Error>>,
    /// The index in `all` of the one that is shown.
    pub shown: usize,
    pub notes: Vec<Error>,
    pub formats: Formats,
}

impl PastedText {
    pub fn read(&self, variant: &Variant) -> Positions {
        // A draft may name a notation of another release.
        let formats = variant.formats(&self.formats).unwrap_or_default();
        let (mut all, mut notes) = (Vec::new(), Vec::new());
        for input in variant.read_all(&self.text, formats) {
            match input {
                Input::Position(read) => all.push(Ok(read)),
                Input::Fault(error) => all.push(Err(error)),
                Input::Note(note) => notes.push(note),
            }
        }
        if all.is_empty() {
            all.push(Err(msg!("input-empty").into()));
        }
        Positions { shown: self.number.clamp(1, all.len()) - 1, all, notes, formats }
    }
}
