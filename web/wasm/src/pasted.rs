//! A text of the player's own, in any notation: its positions, the notes on it, and the marking
//! of an answer to it.

use ihroteka::engine::error::Suggestion;
use ihroteka::engine::input::{Comments, Text, unify_line_ends};
use ihroteka::engine::marking::{Content, Skipped, split_answers};
use ihroteka::engine::notation::{Formats, Input, ReadPosition};
use ihroteka::{Effort, Error, Variant, Verdict, msg};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::studio::Studio;
use crate::{from_json, to_json};

/// More notes than this would bury the page.
const MAX_REMARKS: usize = 6;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pasted {
    pub text: String,
    /// The notations that the player has chosen.
    pub formats: Vec<String>,
    /// Which of the text's positions is shown, from 1.
    pub number: usize,
}

/// A note or an error, with buttons in place of the command line's options.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remark {
    text: String,
    offers: Vec<Offer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    label: String,
    /// The setting to change, or none to choose a notation.
    key: Option<&'static str>,
    value: &'static str,
}

impl Remark {
    pub fn of(error: &Error, variant: &Variant, studio: &Studio) -> Self {
        let (words, entry) = (&*studio.translator, variant.entry());
        let offer = |suggestion: &Suggestion| match *suggestion {
            Suggestion::Format(value) => {
                Offer { label: words.say(&msg!("web-read-as", text = value)), key: None, value }
            }
            Suggestion::Setting { key, value } => {
                let (name, named) =
                    (entry.setting_name(key, words), entry.value_name(value, words));
                Offer { label: format!("{name}: {named}"), key: Some(key), value }
            }
        };
        let offers = error.suggestions().iter().map(offer).collect();
        Self { text: words.say(&error.located()), offers }
    }

    /// Those that offer something come first, so that the limit never hides them.
    pub fn list(notes: &[Error], variant: &Variant, studio: &Studio) -> Vec<Self> {
        let with =
            |offers: bool| notes.iter().filter(move |it| it.suggestions().is_empty() != offers);
        let chosen = with(true).chain(with(false)).take(MAX_REMARKS);
        chosen.map(|note| Self::of(note, variant, studio)).collect()
    }
}

pub struct Positions {
    pub all: Vec<Result<ReadPosition, Error>>,
    /// The place in `all` of the one that is shown.
    pub shown: usize,
    pub notes: Vec<Error>,
    formats: Formats,
}

impl Pasted {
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    right: bool,
    /// Empty if the answer could not be read.
    sentences: Vec<String>,
    error: Option<Remark>,
    notes: Vec<Remark>,
}

#[wasm_bindgen]
impl Studio {
    /// The [`Marked`] answer to the shown position of a [`Pasted`] text.
    pub fn mark(
        &self,
        game: &str,
        settings: &str,
        pasted: &str,
        answer: &str,
    ) -> Result<String, String> {
        let variant = self.variant(game, settings)?;
        let Positions { all, shown, formats, .. } = from_json::<Pasted>(pasted)?.read(&variant);
        let start = self.worded(all[shown].clone())?.position;
        let answer = unify_line_ends(answer);
        let whole = Text::new(&answer, Comments::Slashes);
        let mark_of = |text| variant.mark_in(&start, text, formats, &Effort::quick());
        let mut mark = mark_of(whole);
        // With many positions, the text may answer the shown one or all of them.
        if all.len() > 1 && !mark.reaches_a_goal() {
            let starts: Vec<_> =
                all.iter().map(|it| it.as_ref().ok().map(|it| &it.position)).collect();
            mark = split_answers(whole, &starts).map_or(mark, |answers| mark_of(answers[shown]));
        }
        let notes: Vec<_> =
            mark.notes().iter().cloned().chain(mark.skipped().iter().map(Skipped::note)).collect();
        let error = match mark.content() {
            Content::Unreadable(error) => Some(Remark::of(error, &variant, self)),
            _ => None,
        };
        Ok(to_json(&Marked {
            right: matches!(mark.verdict(), Verdict::Accepted | Verdict::NotShortest),
            sentences: if error.is_some() { Vec::new() } else { mark.in_words(&self.translator) },
            error,
            notes: Remark::list(&notes, &variant, self),
        }))
    }
}
