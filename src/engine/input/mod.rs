//! The one reader of positions, which takes text as people save it.

mod block;
mod form;
mod reader;

pub use block::Block;
pub use form::{Cells, Form, Layout};
pub use reader::{Item, Reader};
