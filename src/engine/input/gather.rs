//! Making positions of rows, in whichever way the form lays them out.

use super::block::Block;
use super::form::{Form, Layout};
use super::found::Found;
use super::grid::Grids;
use super::row::{Lexer, Row};
use super::signs::is_separator;
use super::square::Squares;
use crate::engine::error::Error;
use crate::msg;

/// A line this short that has too many cells is a typing mistake, not a sign of an oversized file.
const SHORT_LINE: usize = 16;

#[derive(Debug)]
pub struct Gatherer {
    pub lexer: Lexer,
    pub found: Found,
    grids: Grids,
    squares: Squares,
}

impl Gatherer {
    pub fn new(form: Form) -> Self {
        let (grids, squares) = (Grids::new(form.longest_side), Squares::default());
        Self { lexer: Lexer::new(form), found: Found::default(), grids, squares }
    }

    pub fn row(&mut self, row: Row) {
        let most = self.lexer.form.longest_side;
        self.found.rows += 1;
        match self.lexer.form.layout {
            Layout::Grid => self.grids.row(row, &mut self.found),
            Layout::Square | Layout::Rectangle => {
                self.squares.row(row, &self.lexer, &mut self.found);
            }
            Layout::Line | Layout::Lines => match row.fault {
                Some(fault) => self.found.fault(fault),
                None if row.len > most => {
                    self.found.fault(row.cells.error_at(most, msg!("input-too-long", most = most)));
                    self.found.stopped |= most > SHORT_LINE;
                }
                None => self.found.position(Block { width: row.len, ..row.cells }),
            },
        }
    }

    /// A line with no cells, though perhaps with a spreadsheet's commas.
    pub fn empty_line(&mut self, row: Row) {
        self.grids.empty_line(&mut self.found);
        self.squares.empty_line(row, &self.lexer, &mut self.found);
    }

    /// Keeps the line for the next position, if it is one of the form's headings.
    pub fn take_heading(&mut self, text: &str, line: u64) -> bool {
        let is_padding = |sign| is_separator(sign) || sign == ':';
        let found = self.lexer.form.headings.iter().find_map(|word| {
            let (start, rest) = text.trim_start_matches(is_padding).split_at_checked(word.len())?;
            let details =
                start.eq_ignore_ascii_case(word).then(|| rest.trim_matches(is_padding))?;
            let has_figures =
                rest.starts_with(is_padding) && details.starts_with(|it: char| it.is_ascii_digit());
            (details.is_empty() || has_figures).then_some((*word, details))
        });
        let Some((word, details)) = found else { return false };
        self.close();
        if let Some((unused, _, line)) = self.found.heading.take() {
            self.found.fault(Error::at(msg!("input-heading-alone", text = unused), line, None));
        }
        let details: Vec<_> = details.split(is_separator).filter(|word| !word.is_empty()).collect();
        self.found.heading = Some((word, details.join(" ").to_lowercase(), line));
        true
    }

    /// Ends the position that is being gathered.
    pub fn close(&mut self) {
        self.grids.close(&mut self.found);
        self.squares.close(&self.lexer, &mut self.found);
    }
}
