//! The check that the typed entry points make of a grid's size.

use std::ops::RangeInclusive;

use crate::engine::prelude::*;

/// `ids` are the game's messages for a side that is not among `sides`, and for a wrong count.
pub fn check_size(
    (width, height): (usize, usize),
    cells: usize,
    sides: RangeInclusive<usize>,
    ids: [&'static str; 2],
) -> Result<(), Message> {
    if !sides.contains(&width) || !sides.contains(&height) {
        Err(msg!(ids[0], least = *sides.start(), most = *sides.end()))
    } else if cells != width * height {
        Err(msg!(ids[1], found = cells, size = format!("{width}×{height}")))
    } else {
        Ok(())
    }
}
