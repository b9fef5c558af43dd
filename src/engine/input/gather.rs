//! Making positions of rows, in whichever way the form lays them out.

use super::grid::Grids;
use super::lines::title_note;
use super::row::{Lexer, Row};
use super::signs::is_separator;
use super::square::Squares;
use super::{Block, Form, Layout};
use crate::engine::error::Error;
use crate::msg;

/// A line this short that has too many cells is a slip, not a sign of an oversized file.
const SHORT_LINE: usize = 16;
/// The positions of one line are all held before any is answered.
const MAX_IN_A_LINE: usize = 100_000;

/// What the reader finds.
#[derive(Clone, Debug)]
pub enum Item {
    Position(Block),
    /// A position that cannot be read.
    Fault(Error),
    /// A note on a line that was passed over.
    Skipped(Error),
}

#[derive(Debug, Default)]
pub struct Found {
    pub items: Vec<Item>,
    /// Whether any position, sound or not, has been found.
    pub any: bool,
    /// A limit was passed, and nothing more is read.
    pub stopped: bool,
    /// For the next position, with its details and its line.
    pub heading: Option<(&'static str, String, u64)>,
    /// How many rows have been taken.
    pub rows: u64,
    /// The line that is being read, and how many positions have ended on it.
    pub line: (u64, usize),
}

impl Found {
    pub fn position(&mut self, mut block: Block) {
        if let Some((word, details, line)) = self.heading.take() {
            (block.heading, block.line) = (Some((word, details)), line);
        }
        self.add(Item::Position(block));
    }

    pub fn fault(&mut self, error: Error) {
        self.heading = None;
        self.add(Item::Fault(error));
    }

    pub fn stop(&mut self, error: Error) {
        self.fault(error);
        self.stopped = true;
    }

    pub fn skip(&mut self, title: &str, line: u64) {
        self.items.push(Item::Skipped(title_note(title, line)));
    }

    fn add(&mut self, mut item: Item) {
        if self.stopped {
            return;
        }
        self.line.1 += 1;
        if self.line.1 > MAX_IN_A_LINE {
            let cause = msg!("input-crowded-line", most = MAX_IN_A_LINE);
            (item, self.stopped) = (Item::Fault(Error::at(cause, self.line.0, None)), true);
        }
        self.items.push(item);
        self.any = true;
    }
}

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
