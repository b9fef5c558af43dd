//! Boards as text: positions, and goals of the user's own.

use super::board::{Board, MAX_SIDE, MIN_SIDE};
use super::goal::Goal;
use crate::engine::prelude::{Block, Error, Form, Message, excerpt, msg};

pub const FORM: Form = Form::number_rectangle(MAX_SIDE);

/// The board as it is written, taken as its own goal. A single line is folded to the `expected`
/// width and height if it has as many cells, and otherwise to a square.
pub fn read(block: &Block, expected: (usize, usize)) -> Result<Board, Error> {
    let numbers: Vec<_> = block.numbers().iter().map(|cell| cell.unwrap_or(0)).collect();
    let (cells, side) = (numbers.len(), numbers.len().isqrt());
    if cells < MIN_SIDE * MIN_SIDE || block.width() < MIN_SIDE {
        return Err(block.error(msg!("sliding-bad-size", least = MIN_SIDE, most = MAX_SIDE)));
    }
    let width = if block.height() > 1 {
        block.width()
    } else if cells == expected.0 * expected.1 {
        expected.0
    } else if cells == side * side {
        side
    } else {
        let (below, above) = (side * side, (side + 1).pow(2));
        let cause = msg!("input-not-a-square", found = cells, below = below, above = above);
        return Err(block.error(msg!("sliding-cannot-fold", cause = cause)));
    };
    check_numbers(&numbers).map_err(|(cell, cause)| block.error_at(cell, cause))?;
    Ok(Board::solved(width, numbers.into_iter().map(|number| number as u8).collect()))
}

/// Refuses all but a permutation of 0, 1, 2…, with the first cell at fault.
pub fn check_numbers(numbers: &[u32]) -> Result<(), (usize, Message)> {
    let last = numbers.len() as u32 - 1;
    let missing = (0..=last).find(|number| !numbers.contains(number)).unwrap_or(0);
    for (cell, &number) in numbers.iter().enumerate() {
        let cause = if number > last {
            msg!("sliding-too-high", tile = number, last = last, missing = missing)
        } else if numbers[..cell].contains(&number) {
            msg!("sliding-twice", tile = number, missing = missing)
        } else {
            continue;
        };
        return Err((cell, cause));
    }
    Ok(())
}

/// Reads the setting `goal` where it is no name. A `/` may stand between rows.
pub fn read_goal(text: &str, expected: (usize, usize)) -> Result<Board, Message> {
    let rows: Vec<_> = text.lines().map(slashes_to_breaks).collect();
    let board = Block::parse(&rows.join("\n"), FORM).and_then(|block| read(&block, expected));
    board.map_err(|error| {
        let names = Goal::NAMES.join(", ");
        let value = excerpt(&text.replace('\n', " "));
        let fault = msg!("sliding-bad-goal", value = value, names = names);
        // Without digits it is a misspelt name, so an error about cells would mislead.
        if text.contains(|sign: char| sign.is_ascii_digit()) {
            msg!("sliding-bad-goal-board", fault = fault, cause = error.cause().clone())
        } else {
            fault
        }
    })
}

/// Two slashes begin a comment, which the shared reader drops.
fn slashes_to_breaks(line: &str) -> String {
    let (cells, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
    cells.replace('/', "\n") + comment
}

/// A square from 3×3 up stands on one line, unless [`read`] would fold that to another shape.
pub fn write(board: &Board, expected: (usize, usize)) -> String {
    let (width, height) = board.shape();
    let is_ambiguous = width != expected.0 && width * height == expected.0 * expected.1;
    rows(board, if width == height && width > MIN_SIDE && !is_ambiguous { " " } else { "\n" })
}

pub fn rows(board: &Board, between: &str) -> String {
    let row = |tiles: &[u8]| tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.tiles().chunks(board.width()).map(row).collect::<Vec<_>>().join(between)
}
