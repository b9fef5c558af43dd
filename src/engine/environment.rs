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

    /// The most that each number of [`Self::observe`] can be.
    pub fn observation_limits(&self) -> Option<Vec<u32>> {
        let deal = self.deal(0);
        let numbers = self.observe(&deal, Seat::First)?;
        let cells = numbers.len() - deal.0.heading_numbers(Seat::First).len();
        let most = match self.form().cells {
            Cells::Letters(alphabet) => alphabet.len() as u32,
            // A number is a cell's own, what is left of a pile, or a count of rounds.
            _ => numbers
                .iter()
                .copied()
                .chain(self.capabilities().rounds)
                .fold(cells as u32, u32::max),
        };
        Some((0..numbers.len()).map(|at| if at < cells { most } else { cells as u32 }).collect())
    }

    /// What `seat` sees: each cell's number or its letter's place in the game's alphabet, and then
    /// what the heading says. A hidden cell is the place after the last letter. `None` if the
    /// game's positions are not made of cells.
    pub fn observe(&self, position: &Position, seat: Seat) -> Option<Vec<u32>> {
        let (form, seen) = (self.form(), position.seen_by(seat));
        let is_heading = |line: &&str| form.headings.iter().any(|it| line.starts_with(it));
        let mut numbers: Vec<u32> = match form.cells {
            Cells::Letters(alphabet) => {
                let place = |letter| alphabet.find(letter).unwrap_or(alphabet.len()) as u32;
                seen.lines().skip_while(is_heading).flat_map(str::chars).map(place).collect()
            }
            Cells::Numbers { .. } => {
                Block::parse(&seen, form).ok()?.numbers().iter().map(|it| it.unwrap_or(0)).collect()
            }
            Cells::Free => return None,
        };
        numbers.extend(position.0.heading_numbers(seat));
        Some(numbers)
    }
}
