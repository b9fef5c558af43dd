//! Telling a title from a damaged row. Taking a row for a title would quietly change the puzzle,
//! so a line that is much like a row is read as one.

use super::places::Place;
use super::row::{Lexer, Row};
use super::signs::is_separator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Title,
    /// A row if it is as long as the next one.
    Doubtful,
    Row,
}

/// What a line that has bad cells is, where a title could stand.
pub fn likeness(text: &str, row: &Row, lexer: &Lexer) -> Likeness {
    let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).take(64).collect();
    let capitalised = words.iter().any(|word| is_capitalised(word));
    let laid_out_as_cells = words.len() == 1
        || words.iter().all(|word| {
            if lexer.has_numbers() {
                word.chars().filter(|letter| letter.is_alphabetic()).count() < 2
            } else {
                word.chars().count() == 1
            }
        });
    let mostly_cells = 3 * row.bad <= row.len;
    let in_letters = !lexer.has_numbers();
    let cells_in = |word: &&str| {
        let read = lexer.read(word, Place::default());
        (read.fault.is_none() && !is_capitalised(word)).then_some(read.len)
    };
    // A row with a remark after it. A number is one cell here, for a title may begin with a year.
    let leading = words.iter().map_while(cells_in).map(|cells| if in_letters { cells } else { 1 });
    if leading.sum::<usize>() >= 3 {
        Likeness::Row
    } else if (text.ends_with(':') && row.bad > 1) || (in_letters && capitalised && words.len() > 1)
    {
        Likeness::Title
    } else if mostly_cells {
        if in_letters && capitalised { Likeness::Doubtful } else { Likeness::Row }
    } else if capitalised || !laid_out_as_cells {
        Likeness::Title
    } else if 2 * row.bad <= row.len {
        Likeness::Row
    } else {
        Likeness::Doubtful
    }
}

fn is_capitalised(word: &str) -> bool {
    let mut letters = word.chars().skip_while(|letter| !letter.is_alphanumeric());
    letters.next().is_some_and(char::is_uppercase)
        && letters.take(2).filter(|letter| letter.is_lowercase()).count() == 2
}

/// Words this short, such as `Group`, may consist of cells by chance.
const MAX_CHANCE_WORD: usize = 6;

/// How many cells a would-be title has if it is in truth a row with a typo in it or after it.
pub fn damaged_row_len(text: &str, row: &Row, lexer: &Lexer) -> Option<usize> {
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let first = lexer.read(words.next().filter(|_| !lexer.has_numbers())?, Place::default());
    // `Group 1`, `Group A` and `Your board` go on as titles do, and `Pogug x` does not.
    let is_slip = |word: &str| word.chars().count() < 3 && word.chars().all(char::is_lowercase);
    let is_row = |row: &Row| 5 * row.bad <= row.len;
    if is_row(&first) && (first.len > MAX_CHANCE_WORD || words.all(is_slip)) {
        Some(first.len)
    } else {
        (is_row(row) && row.len > MAX_CHANCE_WORD).then_some(row.len)
    }
}
