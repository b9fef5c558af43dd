//! Drawings and sounds.

use crate::engine::view_prelude::*;

pub static BALLOON: Sprite = Sprite {
    name: "words-balloon",
    svg: include_str!("../art/balloon.svg"),
    pixels: &[
        &[".##.", "####", "####", ".##."],
        &[".###.", "#w###", "#####", "#####", ".###.", "..#.."],
        &[
            "..####..", ".#w####.", "#w######", "########", "########", ".######.", "..####..",
            "...##...", "..####..",
        ],
    ],
    glyph: "●",
};

pub static CLOUD: Sprite = Sprite {
    name: "words-cloud",
    svg: include_str!("../art/cloud.svg"),
    pixels: &[&["..www...", ".wwwwww.", "wwwwwwww"]],
    glyph: "~",
};

pub static RAINBOW: Sprite = Sprite {
    name: "words-rainbow",
    svg: include_str!("../art/rainbow.svg"),
    pixels: &[],
    glyph: " ",
};

/// Leads from the first row of a long word to the second.
pub static ONWARD: Sprite = Sprite {
    name: "words-onward",
    svg: include_str!("../art/onward.svg"),
    pixels: &[],
    glyph: "↩",
};

pub static POP: Sound = Sound {
    name: "words-pop",
    notes: &[
        Note::new(Wave::Noise, 2200.0, 0.07, 1.0),
        Note::new(Wave::Sine, 700.0, 0.09, 0.9).sliding_to(120.0),
    ],
};

/// The fall after the last balloon, and the bump.
pub static TUMBLE: Sound = Sound {
    name: "words-tumble",
    notes: &[
        Note::new(Wave::Sine, 1100.0, 0.4, 0.5).sliding_to(300.0).after(0.05),
        Note::new(Wave::Triangle, 140.0, 0.14, 1.2).sliding_to(60.0).after(0.42),
    ],
};
