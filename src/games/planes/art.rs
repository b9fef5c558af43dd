//! Everything that flies faces right.

use crate::engine::view_prelude::*;
use crate::games::scenery::vector_only;

#[rustfmt::skip]
pub static BIPLANE: Sprite = Sprite {
    name: "planes-biplane",
    svg: include_str!("art/biplane.svg"),
    pixels: &[
        &["....yyyy.",
          "#..a.n...",
          "########w",
          "..##yyy#.",
          "......k.."],
        &["......yyyyyy.",
          "##..n..n..n..",
          "##..a..n..n..",
          "yyy#########w",
          "..##w#######w",
          ".....#yyyyy..",
          ".........k..."],
    ],
    glyph: "✈",
};

#[rustfmt::skip]
pub static JET: Sprite = Sprite {
    name: "planes-jet",
    svg: include_str!("art/jet.svg"),
    pixels: &[
        &["#........",
          "##...cc..",
          "########y",
          "...ww#...",
          "..ww....."],
        &["##...........",
          "###....ccc...",
          "###########..",
          "k###wwww####y",
          "...wwww###...",
          "..www........",
          "..yy........."],
    ],
    glyph: "➤",
};

#[rustfmt::skip]
pub static AIRSHIP: Sprite = Sprite {
    name: "planes-airship",
    svg: include_str!("art/airship.svg"),
    pixels: &[
        &["r...#######..",
          "rr####www####",
          "rr###########",
          "r...#######..",
          "......nyn...."],
        &["rr....##########...",
          "rrr.#####wwwww####.",
          ".rr################",
          "rrr.##############.",
          "rr....##########...",
          "........nynynn.....",
          ".........nnnn......"],
    ],
    glyph: "◗",
};

#[rustfmt::skip]
pub static BALLOON: Sprite = Sprite {
    name: "planes-balloon",
    svg: include_str!("art/balloon.svg"),
    pixels: &[
        &[".#w#.", "#rwr#", "#rrr#", ".#r#.", "..#..", "..n..", ".ddd."],
        &["..#w#..", ".#www#.", "#rrwrr#", "#rrrrr#", "##rrr##", ".##r##.", "..###..", "..non..", "..ddd..", "..ddd.."],
    ],
    glyph: "♥",
};

#[rustfmt::skip]
pub static PARACHUTE: Sprite = Sprite {
    name: "planes-parachute",
    svg: include_str!("art/parachute.svg"),
    pixels: &[
        &[".#w#.", "##w##", ".e.e.", "..a..", "..n.."],
        &["..#w#..", ".#www#.", "##www##", ".e...e.", "..eae..", "...n...", "..n.n.."],
    ],
    glyph: "☂",
};

#[rustfmt::skip]
pub static BLAST: Sprite = Sprite {
    name: "planes-blast",
    svg: include_str!("art/blast.svg"),
    pixels: &[
        &[".y.", "ywy", ".y."],
        &["#.#.#", ".#y#.", "#ywy#", ".#y#.", "#.#.#"],
        &["#..#..#", ".#.y.#.", "..yyy..", "#yywyy#", "..yyy..", ".#.y.#.", "#..#..#"],
    ],
    glyph: "✸",
};

#[rustfmt::skip]
pub static ROCKET: Sprite = Sprite {
    name: "planes-rocket",
    svg: include_str!("art/rocket.svg"),
    pixels: &[&["#", "#", "y", "o"], &[".#.", ".#.", ".w.", "#w#", ".y.", ".o."]],
    glyph: "↑",
};

#[rustfmt::skip]
pub static LAUNCHER: Sprite = Sprite {
    name: "planes-launcher",
    svg: include_str!("art/launcher.svg"),
    pixels: &[
        &["...y...", "...e...", "..###..", "#######", "#######", ".k.k.k."],
        &["...yyy...", "...eee...", "...eee...", "..#####..", ".###w###.", "#########", "#########", "kk.kkk.kk", "kk.kkk.kk"],
    ],
    glyph: "┻",
};

#[rustfmt::skip]
pub static SIGHT: Sprite = Sprite {
    name: "planes-sight",
    svg: include_str!("art/sight.svg"),
    pixels: &[&["..#..", ".....", "#.#.#", ".....", "..#.."]],
    glyph: "+",
};

pub static HEART: Sprite = vector_only("planes-heart", include_str!("art/heart.svg"));
pub static FIREWORK: Sprite = vector_only("planes-firework", include_str!("art/firework.svg"));
pub static SMOKE: Sprite = vector_only("planes-smoke", include_str!("art/smoke.svg"));
pub static HOUSE: Sprite = vector_only("planes-house", include_str!("art/house.svg"));
