//! Deals that favour neither corner.

use super::rules::{Colour, Filler, Land};
use super::strategy;
use crate::engine::prelude::*;

/// How many random fields a deal is chosen from.
const CANDIDATES: usize = 16;

/// The most even of several random fields.
pub fn fair(game: &Filler, rng: &mut Rng) -> Land {
    // Moving first is worth about this many cells, by games of random moves on 8×7 and 24×16.
    let first_move = (game.width * game.height).isqrt() as i32 / 2;
    let mut draw = || {
        let land = candidate(game, rng);
        ((strategy::head_start(&land) + first_move).abs(), land)
    };
    let first = draw();
    (1..CANDIDATES)
        .map(|_| draw())
        .fold(first, |best, next| if next.0 < best.0 { next } else { best })
        .1
}

/// A random field on which each side starts with one cell and a choice of two colours.
fn candidate(game: &Filler, rng: &mut Rng) -> Land {
    let (width, last) = (game.width, game.width * game.height - 1);
    let mut colours: Vec<Colour> =
        (0..=last).map(|_| 1 + rng.below(game.colours.into()) as Colour).collect();
    let mut palette: Vec<Colour> = (1..=game.colours).collect();
    rng.shuffle(&mut palette);
    (colours[0], colours[last]) = (palette[0], palette[1]);
    for [beside, across] in [[1, width], [last - 1, last - width]] {
        rng.shuffle(&mut palette[2..]);
        (colours[beside], colours[across]) = (palette[2], palette[3]);
    }
    Land::new(width, colours, game.starter)
}
