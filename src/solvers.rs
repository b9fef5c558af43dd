//! Typed entry points to the solvers, which need no strings.
//!
//! Each gives the same answers as its game does through [`find`](crate::find). Grids are slices in
//! reading order: the top row first, and each row from the left.

#[doc(inline)]
pub use crate::engine::grid::Direction;
#[doc(inline)]
pub use crate::games::{
    maze::api as maze, rps::api as rps, sliding::api as sliding, tiles::api as tiles,
};
