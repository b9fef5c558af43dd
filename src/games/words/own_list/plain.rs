//! Entries one to a line or side by side, numbered or not, perhaps under titles.

use super::collector::{Collector, bare_entry, has_letters, is_word};
use super::columns::{Name, PLURAL_NAMES, SINGULAR_NAMES};
use super::lines::{SAMPLE_LINES, entry_lines};
use crate::engine::input::{Line, MAX_TITLES, Text, is_space};
use crate::engine::prelude::*;

const PUNCTUATION: [char; 3] = [',', ';', '|'];
/// A line with fewer words may well be a phrase.
const MIN_ROW: usize = 3;

fn is_delimiter(sign: char) -> bool {
    sign == '\t' || PUNCTUATION.contains(&sign)
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|sign| is_space(sign) || is_delimiter(sign)).filter(|word| has_letters(word))
}

fn is_heading(line: &Line) -> bool {
    line.bare().trim_end_matches([',', ';', '"']).ends_with(':')
}

/// Whether a first line speaks of words, as `Words for Monday` does and `sun, word, moon` does not.
fn is_title(line: &Line) -> bool {
    let has = |names: &[&str]| {
        words_of(line.text).take(SAMPLE_LINES).any(|it| names.contains(&&*bare_entry(it)))
    };
    let is_row_of_words = || {
        let entries = entries_of(line.bare());
        let is_label = entries.len() == 2 && Name::of(entries[0]) <= Name::Words;
        entries.len() > 1 && !is_label && entries.iter().all(|entry| is_word(entry))
    };
    (has(PLURAL_NAMES) || has(SINGULAR_NAMES)) && !is_row_of_words()
}

/// The lines under the titles.
fn body(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = entry_lines(text).filter(|line| has_letters(line.text) && !is_heading(line));
    let titles = lines
        .clone()
        .zip(lines.clone().skip(1))
        .take(MAX_TITLES)
        .take_while(|it| is_title(&it.0))
        .count();
    lines.skip(titles)
}

/// Whether the lines cannot be phrases: there is only one, or they are set out in columns, or
/// they are long and lack the short words of which sentences are full.
fn is_space_separated(text: Text) -> bool {
    let lines: Vec<_> = body(text).take(SAMPLE_LINES).map(|line| line.bare()).collect();
    let is_delimited = |line: &&str| line.contains(PUNCTUATION) || line.matches('\t').count() > 1;
    let Some((_, full_lines)) = lines.split_last().filter(|_| !lines.iter().any(is_delimited))
    else {
        return false;
    };
    let words = || lines.iter().flat_map(|line| words_of(line));
    let has_few_short = 10 * words().filter(|it| it.chars().count() <= 2).count() < words().count();
    let all_have = |lines: &[&str], count| lines.iter().all(|it| words_of(it).count() >= count);
    full_lines.iter().all(|line| line.contains("  "))
        || has_few_short && (all_have(&lines, MIN_ROW) || all_have(full_lines, MIN_ROW + 1))
}

/// The entries between delimiters, and between the numbers of `1. cat 2. dog`.
fn entries_of(line: &str) -> Vec<&str> {
    // A spreadsheet quotes a cell that holds a whole row of words.
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = inner.filter(|inner| !inner.contains('"')).unwrap_or(line);
    let begins_with_number = |text: &str| {
        let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
        rest.len() < text.len() && rest.starts_with(['.', ')'])
    };
    let (mut entries, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, sign) in line.char_indices() {
        is_quoted ^= sign == '"';
        if !is_quoted
            && (is_delimiter(sign) || sign == ' ' && begins_with_number(line.split_at(at + 1).1))
        {
            entries.extend(line.get(start..at));
            start = at + 1;
        }
    }
    entries.extend(line.get(start..));
    entries.retain(|entry| has_letters(entry));
    entries
}

fn before_count(line: &str) -> Option<&str> {
    line.rsplit_once(' ').filter(|(_, count)| !has_letters(count)).map(|(before, _)| before)
}

pub fn read(text: Text, collector: &mut Collector) {
    let at_spaces = is_space_separated(text);
    let first = body(text).next().map_or(0, |line| line.number());
    // A list of frequencies has a number after every word. Elsewhere `Week 3` is a phrase.
    let has_counts = body(text).take(SAMPLE_LINES).all(|line| before_count(line.bare()).is_some());
    let mut has_split = false;
    for line in entry_lines(text) {
        let (mut bare, number) = (line.bare(), Some(line.number()));
        if is_heading(&line) || line.number() < first && has_letters(bare) {
            collector.note(line.title_note());
            continue;
        }
        if has_counts {
            bare = before_count(bare).unwrap_or(bare);
        }
        let mut entries = entries_of(bare);
        if at_spaces {
            let whole = std::mem::replace(&mut entries, words_of(bare).collect());
            has_split |= entries.len() > whole.len();
        }
        if entries.is_empty() {
            collector.add(bare.trim_matches(is_delimiter), number);
        }
        for entry in entries {
            collector.add(entry, number);
        }
    }
    if has_split {
        collector.note_choice(msg!("words-split-at-spaces"));
    }
}
