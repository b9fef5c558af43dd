//! Reading text as people save it.
//!
//! `lines`, `text`, `stream` and `table` are the layer under every reader: lines, comments, fences,
//! titles and a spreadsheet's fields. A game declares its own notations with the types of
//! `notation`, and makes them of the parts in `boards` and `moves`.
//!
//! [`Reader`] reads the standard notation of positions. `row` reads a line's cells, or `array`
//! those of a pasted array, and `grid` or `square` gathers the rows into [`Block`]s. `free`
//! gathers the lines of a game that reads them itself.

mod array;
mod block;
pub mod boards;
mod brackets;
mod form;
mod found;
mod free;
mod gather;
mod grid;
mod lines;
pub mod moves;
mod notation;
mod parse;
mod places;
mod reader;
mod row;
mod signs;
mod square;
mod stream;
pub mod table;
#[cfg(test)]
mod tests;
mod text;
mod title;

pub use block::Block;
pub use brackets::check_brackets;
pub use form::{Cells, Form, Layout};
pub use found::Item;
pub use lines::{Comments, Line, LineKind, MAX_TITLES, unify_line_ends};
pub use notation::{
    EachMove, Fit, Joining, MoveNotation, MoveSyntax, Notations, Ordinal, PositionNotation, Reading,
};
pub use places::Place;
pub use reader::Reader;
pub use row::is_row;
pub use signs::{is_separator, is_separator_or_bracket, is_space};
pub use stream::{IdleLines, LineBuffer};
pub use text::{Lines, Text};
