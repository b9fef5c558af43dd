use crate::engine::view_prelude::*;
use crate::games::scenery::vector_only;

/// The beach ball in one position of its spin.
const fn ball(name: &'static str, svg: &'static str, pixels: &'static [&[&str]]) -> Sprite {
    Sprite { name, svg, pixels, glyph: "●" }
}

/// Pixel art for the sizes that are too small to show the spin.
const TINY: [&[&str]; 3] = [&["#"], &["##", "##"], &[".#.", "#w#", ".#."]];

/// Half a turn, after which the ball looks the same.
#[rustfmt::skip]
pub static BALL: [Sprite; 4] = [
    ball("bridge-ball-0", include_str!("art/ball-0.svg"), &[TINY[0], TINY[1], TINY[2],
        &[".w#.", "ww##", "##ww", ".#w."], &[".w##.", "ww###", "##y##", "###ww", ".##w."]]),
    ball("bridge-ball-45", include_str!("art/ball-45.svg"), &[TINY[0], TINY[1], TINY[2],
        &[".ww.", "####", "####", ".ww."], &[".www.", "##w##", "##y##", "##w##", ".www."]]),
    ball("bridge-ball-90", include_str!("art/ball-90.svg"), &[TINY[0], TINY[1], TINY[2],
        &[".#w.", "##ww", "ww##", ".w#."], &[".##w.", "###ww", "##y##", "ww###", ".w##."]]),
    ball("bridge-ball-135", include_str!("art/ball-135.svg"), &[TINY[0], TINY[1], TINY[2],
        &[".##.", "w##w", "w##w", ".##."], &[".###.", "w###w", "wwyww", "w###w", ".###."]]),
];

#[rustfmt::skip]
pub static TRAIN: Sprite = Sprite {
    name: "bridge-train",
    svg: include_str!("art/train.svg"),
    pixels: &[
        &["nnnnn.nnnnn.nnn..k..",
          "ywywy.gwgwg.#w#####.",
          "yyyyykgggggk########",
          ".k.k...k.k...k..k.k."],
        &["..................nnnnn...kk..",
          "nnnnnnnn.nnnnnnnn.#ww#....kk..",
          "ywwyywwy.gwwggwwg.#ww#######y.",
          "yyyyyyyy.gggggggg.###########.",
          "yyyyyyyykggggggggk############",
          ".kk..kk...kk..kk...kk..kk.kk.."],
    ],
    glyph: " ",
};

/// The wind blows it to the right.
#[rustfmt::skip]
pub static GUST: Sprite = Sprite {
    name: "bridge-gust",
    svg: include_str!("art/gust.svg"),
    pixels: &[
        &["....#.", "###.##", "....#."],
        &["......#..", ".......#.", "#####.###", ".......#.", "......#.."],
    ],
    glyph: "~",
};

#[rustfmt::skip]
pub static MEDAL: Sprite = Sprite {
    name: "bridge-medal",
    svg: include_str!("art/medal.svg"),
    pixels: &[&["bb...rr", ".bb.rr.", "..brr..", "..###..", ".#####.", "###w###", "##www##", "###w###", ".#####.", "..###.."]],
    glyph: "✪",
};

/// The wind blows it to the right.
pub static WINDSOCK: Sprite = vector_only("bridge-windsock", include_str!("art/windsock.svg"));
pub static SHADOW: Sprite = vector_only("bridge-shadow", include_str!("art/shadow.svg"));
