//! Drawings that more than one game uses.

use super::look::Sprite;

/// The one who walks a board, dressed in the look's ink.
pub static WALKER: Sprite = Sprite {
    name: "walker",
    svg: include_str!("art/walker.svg"),
    pixels: &[
        &[".####.", "######", "#k##k#", "######", "##kk##", ".####."],
        &[
            "..kkkk..", ".k####k.", "k#k##k#k", "k######k", "k#k##k#k", "k##kk##k", ".k####k.",
            ".kk..kk.",
        ],
    ],
    glyph: "••",
};

/// Where a walk ends.
pub static FLAG: Sprite = Sprite {
    name: "flag",
    svg: include_str!("art/flag.svg"),
    pixels: &[
        &["t###", "t###", "t...", "t..."],
        &[".t####", ".t####", ".t####", ".t....", ".t....", "ttt..."],
    ],
    glyph: "⚑",
};
