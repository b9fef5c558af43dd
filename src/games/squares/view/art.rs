//! The colours, shapes and sounds of the values.

use crate::engine::view_prelude::*;

/// Red is kept for conflicts.
const INKS: [Ink; 9] = [
    Ink::Yellow,
    Ink::Cyan,
    Ink::Pink,
    Ink::Purple,
    Ink::Orange,
    Ink::Green,
    Ink::Blue,
    Ink::Sand,
    Ink::Brown,
];

macro_rules! drawing {
    ($name:literal) => {
        Sprite {
            name: concat!("squares-", $name),
            svg: include_str!(concat!("../art/", $name, ".svg")),
            pixels: &[],
            glyph: "·",
        }
    };
}

static SHAPES: [Sprite; 9] = [
    drawing!("sun"),
    drawing!("gem"),
    drawing!("heart"),
    drawing!("flower"),
    drawing!("star"),
    drawing!("leaf"),
    drawing!("drop"),
    drawing!("shield"),
    drawing!("house"),
];
pub static ERASER: Sprite = drawing!("eraser");

pub static STAMP: Sound = Sound {
    name: "squares-stamp",
    notes: &[
        Note::new(Wave::Noise, 700.0, 0.03, 0.25),
        Note::new(Wave::Sine, 420.0, 0.09, 0.9).sliding_to(240.0),
    ],
};
pub static CHIME: Sound = Sound {
    name: "squares-chime",
    notes: &[
        Note::new(Wave::Sine, 1047.0, 0.3, 0.5).after(0.05),
        Note::new(Wave::Sine, 1319.0, 0.3, 0.5).after(0.12),
        Note::new(Wave::Sine, 1568.0, 0.45, 0.5).after(0.19),
    ],
};

pub fn ink_of(value: u8) -> Ink {
    INKS[usize::from(value - 1)]
}

/// A Latin square's letter has a shape of its own, so that it is not taken for a column's name.
pub fn badge(value: u8, letter: String) -> Look {
    Look::sprite(&SHAPES[usize::from(value - 1)], ink_of(value)).labelled(letter)
}
