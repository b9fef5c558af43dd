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
mod places;
mod reader;
mod row;
mod square;
#[cfg(test)]
mod tests;
mod title;

pub use block::Block;
pub use form::{Cells, Form, Layout};
pub use gather::Item;
pub use reader::Reader;
pub use row::{is_separator, is_space};
