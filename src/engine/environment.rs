//! Moves and positions as the numbers that learning environments need.

use super::input::{Block, Cells};
use super::position::Position;
use super::seat::Seat;
use super::variant::Variant;

#[doc(hidden)]
impl Variant {
    /// Every move that can become legal. A move's place in the list is its action.
    pub fn all_moves(&self) -> Vec<String> {
        self.deal(0).0.all_moves()
    }

    /// What `seat` sees: each cell's number or its letter's place in the game's alphabet, and then
    /// what the heading says. `None` if the game's positions are not made of cells.
    pub fn observe(&self, position: &Position, seat: Seat) -> Option<Vec<u32>> {
        let form = self.form();
        let alphabet = match form.cells {
            Cells::Letters(alphabet) => alphabet.as_bytes(),
            Cells::Numbers { .. } => &[],
            Cells::Free => return None,
        };
        let block = Block::parse(&position.seen_by(seat), form).ok()?;
        let letters =
            block.letters().iter().map(|it| memchr::memchr(*it, alphabet).unwrap_or(0) as u32);
        let numbers = block.numbers().iter().map(|it| it.unwrap_or(0));
        Some(letters.chain(numbers).chain(position.0.heading_numbers(seat)).collect())
    }
}
