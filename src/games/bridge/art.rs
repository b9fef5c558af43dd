use crate::engine::prelude::*;

/// A beach ball, turned by some degrees, with its pixel art for the same turn.
macro_rules! ball {
    ($degrees:literal, $small:expr, $large:expr) => {
        Sprite {
            name: concat!("bridge-ball-", $degrees),
            size: (30, 30),
            svg: concat!(
                r#"<circle cx="15" cy="15" r="14.5" fill="{white}"/><g transform="rotate("#,
                $degrees,
                r#" 15 15)"><path d="M15 15V.5a14.5 14.5 0 0 1 14.5 14.500H.5A14.5 14.5 0 0 0 15 29.500z" fill="{own}"/></g>
                <circle cx="15" cy="15" r="3" fill="{yellow}"/>
                <path d="M27 7A14.5 14.5 0 0 1 5 25.5 19 19 0 0 0 27 7z" fill="{black}" opacity=".2"/>
                <circle cx="15" cy="15" r="14.5" fill="none" stroke="{own-dark}"/>"#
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
    svg: r#"<path d="M20 30h130" stroke="{black}" stroke-width="2.5"/>
        <rect x="2" y="9" width="52" height="24" rx="4" fill="{yellow}"/><rect x="62" y="9" width="52" height="24" rx="4" fill="{green}"/>
        <path d="M2 9h52m8 0h52m8-6h30" stroke="{brown}" stroke-width="4" stroke-linecap="round"/>
        <path d="M125 5h24v10h34q8 0 8 9l7 10h-73z" fill="{own}"/><path d="M172 15l-3-11h13l-3 11z" fill="{black}"/>
        <path d="M9 18h38m22 0h38m24-4h12" stroke="{white}" stroke-width="8" stroke-dasharray="10 4"/>
        <circle cx="190" cy="21" r="3" fill="{yellow}"/>
        <path d="M14 34h0m28 0h0m32 0h0m28 0h0m34 0h0m26 0h0m17 0h0" stroke="{black}" stroke-width="11" stroke-linecap="round"/>"#,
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
    svg: r#"<path d="M2 13h42a5.5 5.5 0 1 0-5-8M12 20h40a4.5 4.5 0 1 1-4 7" fill="none" stroke="{own}" stroke-width="2.4" stroke-linecap="round"/>"#,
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
    svg: r#"<path d="M8 0h20l16 44H26z" fill="{blue}"/><path d="M62 0H42L26 44h18z" fill="{red}"/>
        <circle cx="35" cy="67" r="31" fill="{own}" stroke="{own-dark}" stroke-width="3"/>
        <circle cx="35" cy="67" r="24" fill="none" stroke="{own-light}" stroke-width="2"/>
        <path d="M35 49l5 11 12 2-9 8 2 12-10-6-10 6 2-12-9-8 12-2z" fill="{own-dark}"/>"#,
    pixels: &[&["bb...rr", ".bb.rr.", "..brr..", "..###..", ".#####.", "###w###", "##www##", "###w###", ".#####.", "..###.."]],
    glyph: "✪",
};
