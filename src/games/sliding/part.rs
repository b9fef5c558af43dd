//! The parts of the puzzle that a level can ask for.

use super::board::{Board, GAP};

/// As near as an unsolvable board gets. Any other part lists the tiles to bring home: `1,2`.
pub const ALL_BUT_TWO: &str = "all-but-two";

pub fn includes(part: Option<&str>, tile: u8) -> bool {
    part.is_none_or(|part| part == ALL_BUT_TWO || part.split(',').any(|it| it.parse() == Ok(tile)))
}

pub fn is_done(part: &str, board: &Board) -> bool {
    if part == ALL_BUT_TWO {
        is_all_but_two(board)
    } else {
        misplaced(board).all(|tile| !includes(Some(part), tile))
    }
}

/// The tiles that are not at home, and the gap if it is not.
pub fn misplaced(board: &Board) -> impl Iterator<Item = u8> {
    (0..board.tiles().len()).filter(|&cell| !board.is_home(cell)).map(|cell| board.tiles()[cell])
}

/// Whether the gap is at home, and all the tiles but two at most.
pub fn is_all_but_two(board: &Board) -> bool {
    board.gap() == board.home(GAP) && misplaced(board).count() <= 2
}
