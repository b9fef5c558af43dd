//! A list as the first release read it, cutting phrases and taking every column. A share code
//! picks its word by seed from that reading, so this must never change.

use crate::engine::input::is_space;
use crate::engine::order::Sorting;
use crate::games::words::alphabet::{APOSTROPHE, check_word, normalise};

const COLUMN_NAMES: [&str; 4] = ["word", "words", "слово", "слова"];

/// The words in order, or `None` for a list that the release refused.
pub fn read(text: &str) -> Option<Vec<String>> {
    let is_markup =
        |line: &str| ["//", "#", "```", "~~~", "sep="].iter().any(|it| line.starts_with(it));
    let lines: Vec<(&str, Vec<String>)> = (text.split(['\n', '\r']))
        .map(|line| line.trim_matches(is_space))
        .filter(|line| !is_markup(line))
        .map(|line| (line, words_of(line)))
        .filter(|(_, words)| !words.is_empty())
        .collect();
    let last_phrase = (lines.iter())
        .rposition(|(line, words)| words.len() > 1 && !line.contains([',', ';', '\t', '|']));
    let (mut list, count) = (Vec::new(), lines.len());
    for (index, (line, words)) in lines.into_iter().enumerate() {
        let names_columns = words.iter().any(|word| COLUMN_NAMES.contains(&word.as_str()));
        let is_first_of_many = list.is_empty() && index + 1 < count;
        let is_title = line.trim_end_matches([',', ';', '"']).ends_with(':')
            || is_first_of_many && (names_columns || last_phrase == Some(index));
        if !is_title {
            list.extend(words);
        }
    }
    list.order();
    list.dedup();
    (!list.is_empty() && list.iter().all(|word| check_word(word).is_ok())).then_some(list)
}

fn words_of(line: &str) -> Vec<String> {
    let is_wrapping = |mark: char| mark == APOSTROPHE || "\"“”«»[]()-–—*•.№".contains(mark);
    normalise(line.split("//").next().unwrap_or_default())
        .split(|mark: char| is_space(mark) || ",;|".contains(mark))
        .map(|word| {
            word.trim_start_matches(|mark: char| mark.is_ascii_digit() || is_wrapping(mark))
                .trim_end_matches(is_wrapping)
        })
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}
