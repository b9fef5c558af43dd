//! The rows and cells of a table: CSV, a spreadsheet's paste, Markdown, or lines such as
//! `anchor - holds a ship`.

use super::lines::SAMPLE_LINES;
use crate::engine::input::table::records;
use crate::engine::input::{Comments, Line, LineKind, Place, Text, is_space};

/// Those that are least likely inside a cell come first.
pub const DELIMITERS: [&str; 8] = ["\t", ";", "|", ",", " — ", " – ", " - ", ": "];

/// The lines from the first row on, as they were saved: a cell may hold `#` or `//`.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    text: &'a str,
    first_line: u64,
    pub delimiter: &'static str,
}

impl<'a> Rows<'a> {
    pub fn new(text: Text<'a>, delimiter: &'static str) -> Self {
        Self { text: text.as_str(), first_line: text.start().line, delimiter }
    }

    /// Gives `take` each row and its line number.
    pub fn each(self, limit: usize, take: &mut dyn FnMut(Vec<String>, u64)) {
        let lines = || self.text.split('\n');
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        let has_stray_quote = is_open(self.text);
        let mut csv = String::new();
        for line in lines().take(limit) {
            let kind = Line::new(line, Place::start_of(1), Comments::SlashesAndHash).kind;
            let is_row = kind == LineKind::Text && !line.starts_with('#');
            // A comment's line may be the end of a quoted cell. No line is left empty, because
            // the reader of CSV would not count it.
            let line = if is_row || is_open(line) { line } else { " " };
            match self.delimiter {
                dash if dash.len() > 1 => csv += &line.replace(dash, "\t"),
                // Only a quote right after the delimiter begins a quoted cell.
                sign => csv += &line.replace(&format!("{sign} \""), &format!("{sign}\"")),
            }
            // A quote that is never closed would swallow the rest of the list.
            csv += if has_stray_quote && is_open(line) { "\"\n" } else { "\n" };
        }
        let delimiter = if let [sign] = self.delimiter.as_bytes() { *sign } else { b'\t' };
        for record in records(&csv, delimiter) {
            let line = self.first_line + record.position().map_or(0, |it| it.line() - 1);
            let cells: Vec<_> = record.iter().map(|it| it.trim_matches(is_space).into()).collect();
            if cells.iter().any(|cell: &String| !cell.is_empty()) {
                take(cells, line);
            }
        }
    }

    pub fn sample(self) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        self.each(SAMPLE_LINES, &mut |cells, _| rows.push(cells));
        rows
    }
}

pub fn count_filled(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}
