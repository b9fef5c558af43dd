//! Drawings and sounds. The dots' faces lie over a ball.

use crate::engine::view_prelude::*;

#[rustfmt::skip]
pub static ASLEEP: Sprite = Sprite {
    name: "memory-dots-asleep",
    svg: include_str!("art/asleep.svg"),
    pixels: &[&["kk.kk"], &["k..k...k..k", ".kk.....kk.", "...........", "...........", ".....k....."]],
    glyph: "--",
};

#[rustfmt::skip]
pub static SINGING: Sprite = Sprite {
    name: "memory-dots-singing",
    svg: include_str!("art/singing.svg"),
    pixels: &[
        &[".k.k.", ".k.k.", ".....", "..k..", "..k.."],
        &["..kw...kw..", "..kk...kk..", "..kk...kk..", "...........", "....kkk....", "....kkk....", "....kik...."],
    ],
    glyph: "♪",
};

#[rustfmt::skip]
pub static SMILING: Sprite = Sprite {
    name: "memory-dots-smiling",
    svg: include_str!("art/smiling.svg"),
    pixels: &[
        &[".....", ".k.k.", ".....", "k...k", ".kkk."],
        &["...k...k...", "..k.k.k.k..", "...........", "..kkkkkkk..", "...kkikk...", "....kkk...."],
    ],
    glyph: "✓",
};

#[rustfmt::skip]
pub static MOON: Sprite = Sprite {
    name: "memory-dots-moon",
    svg: include_str!("art/moon.svg"),
    pixels: &[&[".##", "#..", ".##"], &[".###", "##..", "##..", ".###"]],
    glyph: "☾",
};

pub static AWAKE: Sprite = Sprite {
    name: "memory-dots-awake",
    svg: include_str!("art/awake.svg"),
    pixels: &[],
    glyph: "••",
};

pub static YAWN: Sound = Sound {
    name: "memory-dots-yawn",
    notes: &[
        Note::new(Wave::Sine, 260.0, 0.2, 0.7).sliding_to(520.0),
        Note::new(Wave::Sine, 520.0, 0.25, 0.6).sliding_to(330.0).after(0.17),
    ],
};

/// A dot that is tapped out of turn sings flat.
pub static OOPS: Sound = Sound {
    name: "memory-dots-oops",
    notes: &[
        Note::new(Wave::Triangle, 392.0, 0.14, 1.0).sliding_to(370.0),
        Note::new(Wave::Triangle, 311.0, 0.35, 1.0).sliding_to(220.0).after(0.16),
    ],
};
