//! Reading the word column of a table, once it is known.

use super::collector::Collector;
use super::rows::{Rows, count_filled};
use crate::engine::prelude::*;

pub struct Table<'a> {
    /// Empty if there is none.
    pub header: Vec<String>,
    pub rows: Rows<'a>,
    pub columns: Vec<usize>,
}

impl Table<'_> {
    /// An unquoted comma in a clue pushes part of it into a word column that comes last.
    fn is_shifted(&self, row: &[String]) -> bool {
        let width = self.header.len();
        width > 0
            && self.columns == [width - 1]
            && row.get(width..).is_some_and(|more| count_filled(more) > 0)
    }

    pub fn read(&self, collector: &mut Collector) {
        let delimiter = self.rows.delimiter;
        let holds_rows = |cell: &String| {
            cell.split_once('\n').is_some_and(|(_, below)| below.contains(delimiter))
        };
        self.rows.each(usize::MAX, &mut |row, line| {
            if row.iter().any(holds_rows) {
                collector.note(Error::at(msg!("words-open-quote"), line, None));
            }
            if self.is_shifted(&row) {
                let text = excerpt(&row.join(delimiter));
                collector.skip(msg!("words-long-row", text = text), Some(line));
            } else if row != self.header {
                for cell in self.columns.iter().filter_map(|column| row.get(*column)) {
                    collector.add(cell.split("//").next().unwrap_or_default(), Some(line));
                }
            }
        });
    }
}
