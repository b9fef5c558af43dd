use crate::engine::view_prelude::*;

/// A beach ball, turned by some degrees, with its pixel art for the same turn.
macro_rules! ball {
    ($degrees:literal, $small:expr, $large:expr) => {
        Sprite {
            name: concat!("bridge-ball-", $degrees),
            size: (30, 30),
            svg: concat!(
                r#"<circle cx="15" cy="15" r="14.5" fill="var(--white)"/><g transform="rotate("#,
                $degrees,
                r#" 15 15)"><path d="M15 15V.5a14.5 14.5 0 0 1 14.5 14.500H.5A14.5 14.5 0 0 0 15 29.500z" fill="var(--own)"/></g>
                <circle cx="15" cy="15" r="3" fill="var(--yellow)"/>
                <path d="M27 7A14.5 14.5 0 0 1 5 25.5 19 19 0 0 0 27 7z" fill="var(--black)" opacity=".2"/>
                <circle cx="15" cy="15" r="14.5" fill="none" stroke="var(--own-dark)"/>"#
            ),
            pixels: &[&["#"], &["##", "##"], &[".#.", "#w#", ".#."], &$small, &$large],
            glyph: "●",
        }
    };
}

/// Half a turn, after which the ball looks the same.
#[rustfmt::skip]
pub static BALL: [Sprite; 4] = [
    ball!(0, [".w#.", "ww##", "##ww", ".#w."], [".w##.", "ww###", "##y##", "###ww", ".##w."]),
    ball!(45, [".ww.", "####", "####", ".ww."], [".www.", "##w##", "##y##", "##w##", ".www."]),
    ball!(90, [".#w.", "##ww", "ww##", ".w#."], [".##w.", "###ww", "##y##", "ww###", ".w##."]),
    ball!(135, [".##.", "w##w", "w##w", ".##."], [".###.", "w###w", "wwyww", "w###w", ".###."]),
];

#[rustfmt::skip]
pub static TRAIN: Sprite = Sprite {
    name: "bridge-train",
    size: (200, 40),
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
    size: (60, 30),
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
    size: (70, 100),
    svg: include_str!("art/medal.svg"),
    pixels: &[&["bb...rr", ".bb.rr.", "..brr..", "..###..", ".#####.", "###w###", "##www##", "###w###", ".#####.", "..###.."]],
    glyph: "✪",
};
