use crate::engine::view_prelude::*;

#[rustfmt::skip]
pub static CLOUD: Sprite = Sprite {
    name: "scenery-cloud",
    svg: include_str!("art/cloud.svg"),
    pixels: &[
        &["....###...",
          "..######..",
          "##########"],
        &["......####.....",
          "...#########...",
          ".#############.",
          "###############",
          ".#############."],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static SUN: Sprite = Sprite {
    name: "scenery-sun",
    svg: include_str!("art/sun.svg"),
    pixels: &[
        &[".##.", "####", "####", ".##."],
        &["..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static HILL: Sprite = Sprite {
    name: "scenery-hill",
    svg: include_str!("art/hill.svg"),
    pixels: &[
        &[".........######.........",
          "......############......",
          "....################....",
          "########################"],
        &["..............########..............",
          "...........##############...........",
          ".........##################.........",
          ".......######################.......",
          "....############################....",
          "####################################"],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static TREE: Sprite = Sprite {
    name: "scenery-tree",
    svg: include_str!("art/tree.svg"),
    pixels: &[
        &[".###.", "#####", "#####", ".###.", "..n..", "..n.."],
        &["..###..", ".#####.", "#######", "###r###", "#r#####", ".#####.", "...n...", "...n...", "...n..."],
    ],
    glyph: "♣",
};

#[rustfmt::skip]
pub static FLOWER: Sprite = Sprite {
    name: "scenery-flower",
    svg: include_str!("art/flower.svg"),
    pixels: &[&["#.", "g."], &[".#.", "#o#", ".g."]],
    glyph: " ",
};

#[rustfmt::skip]
pub static STAR: Sprite = Sprite {
    name: "scenery-star",
    svg: include_str!("art/star.svg"),
    pixels: &[
        &[".#.", "###", ".#."],
        &["..#..", "#####", ".###.", ".#.#."],
        &["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."],
    ],
    glyph: "★",
};

/// A drawing that a terminal's layout leaves out, and that so needs no pixel art.
pub const fn vector_only(name: &'static str, svg: &'static str) -> Sprite {
    Sprite { name, svg, pixels: &[], glyph: " " }
}

/// Its fingertip is 2 units from the left and 1.5 from the top.
pub static HAND: Sprite = vector_only("scenery-hand", include_str!("art/hand.svg"));
/// It points up.
pub static ARROW: Sprite = vector_only("scenery-arrow", include_str!("art/arrow.svg"));
pub static BUNTING: Sprite = vector_only("scenery-bunting", include_str!("art/bunting.svg"));
pub static MOUNTAIN: Sprite = vector_only("scenery-mountain", include_str!("art/mountain.svg"));
