//! The project's own lists of words.

use crate::engine::data_file::{DataFile, data_file};
use crate::engine::prelude::*;

/// In the order of [`Language::ALL`].
pub static LISTS: [DataFile; 2] = [data_file!("words/en.txt"), data_file!("words/uk.txt")];

pub const ANY_THEME: &str = "any";
pub const THEMES: &[&str] = &[
    ANY_THEME, "animals", "birds", "bugs", "sea", "plants", "harvest", "food", "kitchen", "home",
    "clothes", "body", "people", "school", "sports", "arts", "travel", "town", "nature", "science",
    "tools", "tales",
];

/// The words of one theme or of all, each with its theme.
pub fn built_in(
    language: Language,
    theme: &str,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let list = LISTS[language as usize].text();
    let sections = list.split('[').filter_map(|section| section.split_once(']'));
    sections
        .filter(move |(name, _)| theme == ANY_THEME || *name == theme)
        .flat_map(|(name, words)| words.split_whitespace().map(move |word| (word, name)))
}
