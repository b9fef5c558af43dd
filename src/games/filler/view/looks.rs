//! The colours' inks and symbols, and the marks of the two sides.

use crate::engine::view_prelude::*;
use crate::games::filler::grid::{COLOURS, Colour, Grid};

/// The sprite in `art/NAME.svg`.
macro_rules! symbol {
    ($name:literal, $glyph:literal) => {
        Sprite {
            name: concat!("filler-", $name),
            svg: include_str!(concat!("../art/", $name, ".svg")),
            pixels: &[],
            glyph: $glyph,
        }
    };
}

/// Each digit's ink and symbol. The first six are far apart for most kinds of colour vision.
static PALETTE: [(Ink, Sprite); COLOURS] = [
    (Ink::Grey, symbol!("bar", "=")),
    (Ink::Red, symbol!("heart", "♥")),
    (Ink::Yellow, symbol!("star", "*")),
    (Ink::Green, symbol!("triangle", "▲")),
    (Ink::Blue, symbol!("dot", "●")),
    (Ink::Purple, symbol!("diamond", "◆")),
    (Ink::Pink, symbol!("plus", "+")),
    (Ink::Cyan, symbol!("square", "■")),
    (Ink::Orange, symbol!("wedge", "▼")),
    (Ink::Brown, symbol!("hourglass", "x")),
];

/// The symbols in the order of [`PALETTE`], each as large as a cell allows.
static BEADS: [Sprite; COLOURS] = [
    symbol!("bar-bead", "o"),
    symbol!("heart-bead", "o"),
    symbol!("star-bead", "o"),
    symbol!("triangle-bead", "o"),
    symbol!("dot-bead", "o"),
    symbol!("diamond-bead", "o"),
    symbol!("plus-bead", "o"),
    symbol!("square-bead", "o"),
    symbol!("wedge-bead", "o"),
    symbol!("hourglass-bead", "o"),
];

/// The marks on the two home corners.
static HOMES: [Sprite; 2] = [symbol!("top-home", "⌂"), symbol!("bottom-home", "♜")];

/// Each side's land in a terminal. The smaller pixel art is clear, so in colour the land is plain,
/// and without colour the glyph tells whose it is.
pub static LAND: [Sprite; 2] = [
    Sprite {
        name: "filler-top-land",
        pixels: &[&["."], &[".....", ".....", "..#..", ".....", "....."]],
        ..symbol!("top-home", "██")
    },
    Sprite {
        name: "filler-bottom-land",
        pixels: &[&["."], &[".....", "...#.", "..#..", ".#...", "....."]],
        ..symbol!("bottom-home", "░░")
    },
];

pub fn ink(colour: Colour) -> Ink {
    PALETTE[usize::from(colour)].0
}

pub fn tile(colour: Colour) -> Look {
    Look::new(Shape::Cell, ink(colour)).with_sprite(&PALETTE[usize::from(colour)].1)
}

/// A free cell in the browser is a bead with room around it, so that solid colour is always land.
pub fn bead(colour: Colour) -> Look {
    Look::sprite(&BEADS[usize::from(colour)], ink(colour))
}

pub fn home(grid: &Grid, seat: Seat) -> Look {
    Look::new(Shape::Flat, ink(grid.colour_of(seat))).with_sprite(&HOMES[seat as usize])
}
