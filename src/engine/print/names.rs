//! Reads a class list, as it is typed or saved from a spreadsheet.

use crate::engine::error::Error;
use crate::engine::input::moves::is_among;
use crate::engine::input::table::{delimiter_in, records};
use crate::engine::input::unify_line_ends;
use crate::engine::text::{Message, is_control_or_bidi};
use crate::msg;

pub const MAX_NAMES_BYTES: usize = 256 << 10;
const MAX_NAMES: usize = 500;
const MAX_NAME_CHARS: usize = 100;
/// A table's headings are looked for in so many lines, since titles may stand above them.
const HEADING_LINES: usize = 5;
/// The heading of a column of names has one of these words, and no others but `HEADING_EXTRAS`.
const HEADING_WORDS: &str = "name names forename firstname lastname surname student students pupil \
                             pupils child ім прізвище батькові піб учень учні";
const HEADING_EXTRAS: &str = "first last full given family middle and of s no я по та і з п учня";
const TITLE_WORDS: &str = "class list клас список";

fn words(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| !sign.is_alphanumeric() || sign == 'ʼ');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn cells(line: &str, delimiter: Option<u8>) -> Vec<String> {
    let record = records(line, delimiter.unwrap_or(b'|')).next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().trim_matches('"').into()).collect()
}

fn heads_names(cell: &str) -> bool {
    let words = words(cell);
    words.iter().any(|word| is_among(word, HEADING_WORDS))
        && words.iter().all(|it| is_among(it, HEADING_WORDS) || is_among(it, HEADING_EXTRAS))
}

fn is_title(line: &str) -> bool {
    line.ends_with(':') || words(line).iter().any(|word| is_among(word, TITLE_WORDS))
}

/// The cells of a line that are no number, date, class or address.
fn worded_cells(line: &str) -> Vec<String> {
    let mut cells = cells(line, delimiter_in(line));
    let is_alone = cells.len() == 1;
    cells.retain(|cell| {
        let has_digit = without_numbering(cell).contains(|sign: char| sign.is_ascii_digit());
        !cell.is_empty() && !cell.contains('@') && (is_alone || !has_digit)
    });
    cells
}

/// With no headings, a name is the first cell or, if that is one word, the first two.
fn name_without_headings(line: &str) -> String {
    let mut cells = worded_cells(line);
    let is_whole = cells.first().is_some_and(|first| without_numbering(first).contains(' '));
    cells.truncate(if is_whole { 1 } else { 2 });
    cells.join(" ")
}

fn without_numbering(name: &str) -> &str {
    let rest = name.trim_start_matches(|sign: char| sign.is_ascii_digit());
    rest.strip_prefix(['.', ')', '-', '*', '•', ' ']).map_or(name, str::trim_start)
}

fn names_in(lines: &[&str]) -> Vec<String> {
    for (index, heading) in lines.iter().enumerate().take(HEADING_LINES) {
        let delimiter = delimiter_in(heading);
        let is_name: Vec<_> = cells(heading, delimiter).iter().map(|it| heads_names(it)).collect();
        if is_name.contains(&true) {
            let name = |line: &&str| {
                let parts = cells(line, delimiter).into_iter().zip(&is_name);
                parts.filter_map(|(cell, is_name)| is_name.then_some(cell + " ")).collect()
            };
            return lines[index + 1..].iter().map(name).collect();
        }
    }
    match lines {
        // Two cells are more likely a surname and a first name.
        [line] if worded_cells(line).len() > 2 => worded_cells(line),
        [title, rest @ ..] if is_title(title) => {
            rest.iter().map(|line| name_without_headings(line)).collect()
        }
        _ => lines.iter().map(|line| name_without_headings(line)).collect(),
    }
}

fn tidy(name: &str) -> String {
    let name = without_numbering(name).replace(|sign| sign == ',' || is_control_or_bidi(sign), " ");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A Western list in an old encoding is read so, as in `Josй`.
fn mixes_alphabets(name: &str) -> bool {
    let is_cyrillic = |letter| ('\u{400}'..'\u{500}').contains(&letter);
    let is_latin = |letter: char| letter.is_ascii_alphabetic();
    name.split(' ').any(|word| word.contains(is_cyrillic) && word.contains(is_latin))
}

/// The names, one to a line or all on one line, and notes on what may have been misread.
pub fn read_names(text: &str) -> Result<(Vec<String>, Vec<Message>), Error> {
    let text = unify_line_ends(text.trim_start_matches('\u{feff}'));
    let is_used = |line: &&str| line.contains(char::is_alphabetic) && !line.starts_with("# ");
    let lines: Vec<_> = text.lines().map(|it| it.trim_matches(' ')).filter(is_used).collect();
    // Titles and headings take only a few lines, so this has too many names.
    if lines.len() > 2 * MAX_NAMES {
        return Err(msg!("print-name-count", count = lines.len(), most = MAX_NAMES).into());
    }
    let mut names: Vec<_> = names_in(&lines).iter().map(|name| tidy(name)).collect();
    names.retain(|name| !name.is_empty());
    if !(1..=MAX_NAMES).contains(&names.len()) {
        return Err(msg!("print-name-count", count = names.len(), most = MAX_NAMES).into());
    }
    if names.iter().any(|name| name.chars().count() > MAX_NAME_CHARS) {
        return Err(msg!("print-long-name", most = MAX_NAME_CHARS).into());
    }
    let is_plain = names.iter().cloned().eq(lines.iter().map(|line| tidy(line)));
    let read =
        (!is_plain).then(|| msg!("print-names-read", count = names.len(), first = &*names[0]));
    let mixed = names.iter().find(|name| mixes_alphabets(name));
    let notes = read.into_iter().chain(mixed.map(|name| msg!("print-mixed", name = &**name)));
    let notes = notes.collect();
    Ok((names, notes))
}
