//! A table that does not name its column of words, which is guessed from what the columns hold.

use super::collector::{Collector, has_letters, is_word};
use super::columns::{Content, Name, contents};
use super::lines::{SAMPLE_LINES, entry_lines};
use super::rows::{DELIMITERS, Rows};
use super::table::Table;
use crate::engine::input::{Line, Text};
use crate::engine::prelude::*;

/// `None` also for a table of nothing but words, which are read as words side by side.
pub fn find<'a>(text: Text<'a>, collector: &mut Collector) -> Option<Table<'a>> {
    let lines: Vec<_> = entry_lines(text).take(SAMPLE_LINES).collect();
    let delimiter = delimiter_of(&lines)?;
    let mut start = lines.iter().position(|line| line.bare().contains(delimiter))?;
    let mut rows = Rows::new(text.from(&lines[start], lines[start].text), delimiter);
    let mut sample = rows.sample();
    let has_header = names_other_columns(sample.first()?, &contents(&sample[1..]));
    let header = if has_header { sample.remove(0) } else { Vec::new() };
    if has_header {
        rows = Rows::new(text.after(&lines[start]), delimiter);
        start += 1;
    }
    let kinds = contents(&sample);
    let columns = if let Some(column) =
        word_column(&header, &kinds).filter(|_| has_header || sample.len() > 1)
    {
        let first = sample.iter().find_map(|row| row.get(column).filter(|it| has_letters(it)))?;
        collector.note_choice(msg!(
            "words-guessed-column",
            number = column + 1,
            text = excerpt(first)
        ));
        vec![column]
    } else {
        if sample.len() > 1 && kinds.iter().filter(|kind| **kind != Content::NoText).count() > 1 {
            collector.note_choice(msg!("words-all-columns"));
        }
        // The plain reader knows neither headers nor dashes.
        (has_header || delimiter.len() > 1).then(|| (0..kinds.len()).collect())?
    };
    for line in &lines[..start] {
        // A word that has no clue may stand above the first one that has.
        if columns.first() == Some(&0)
            && !has_header
            && is_word(line.bare())
            && Name::of(line.bare()) > Name::Words
        {
            collector.add(line.bare(), Some(line.number()));
        } else {
            collector.note(line.title_note());
        }
    }
    Some(Table { header, rows, columns })
}

/// Of the delimiters that most lines have, a tab or else the leftmost: a clue may hold others.
fn delimiter_of(lines: &[Line]) -> Option<&'static str> {
    let places =
        |delimiter| lines.iter().filter_map(move |line| line.bare().find::<&str>(delimiter));
    let common = DELIMITERS.into_iter().filter(|it| 2 * places(it).count() > lines.len());
    common.min_by_key(|it| places(it).next_back().filter(|_| *it != "\t"))
}

/// Whether `row` is a header such as `Animal,Clue` over columns of these `kinds`.
fn names_other_columns(row: &[String], kinds: &[Content]) -> bool {
    let is_other = |cell: &String| Name::of(cell) == Name::Other;
    row.iter().all(is_other)
        || row.iter().zip(kinds).any(|(cell, kind)| is_other(cell) && *kind == Content::OtherText)
}

/// The first column of words, if another column holds something else.
fn word_column(header: &[String], kinds: &[Content]) -> Option<usize> {
    let count = |wanted| kinds.iter().filter(|kind| **kind == wanted).count();
    let has_other =
        count(Content::OtherText) > 0 || (count(Content::Words), count(Content::Mixed)) == (1, 1);
    let wanted = if count(Content::Words) > 0 { Content::Words } else { Content::Mixed };
    let is_named_other =
        |column: &usize| header.get(*column).is_some_and(|it| Name::of(it) == Name::Other);
    (0..kinds.len())
        .filter(|column| has_other && kinds[*column] == wanted)
        .min_by_key(is_named_other)
}
