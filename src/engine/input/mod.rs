//! The one reader of positions, which takes text as people save it.

mod block;
mod form;

pub use block::Block;
pub use form::{Cells, Form, Layout};
