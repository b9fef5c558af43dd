//! A table whose header names the column of words.

use super::collector::{Collector, is_word};
use super::columns::{Content, Name, contents};
use super::rows::{DELIMITERS, Rows, count_filled};
use super::table::Table;
use crate::engine::input::{Comments, Line, Text};
use crate::engine::prelude::*;

/// Under more titles than this, no header is looked for.
const MAX_TITLES: usize = 5;
/// Here `#` names the column of numbers, and begins no comment.
const NUMBER_SIGNS: [&str; 4] = ["#,", "#;", "#\t", "| #"];

pub fn find<'a>(text: Text<'a>, collector: &mut Collector) -> Option<Table<'a>> {
    let may_be_header = |(line, saved): &(Line, &str)| {
        line.has_words() && !line.bare().starts_with('#')
            || NUMBER_SIGNS.iter().any(|sign| saved.starts_with(sign))
    };
    let lines = text.all_lines().zip(text.as_str().split('\n')).filter(may_be_header);
    let mut titles: Vec<Error> = Vec::new();
    for (line, saved) in lines.take(MAX_TITLES + 1) {
        let delimiter = DELIMITERS.into_iter().find(|it| saved.contains(it)).unwrap_or(",");
        let saved = saved.replacen('#', "№", 1);
        let header = Rows::new(Text::new(&saved, Comments::Slashes), delimiter).sample().pop()?;
        let names: Vec<_> = header.iter().map(|cell| Name::of(cell)).collect();
        let best = *names.iter().min()?;
        let rows = Rows::new(text.after(&line), delimiter);
        if best < Name::Other
            && count_filled(&header) > 1
            && is_header(&saved, &header, &names, &rows.sample())
        {
            for title in titles {
                collector.note(title);
            }
            let columns: Vec<_> = (0..names.len()).filter(|it| names[*it] == best).collect();
            if let [column] = columns[..] {
                let name = excerpt(&header[column]);
                collector.note_choice(msg!("words-named-column", number = column + 1, text = name));
            }
            return Some(Table { header, rows, columns });
        }
        // Below a row of words, `word` is an entry and not a header.
        if header.iter().filter(|cell| is_word(cell)).count() > 1 {
            break;
        }
        titles.push(line.title_note());
    }
    None
}

/// Whether a line that names a column of words is the header of `rows`. It could also be a title,
/// such as `Words, week 3`, or the first entries, such as `sun, word, moon`.
fn is_header(line: &str, cells: &[String], names: &[Name], rows: &[Vec<String>]) -> bool {
    if names.contains(&Name::Other) {
        return !rows.is_empty() || !line.contains(", ");
    }
    let most_have = |width| 2 * rows.iter().filter(|row| row.len() >= width).count() > rows.len();
    let is_exact = names.iter().any(|name| *name <= Name::Words);
    if contents(rows).contains(&Content::OtherText) {
        // `answer,A reply to you` is a word with its clue.
        return most_have(2) && (is_exact || cells.iter().all(|it| it.split(' ').count() <= 2));
    }
    // With nothing but words below, only a row as a spreadsheet saves it is a header.
    let is_named = names.iter().any(|name| *name <= Name::WordAmongOthers);
    let is_typed = line.matches(", ").count() >= if names.contains(&Name::Word) { 2 } else { 1 };
    is_named && most_have(cells.len()) && !is_typed
}
