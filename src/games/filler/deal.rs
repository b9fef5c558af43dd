//! Deals that favour neither corner.

use super::analysis::Analysis;
use super::grid::{Colour, Grid};
use crate::engine::prelude::*;

/// How many random fields a deal is chosen from.
const CANDIDATES: usize = 16;

/// The most even of several random fields.
pub fn fairest(width: usize, height: usize, colours: u8, starter: Seat, rng: &mut Rng) -> Grid {
    // Moving first is worth about this many cells, by games of random moves on 8×7 and 24×16.
    let first_move = (width * height).isqrt() as i32 / 2;
    let mut draw = || {
        let grid = Grid::new(width, random_colours(width, height, colours, rng), starter);
        let head_start = Analysis::of(&grid, starter).search.territory_lead(None);
        ((head_start + first_move).abs(), grid)
    };
    let first = draw();
    (1..CANDIDATES)
        .map(|_| draw())
        .fold(first, |best, next| if next.0 < best.0 { next } else { best })
        .1
}

/// A random field on which each side starts with one cell and a choice of two colours.
fn random_colours(width: usize, height: usize, count: u8, rng: &mut Rng) -> Vec<Colour> {
    let last = width * height - 1;
    let mut colours: Vec<Colour> =
        (0..=last).map(|_| 1 + rng.below(count.into()) as Colour).collect();
    let mut palette: Vec<Colour> = (1..=count).collect();
    rng.shuffle(&mut palette);
    (colours[0], colours[last]) = (palette[0], palette[1]);
    for [beside, across] in [[1, width], [last - 1, last - width]] {
        rng.shuffle(&mut palette[2..]);
        (colours[beside], colours[across]) = (palette[2], palette[3]);
    }
    colours
}
