//! Everything that flies faces right.

use crate::engine::prelude::*;

#[rustfmt::skip]
pub static BIPLANE: Sprite = Sprite {
    name: "planes-biplane",
    size: (90, 50),
    svg: r#"<path d="M60 34l4 9 6-10" fill="none" stroke="{black}" stroke-width="2"/>
        <circle cx="64" cy="44" r="5.5" fill="{black}"/><circle cx="64" cy="44" r="2" fill="{white}"/>
        <circle cx="38" cy="14" r="6" fill="{sand}"/><path d="M32 15a6 6.5 0 0 1 12-4h-7z" fill="{brown}"/>
        <path d="M33 18q-7-5-13-2l2-4q6 0 12 4z" fill="{white}"/>
        <path d="M2 9q8-5 12 3l5 8 50-3q13 0 13 8t-13 10q-36 1-64-9z" fill="{own}"/>
        <path d="M6 26q36 5 75 2-3 6-12 7-36 1-63-9z" fill="{own-dark}"/>
        <path d="M74 17.500q8 1 8 7.500t-8 9z" fill="{white}"/><path d="M82 21q8 4 0 8z" fill="{black}"/>
        <path d="M50 8v24M68 8v24M50 8l18 24" stroke="{brown}" stroke-width="1.8"/>
        <path d="M44 7h30M44 32h26M3 23h14" stroke="{yellow-dark}" stroke-width="6" stroke-linecap="round"/>
        <path d="M44 6h30M44 31h26M3 22h14" stroke="{yellow}" stroke-width="4.5" stroke-linecap="round"/>
        <circle cx="30" cy="25" r="3.5" fill="{white}"/>"#,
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
    size: (90, 50),
    svg: r#"<path d="M5 4h9l17 18H9z" fill="{own-dark}"/>
        <path d="M50 20q12-12 24 1z" fill="{cyan}"/><path d="M57 17q4-3 8-1" fill="none" stroke="{white}" stroke-width="1.5"/>
        <path d="M5 20h58q16 1 27 7-12 5-28 5H5z" fill="{own}"/>
        <path d="M5 28h82q-11 4-25 4H5z" fill="{own-dark}"/>
        <path d="M78 22.500q7 2 12 4.5-5 2-12 3.500z" fill="{yellow}"/>
        <path d="M58 26L30 46H19l12-20z" fill="{own-light}"/><path d="M37 41l-7 5H19l3-5z" fill="{yellow}"/>
        <path d="M0 21h6v10H0z" fill="{black}"/>"#,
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
    size: (130, 50),
    svg: r#"<path d="M2 2h14l16 14v10L16 40H2l7-19z" fill="{red}"/>
        <rect x="54" y="36" width="38" height="14" rx="6" fill="{brown}"/>
        <path d="M63 44.500h1m8 0h1m8 0h1" stroke="{yellow}" stroke-width="4.5" stroke-linecap="round"/>
        <path d="M8 21C24 6 50 1 76 1c32 0 53 9 53 20s-21 20-53 20C50 41 24 36 8 21z" fill="{own}"/>
        <path d="M8 21q62 18 121 0c0 11-21 20-53 20C50 41 24 36 8 21z" fill="{own-dark}" opacity=".6"/>
        <path d="M46 4q-7 17 0 34M76 1v40m28-37q7 17 0 34" fill="none" stroke="{own-dark}" stroke-width="1.4"/>
        <path d="M52 10q28-7 54 1" fill="none" stroke="{own-light}" stroke-width="3.5" stroke-linecap="round"/>"#,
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
    size: (50, 70),
    svg: r#"<path d="M17 46l2 14m14-14l-2 14" stroke="{brown}" stroke-width="1.3"/>
        <path d="M20 59v-8l3 2h4l3-2v8z" fill="{orange}"/><path d="M23 56h0m4 0h0" stroke="{black}" stroke-width="1.5" stroke-linecap="round"/>
        <path d="M17 59h16l-2 11H19z" fill="{wood}"/><path d="M17 60h16" stroke="{brown}" stroke-width="2.5" stroke-linecap="round"/>
        <path d="M25 0C52 0 57 28 33 47H17C-7 28-2 0 25 0z" fill="{own}"/>
        <path d="M25 0c16 2 17 28 4 47h-8C8 28 9 2 25 0z" fill="{white}"/>
        <path d="M25 31c-14-9-6-19 0-12 6-7 14 3 0 12z" fill="{red}"/>"#,
    pixels: &[
        &[".#w#.", "#rwr#", "#rrr#", ".#r#.", "..#..", "..n..", ".ddd."],
        &["..#w#..", ".#www#.", "#rrwrr#", "#rrrrr#", "##rrr##", ".##r##.", "..###..", "..non..", "..ddd..", "..ddd.."],
    ],
    glyph: "♥",
};

#[rustfmt::skip]
pub static PARACHUTE: Sprite = Sprite {
    name: "planes-parachute",
    size: (50, 50),
    svg: r#"<path d="M6 18l19 19 19-19M19 18l6 19 6-19" fill="none" stroke="{grey}"/>
        <path d="M5 19C6-5 44-5 45 19q-7-5-13 0-7-5-14 0-6-5-13 0z" fill="{own}"/>
        <path d="M25 1q8 5 7 18-7-5-14 0-1-13 7-18z" fill="{white}"/>
        <path d="M25 38v5l-3 6m3-6l3 6" fill="none" stroke="{brown}" stroke-width="3.5" stroke-linecap="round"/>
        <circle cx="25" cy="35" r="3.5" fill="{sand}"/>"#,
    pixels: &[
        &[".#w#.", "##w##", ".e.e.", "..a..", "..n.."],
        &["..#w#..", ".#www#.", "##www##", ".e...e.", "..eae..", "...n...", "..n.n.."],
    ],
    glyph: "☂",
};

#[rustfmt::skip]
pub static BLAST: Sprite = Sprite {
    name: "planes-blast",
    size: (60, 60),
    svg: r#"<path d="M30 0l6 16 15-8-6 16 15 6-16 6 7 16-15-8-6 16-6-16-16 7 8-15-16-6 16-6-7-15 15 7z" fill="{own}"/>
        <path d="M30 13l4 10 10-4-5 10 8 6-11 1-2 11-6-9-11 4 5-10-8-8 12 0z" fill="{yellow}"/>
        <circle cx="30" cy="30" r="5" fill="{white}"/>"#,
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
    size: (20, 40),
    svg: r#"<path d="M6 26h8l-4 14z" fill="{orange}"/><path d="M8 26h4l-2 8z" fill="{yellow}"/>
        <path d="M10 12l9 16H1z" fill="{own-dark}"/>
        <path d="M10 0q7 8 4.5 26h-9Q3 8 10 0z" fill="{white}" stroke="{own-dark}" stroke-width=".8"/>
        <path d="M10 0q3.5 4 4.5 10h-9Q6.5 4 10 0z" fill="{own}"/><circle cx="10" cy="15" r="2" fill="{cyan}"/>"#,
    pixels: &[&["#", "#", "y", "o"], &[".#.", ".#.", ".w.", "#w#", ".y.", ".o."]],
    glyph: "↑",
};

#[rustfmt::skip]
pub static LAUNCHER: Sprite = Sprite {
    name: "planes-launcher",
    size: (70, 60),
    svg: r#"<rect x="28" y="3" width="14" height="28" fill="{grey}"/><path d="M38 3h4v28h-4z" fill="{grey-dark}"/>
        <rect x="25.5" width="19" height="7" rx="2.5" fill="{yellow}"/>
        <path d="M15 37a20 19 0 0 1 40 0z" fill="{own-light}"/>
        <rect x="3" y="33" width="64" height="16" rx="6" fill="{own}"/>
        <path d="M10 37h50" stroke="{own-light}" stroke-width="2" stroke-linecap="round"/>
        <circle cx="35" cy="27" r="3.5" fill="{own-dark}"/>
        <path d="M15 51h0m20 0h0m20 0h0" stroke="{black}" stroke-width="17" stroke-linecap="round"/>
        <path d="M15 51h0m20 0h0m20 0h0" stroke="{yellow}" stroke-width="6" stroke-linecap="round"/>"#,
    pixels: &[
        &["...y...", "...e...", "..###..", "#######", "#######", ".k.k.k."],
        &["...yyy...", "...eee...", "...eee...", "..#####..", ".###w###.", "#########", "#########", "kk.kkk.kk", "kk.kkk.kk"],
    ],
    glyph: "┻",
};

#[rustfmt::skip]
pub static SIGHT: Sprite = Sprite {
    name: "planes-sight",
    size: (50, 50),
    svg: r#"<g fill="none" stroke="{own}" stroke-width="3" stroke-linecap="round"><circle cx="25" cy="25" r="16"/>
        <path d="M25 2v14m0 18v14M2 25h14m18 0h14"/></g>"#,
    pixels: &[&["..#..", ".....", "#.#.#", ".....", "..#.."]],
    glyph: "+",
};
