//! One position's cells, cleaned, with the places that they came from.

use super::places::Places;
use super::{Cells, Form, Item, Reader};
use crate::engine::error::Error;
use crate::engine::text::Message;
use crate::msg;

/// A rectangle of at least one valid cell, as the game's [`Form`] describes them. A square
/// that was given on one line has been folded.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub(super) heading: Option<(&'static str, String)>,
    pub(super) line: u64,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) letters: Vec<u8>,
    pub(super) numbers: Vec<Option<u32>>,
    pub(super) text: String,
    pub(super) places: Places,
}

impl Block {
    /// Reads a text that holds exactly one position.
    pub fn parse(text: &str, form: Form) -> Result<Self, Error> {
        let mut reader = Reader::new(form);
        let mut items = reader.push(text);
        items.extend(reader.finish());
        let mut only: Option<Self> = None;
        for item in items {
            match (item, &mut only) {
                (Item::Skipped(_), _) => {}
                (Item::Fault(error), _) => return Err(error),
                (Item::Position(block), None) => only = Some(block),
                (Item::Position(more), Some(first)) if form.cells == Cells::Free => {
                    first.text.extend(["\n", &more.text]);
                }
                (Item::Position(second), _) => {
                    return Err(second.error(msg!("input-second-position")));
                }
            }
        }
        only.ok_or_else(|| msg!("input-empty").into())
    }

    pub(super) fn len(&self) -> usize {
        self.letters.len() + self.numbers.len()
    }

    pub(super) fn add_row(&mut self, row: &Self) {
        self.places.append(&row.places, self.len());
        self.letters.extend_from_slice(&row.letters);
        self.numbers.extend_from_slice(&row.numbers);
        self.height += 1;
    }

    /// The line of the input where the position begins.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Which of the form's headings stood first, if any did.
    pub fn heading(&self) -> Option<&'static str> {
        self.heading.as_ref().map(|(word, _)| *word)
    }

    /// What followed the heading on its line, in lower case. It is empty or begins with a digit.
    pub fn heading_details(&self) -> &str {
        self.heading.as_ref().map_or("", |(_, details)| details)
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
        Error::at(cause, self.line, None)
    }

    /// A fault of one cell, counted by rows.
    pub fn error_at(&self, cell: usize, cause: Message) -> Error {
        match self.places.of(cell) {
            Some(place) => Error::at(cause, place.line, Some(place.column)),
            None => self.error(cause),
        }
    }
}
