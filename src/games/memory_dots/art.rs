//! The dots' faces lie over a ball.

use crate::engine::prelude::*;

#[rustfmt::skip]
pub static ASLEEP: Sprite = Sprite {
    name: "memory-dots-asleep",
    size: (40, 40),
    svg: r#"<path d="M5 18q5 6 10 0m10 0q5 6 10 0M18 30h4" fill="none" stroke="{black}" stroke-width="2.6" stroke-linecap="round"/>"#,
    pixels: &[&["kk.kk"], &["k..k...k..k", ".kk.....kk.", "...........", "...........", ".....k....."]],
    glyph: "--",
};

#[rustfmt::skip]
pub static SINGING: Sprite = Sprite {
    name: "memory-dots-singing",
    size: (40, 40),
    svg: r#"<path d="M11 12v3m18-3v3" stroke="{white}" stroke-width="11" stroke-linecap="round"/>
        <path d="M11.5 13v2m17-2v2" stroke="{black}" stroke-width="6" stroke-linecap="round"/>
        <ellipse cx="20" cy="30" rx="6" ry="7.5" fill="{black}"/><ellipse cx="20" cy="34" rx="3.6" ry="2.6" fill="{pink}"/>"#,
    pixels: &[
        &[".k.k.", ".k.k.", ".....", "..k..", "..k.."],
        &["..kw...kw..", "..kk...kk..", "..kk...kk..", "...........", "....kkk....", "....kkk....", "....kik...."],
    ],
    glyph: "♪",
};

#[rustfmt::skip]
pub static SMILING: Sprite = Sprite {
    name: "memory-dots-smiling",
    size: (40, 40),
    svg: r#"<path d="M6 16q5-7 10 0m8 0q5-7 10 0" fill="none" stroke="{black}" stroke-width="2.8" stroke-linecap="round"/>
        <path d="M10 24h20a10 10 0 0 1-20 0z" fill="{black}"/><path d="M14 31q6-5 12 0-6 5-12 0z" fill="{pink}"/>"#,
    pixels: &[
        &[".....", ".k.k.", ".....", "k...k", ".kkk."],
        &["...k...k...", "..k.k.k.k..", "...........", "..kkkkkkk..", "...kkikk...", "....kkk...."],
    ],
    glyph: "✓",
};

#[rustfmt::skip]
pub static MOON: Sprite = Sprite {
    name: "memory-dots-moon",
    size: (30, 30),
    svg: r#"<path d="M17 1a14 14 0 1 0 12 19A11.5 11.5 0 0 1 17 1z" fill="{own}"/>"#,
    pixels: &[&[".##", "#..", ".##"], &[".###", "##..", "##..", ".###"]],
    glyph: "☾",
};
