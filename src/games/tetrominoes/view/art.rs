//! Colours, drawings and sounds.

use crate::engine::view_prelude::*;
use crate::games::tetrominoes::piece::Kind;

pub fn ink(kind: Kind) -> Ink {
    [Ink::Cyan, Ink::Blue, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Purple, Ink::Red]
        [kind as usize]
}

/// Marks the empty squares, so that columns can be followed by eye.
pub static SPECK: Sprite = Sprite {
    name: "tetrominoes-speck",
    svg: include_str!("../art/speck.svg"),
    pixels: &[],
    glyph: " ·",
};

/// Where the piece would land. A faint tile would be lost in the dark well.
pub static GHOST: Sprite = Sprite {
    name: "tetrominoes-ghost",
    svg: include_str!("../art/ghost.svg"),
    pixels: &[&["###.", "#.#.", "###.", "...."]],
    glyph: "▒▒",
};

/// Where the hint would put it.
pub static TARGET: Sprite = Sprite {
    name: "tetrominoes-target",
    svg: include_str!("../art/target.svg"),
    pixels: &[&[".#..", "###.", ".#..", "...."]],
    glyph: "[]",
};

/// A square of a piece, with the dark of the well round it.
pub static BLOCK: Sprite = Sprite {
    name: "tetrominoes-block",
    svg: include_str!("../art/block.svg"),
    pixels: &[],
    glyph: "██",
};

/// Lights a whole column of the well.
pub static BEAM: Sprite = Sprite {
    name: "tetrominoes-beam",
    svg: include_str!("../art/beam.svg"),
    pixels: &[],
    glyph: " ",
};

/// An arrow to the right: the way to drag.
pub static ARROW: Sprite = Sprite {
    name: "tetrominoes-arrow",
    svg: include_str!("../art/arrow.svg"),
    pixels: &[],
    glyph: "→",
};

/// Two chevrons to the right: the way to flick.
pub static FLICK: Sprite = Sprite {
    name: "tetrominoes-flick",
    svg: include_str!("../art/flick.svg"),
    pixels: &[],
    glyph: "»",
};

/// A clockwise arrow.
pub static TURN: Sprite = Sprite {
    name: "tetrominoes-turn",
    svg: include_str!("../art/turn.svg"),
    pixels: &[],
    glyph: "↻",
};

pub static THUD: Sound = Sound {
    name: "tetrominoes-thud",
    notes: &[
        Note::new(Wave::Noise, 2400.0, 0.06, 0.35).sliding_to(500.0),
        Note::new(Wave::Triangle, 170.0, 0.16, 1.4).sliding_to(55.0).after(0.02),
    ],
};

pub static SWEEP: Sound = Sound {
    name: "tetrominoes-sweep",
    notes: &[Note::new(Wave::Noise, 900.0, 0.3, 0.4).sliding_to(6000.0)],
};
