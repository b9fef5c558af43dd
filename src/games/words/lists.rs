//! Where words come from: the project's lists, or a teacher's.

use super::alphabet::{APOSTROPHE, check_word, tidy};
use crate::engine::input::is_space;
use crate::engine::prelude::*;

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
    let list = match language {
        Language::English => include_str!("../../../data/words/en.txt"),
        Language::Ukrainian => include_str!("../../../data/words/uk.txt"),
    };
    let sections = list.split('[').filter_map(|section| section.split_once(']'));
    sections
        .filter(move |(name, _)| theme == ANY_THEME || *name == theme)
        .flat_map(|(name, words)| words.split_whitespace().map(move |word| (word, name)))
}

const COLUMN_NAMES: [&str; 4] = ["word", "words", "слово", "слова"];

#[derive(Debug, Default)]
pub struct List {
    pub words: Vec<String>,
    /// Notes on the lines that were passed over.
    pub titles: Vec<Error>,
}

/// Reads words one to a line or side by side, numbered or not, as a spreadsheet, a JSON array or
/// a Markdown list has them. Comments and titles are passed over.
pub fn read(text: &str) -> Result<List, Error> {
    let text = text.replace("\r\n", "\n");
    let is_markup =
        |line: &str| ["//", "#", "```", "~~~", "sep="].iter().any(|it| line.starts_with(it));
    let lines: Vec<(u64, &str, Vec<String>)> = (1..)
        .zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_space)))
        .filter(|(_, line)| !is_markup(line))
        .map(|(number, line)| (number, line, words_of(line)))
        .filter(|(.., words)| !words.is_empty())
        .collect();
    let is_phrase =
        |line: &str, words: &[String]| words.len() > 1 && !line.contains([',', ';', '\t', '|']);
    let last_phrase = lines.iter().rposition(|(_, line, words)| is_phrase(line, words));
    let mut list = List::default();
    for (index, (number, line, words)) in lines.iter().enumerate() {
        let names_columns = words.iter().any(|word| COLUMN_NAMES.contains(&word.as_str()));
        let is_first_of_many = list.words.is_empty() && index + 1 < lines.len();
        if line.trim_end_matches([',', ';', '"']).ends_with(':')
            || is_first_of_many && (names_columns || last_phrase == Some(index))
        {
            list.titles.push(Error::at(msg!("input-title", text = excerpt(line)), *number, None));
            continue;
        }
        for word in words {
            check_word(word)
                .map_err(|cause| Error::at(msg!("words-in-list", cause = cause), *number, None))?;
            list.words.push(word.clone());
        }
    }
    list.words.order();
    list.words.dedup();
    if list.words.is_empty() { Err(msg!("words-empty-list").into()) } else { Ok(list) }
}

fn words_of(line: &str) -> Vec<String> {
    let is_wrapping = |mark: char| mark == APOSTROPHE || "\"“”«»[]()-–—*•.№".contains(mark);
    tidy(line.split("//").next().unwrap_or_default())
        .split(|mark: char| is_space(mark) || ",;|".contains(mark))
        .map(|word| {
            word.trim_start_matches(|mark: char| mark.is_ascii_digit() || is_wrapping(mark))
                .trim_end_matches(is_wrapping)
        })
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
