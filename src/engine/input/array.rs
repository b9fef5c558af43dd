//! Boards pasted from programs: JSON, Python, `NumPy` or C arrays of cells or of rows.
//!
//! A JSON library would read only the first of these, and could not say where a bad cell stands.

use super::brackets::{Brackets, CLOSING, OPENING};
use super::form::Cells;
use super::gather::Gatherer;
use super::places::Place;
use super::row::Row;
use super::signs::{is_quote, is_separator, is_space};
use crate::engine::error::Error;
use crate::msg;

/// Where an array begins in this line, after at most `board =` or `array`.
pub fn start_in(line: &str) -> Option<usize> {
    let near = line.as_bytes().get(..80).unwrap_or(line.as_bytes());
    let assigned = memchr::memchr(b'=', near).map_or(0, |sign| sign + 1);
    let value = line.get(assigned..)?.trim_start_matches(is_space);
    let calls = ["np.array", "numpy.array", "array"];
    let array = calls.iter().find_map(|call| value.strip_prefix(call)).unwrap_or(value);
    array.starts_with(OPENING).then(|| line.len() - array.len())
}

/// An array that is being read, perhaps over many lines.
#[derive(Debug, Default)]
pub struct Array {
    brackets: Brackets,
    /// The depth of the array that holds the latest rows. A board ends with it.
    rows_within: usize,
    row: Row,
    /// Where the latest bracket opened, while nothing has followed it.
    empty_since: Option<Place>,
}

impl Array {
    pub fn is_open(&self) -> bool {
        self.brackets.depth() > 0
    }

    pub fn finish(&self) -> Result<(), Error> {
        self.brackets.finish()
    }

    pub fn read(
        &mut self,
        mut text: &str,
        mut place: Place,
        gatherer: &mut Gatherer,
    ) -> Result<(), Error> {
        while let Some(first) = text.chars().next()
            && !gatherer.found.stopped
            && !text.starts_with("# ")
        {
            let (sign, after) = text.split_at(first.len_utf8());
            let (mut taken, depth) = (sign.len(), self.brackets.depth());
            self.brackets.read(first, place)?;
            if OPENING.contains(&first) {
                self.end_row(depth, gatherer);
                self.empty_since = Some(place);
            } else if CLOSING.contains(&first) {
                // To drop an empty row would quietly make this another puzzle.
                if let Some(opening) = self.empty_since.take() {
                    return Err(opening.error(msg!("input-empty-array")));
                }
                self.end_row(depth - 1, gatherer);
                if depth == self.rows_within {
                    self.rows_within = 0;
                    gatherer.close();
                }
            } else if is_quote(first) {
                self.empty_since = None;
                let (string, rest) = after.split_once(is_quote).unwrap_or((after, ""));
                self.string(string, place.right(1), gatherer);
                taken = text.len() - rest.len();
            } else if !is_separator(first) {
                self.empty_since = None;
                let ends = |it| is_separator(it) || OPENING.contains(&it) || CLOSING.contains(&it);
                taken = text.find(ends).unwrap_or(text.len());
                match text.split_at(taken).0 {
                    "null" | "None" => self.cell(".", place, gatherer),
                    number if gatherer.lexer.has_numbers() => self.cell(number, place, gatherer),
                    word => self.string(word, place, gatherer),
                }
            }
            let (read, rest) = text.split_at(taken);
            (text, place) = (rest, place.right(read.chars().count()));
        }
        Ok(())
    }

    /// A string is one cell, a row, a heading, or a board with `\n` between its rows.
    fn string(&mut self, string: &str, mut place: Place, gatherer: &mut Gatherer) {
        let word = string.trim_matches(is_space);
        let is_cell = match gatherer.lexer.form.cells {
            Cells::Numbers { packed } => {
                !word.contains(is_separator) && (!packed || word.len() < 3)
            }
            _ => word.chars().nth(1).is_none(),
        };
        if is_cell {
            return self.cell(if word.is_empty() { "." } else { word }, place, gatherer);
        }
        self.end_row(self.brackets.depth(), gatherer);
        self.rows_within = self.brackets.depth();
        for line in string.split("\\n") {
            if !gatherer.take_heading(line, place.line) {
                let row = gatherer.lexer.read(line, place);
                if row.len > 0 {
                    gatherer.row(row);
                }
            }
            place = place.right(line.chars().count() + 2);
        }
        if string.trim_end_matches("\\n").contains("\\n") {
            gatherer.close();
        }
    }

    fn cell(&mut self, word: &str, place: Place, gatherer: &Gatherer) {
        if self.row.len == 0 {
            self.row = Row::on_line(place.line);
        }
        if self.row.len <= gatherer.lexer.form.longest_row() {
            gatherer.lexer.add(&mut self.row, word, place);
        }
    }

    fn end_row(&mut self, within: usize, gatherer: &mut Gatherer) {
        if self.row.len > 0 {
            self.rows_within = within;
            gatherer.row(std::mem::take(&mut self.row));
        }
    }
}
