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
