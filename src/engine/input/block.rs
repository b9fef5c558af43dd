//! One position's cells, cleaned, with the places that they came from.

use super::form::{Cells, Form, Layout};
use crate::engine::error::Error;
use crate::engine::text::{Message, excerpt};
use crate::msg;

/// A rectangle of at least one valid cell, as the game's [`Form`] describes them. A square
/// that was given on one line has been folded.
#[derive(Clone, Debug, Default)]
pub struct Block {
    heading: Option<&'static str>,
    heading_details: String,
    width: usize,
    height: usize,
    letters: Vec<u8>,
    numbers: Vec<Option<u32>>,
    text: String,
}

impl Block {
    /// Reads a text that holds exactly one position.
    pub fn parse(text: &str, form: Form) -> Result<Self, Error> {
        let mut block = Self { text: text.trim().to_owned(), ..Self::default() };
        let mut rows = text.lines().map(str::trim).filter(|row| !row.is_empty()).peekable();
        let first = *rows.peek().ok_or_else(|| msg!("input-empty"))?;
        if form.cells == Cells::Free {
            return Ok(block);
        }
        let (word, details) = first.split_once(' ').unwrap_or((first, ""));
        block.heading = form.headings.iter().copied().find(|it| it.eq_ignore_ascii_case(word));
        block.heading_details = block.heading.map(|_| details.to_lowercase()).unwrap_or_default();
        for row in rows.skip(usize::from(block.heading.is_some())) {
            let width = block.push_row(row, form.cells)?;
            if block.height > 0 && width != block.width {
                return Err(msg!("input-bad-shape").into());
            }
            (block.width, block.height) = (width, block.height + 1);
        }
        let cells = block.width * block.height;
        if form.layout == Layout::Square {
            (block.width, block.height) = (cells.isqrt(), cells.isqrt());
        }
        let fits =
            cells > 0 && block.width * block.height == cells && block.width <= form.longest_side;
        if fits { Ok(block) } else { Err(msg!("input-bad-shape").into()) }
    }

    fn push_row(&mut self, row: &str, cells: Cells) -> Result<usize, Message> {
        let packed = cells != Cells::Numbers { packed: false } && !row.contains(' ');
        let words: Vec<String> = if packed || matches!(cells, Cells::Letters(_)) {
            row.chars().filter(|letter| *letter != ' ').map(String::from).collect()
        } else {
            row.split_whitespace().map(String::from).collect()
        };
        for word in &words {
            let bad = || msg!("input-bad-cell", text = excerpt(word));
            match cells {
                Cells::Letters(alphabet) => {
                    let known = alphabet
                        .bytes()
                        .find(|letter| [*letter].eq_ignore_ascii_case(word.as_bytes()));
                    self.letters.push(known.ok_or_else(bad)?);
                }
                _ if word == "." || word == "_" => self.numbers.push(None),
                _ => self.numbers.push(Some(word.parse().map_err(|_| bad())?)),
            }
        }
        Ok(words.len())
    }

    /// The line of the input where the position begins.
    pub fn line(&self) -> u64 {
        1
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Which of the form's headings stood first, if any did.
    pub fn heading(&self) -> Option<&'static str> {
        self.heading
    }

    /// What follows the heading on its line, in lower case: `4 3 lemons` after `at`.
    pub fn heading_details(&self) -> &str {
        &self.heading_details
    }

    /// [`Cells::Letters`] by rows, spelled as in the form's alphabet.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    pub fn into_letters(self) -> Vec<u8> {
        self.letters
    }

    /// [`Cells::Numbers`] by rows.
    pub fn numbers(&self) -> &[Option<u32>] {
        &self.numbers
    }

    /// The lines of a [`Cells::Free`] position.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A fault of the position as a whole.
    pub fn error(&self, cause: Message) -> Error {
        self.error_at(0, cause)
    }

    /// A fault of one cell, counted by rows.
    pub fn error_at(&self, cell: usize, cause: Message) -> Error {
        Error::at(cause, (cell / self.width.max(1)) as u64 + 1, None)
    }
}
