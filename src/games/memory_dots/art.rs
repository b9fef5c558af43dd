//! The dots' faces lie over a ball.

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
