//! The one reader of positions, which takes text as people save it.
//!
//! [`Reader`] cuts text into lines and sets aside comments, fences and titles. `row` reads a
//! line's cells, or `array` those of a pasted array, and `grid` or `square` gathers the rows
//! into [`Block`]s. `free` gathers the lines of a game that reads them itself.

mod array;
mod block;
mod form;
mod free;
mod gather;
mod grid;
mod lines;
mod places;
mod reader;
mod row;
mod signs;
mod square;
pub mod table;
#[cfg(test)]
mod tests;
mod title;

pub use block::Block;
pub use form::{Cells, Form, Layout};
pub use gather::Item;
pub use lines::{Comments, Line, LineKind, MAX_TITLES, Text, unify_line_ends};
pub use places::Place;
pub use reader::Reader;
pub use signs::{is_separator, is_separator_or_bracket, is_space};
