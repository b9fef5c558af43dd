//! One position's cells, cleaned, with the places that they came from.

use super::places::{Place, Places};
use crate::engine::error::Error;
use crate::engine::text::Message;

/// A rectangle of at least one valid cell, as the game's [`Form`](super::Form) describes them. A square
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
    /// The line of the input that each line of `text` came from.
    pub(super) text_lines: Vec<u64>,
    pub(super) places: Places,
}

impl Block {
    /// Lets a game read the block, and gives each of its faults a line of the input. A game that
    /// reads [`Block::text`] counts the lines of that text.
    pub(crate) fn read_with<T>(
        mut self,
        read: impl FnOnce(Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (first, lines) = (self.line, std::mem::take(&mut self.text_lines));
        if !lines.is_empty() {
            self.line = 1;
        }
        read(self).map_err(|error| {
            let in_input = |line: u64| lines.get(line as usize - 1).copied().unwrap_or(line);
            Error::at(error.cause().clone(), error.line().map_or(first, in_input), error.column())
        })
    }

    /// A block without cells, for a notation to fill.
    pub fn on_line(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    /// A single row of letters.
    pub fn of_letters(letters: Vec<u8>, line: u64) -> Self {
        let width = letters.len();
        Self { letters, ..Self::on_line(line) }.with_width(width)
    }

    pub fn push_number(&mut self, number: Option<u32>, place: Place) {
        self.places.note(self.len(), place);
        self.numbers.push(number);
    }

    /// Cuts the cells into rows.
    pub fn with_width(self, width: usize) -> Self {
        Self { width, height: self.len() / width.max(1), ..self }
    }

    /// The width and height, with a square that stands on one line folded.
    pub fn shape(&self) -> (usize, usize) {
        let side = self.len().isqrt();
        let is_folded = self.height == 1 && side * side == self.len();
        if is_folded { (side, side) } else { (self.width, self.height) }
    }

    /// Each cell as text, by rows.
    pub fn cells(&self) -> Vec<String> {
        let letters = self.letters.iter().map(|letter| char::from(*letter).to_string());
        let number = |cell: &Option<u32>| cell.map_or(".".into(), |number| number.to_string());
        letters.chain(self.numbers.iter().map(number)).collect()
    }

    /// The rows of [`Self::shape`], with `between` between their cells.
    pub fn rows(&self, between: &str) -> Vec<String> {
        self.cells().chunks(self.shape().0).map(|row| row.join(between)).collect()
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

    /// Letters by rows, spelled as in the form's alphabet.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    pub fn into_letters(self) -> Vec<u8> {
        self.letters
    }

    /// Numbers by rows.
    pub fn numbers(&self) -> &[Option<u32>] {
        &self.numbers
    }

    /// The lines of a position that the game reads itself.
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
            Some(place) => place.error(cause),
            None => self.error(cause),
        }
    }
}
