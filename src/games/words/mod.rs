//! Guessing a hidden word letter by letter.

mod alphabet;
mod critic;
mod fitting;
mod hints;
mod lists;
mod notation;
mod own_list;
mod rotation;
mod rules;
mod teacher;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::prelude::*;

static TEXTS: Texts = texts!("words");

const SETTINGS: &[Setting] = &[
    Setting::LANGUAGE,
    Setting::choice("theme", lists::THEMES, lists::ANY_THEME),
    Setting::number("points", 1, rules::MAX_POINTS, rules::MAX_POINTS),
    Setting::text("words"),
];

pub static ENTRIES: [Entry; 1] =
    [Entry::new(12, "word-guess", Group::Deduction, &TEXTS, |settings| {
        Ok(rules::WordGuess::new(settings)?.into())
    })
    .with_data(&lists::LISTS)
    .with_course(course!("word-guess"))
    .with_settings(SETTINGS)
    .with_preview(1, "e a o t s о а и н к")];
