use crate::engine::view_prelude::*;

/// A horse facing right, given its far legs, near legs, hooves and tail as paths, and its legs as
/// pixels in both sizes.
#[rustfmt::skip]
macro_rules! horse {
    ($pose:literal, $far:literal, $near:literal, $hooves:literal, $tail:literal,
     [$($small:literal),*], [$($large:literal),*]) => {
        Sprite {
            name: concat!("horse-race-", $pose),
            size: (140, 100),
            svg: concat!(
                r#"<ellipse cx="68" cy="96" rx="46" ry="4" fill="var(--black)" opacity=".14"/>
                <g fill="none" stroke-linecap="round" stroke-linejoin="round" stroke-width="7"><path d=""#, $tail,
                r#"" stroke="var(--black)" stroke-width="8"/><path d=""#, $far,
                r#"" stroke="var(--own-dark)"/><path d=""#, $near,
                r#"" stroke="var(--own)"/><path d=""#, $hooves,
                r#"" stroke="var(--black)" stroke-width="8"/></g>
                <path d="M110 13C94 10 84 22 72 42l14 0z" fill="var(--black)"/>
                <path d="M26 54c0-12 12-15 24-12s24 3 32-3c8-7 14-21 26-25l2-10 7 10c7 3 13 12 20 19 4 6-2 12-8 9-5-2-10-2-15-6-5 8-8 16-10 24-2 10-10 14-20 14-12 2-24 0-34-2-14 1-24-6-24-18z" fill="var(--own)"/>
                <path d="M50 72q28-3 52-8c-3 8-10 10-18 10-12 2-24 0-34-2zM131 27l6 6c4 6-2 12-8 9l-4-2z" fill="var(--own-dark)" opacity=".6"/>
                <path d="M33 50q4-5 13-4" fill="none" stroke="var(--own-light)" stroke-width="3" stroke-linecap="round"/>
                <circle cx="118" cy="24" r="3.4" fill="var(--white)"/><circle cx="118.8" cy="24" r="2.2" fill="var(--black)"/>
                <circle cx="134" cy="35" r="1.3" fill="var(--black)"/>"#
            ),
            pixels: &[
                &["..............",
                  "..........k#..",
                  ".........k#k#.",
                  "........k#####",
                  ".k#########...",
                  "k.#########...",
                  "..########....", $($small),*],
                &[".....................",
                  "...............k#....",
                  "..............k####..",
                  ".............k###k##.",
                  "............k########",
                  "...........k#####..##",
                  ".kk.############.....",
                  "kkk#############.....",
                  "k..#############.....",
                  "...############......",
                  "....###########......", $($large),*],
            ],
            glyph: "♞",
        }
    };
}

#[rustfmt::skip]
pub static STANDING: Sprite = horse!(
    "standing", "M46 64l4 14-5 7v10M84 66v29", "M36 62l3 14-6 8v11M94 66v29",
    "M45 95h1M84 95h1M33 95h1M94 95h1", "M29 47q-13 2-12 28",
    ["..#.#..#.#....",
     "..#.#..#.#....",
     "..k.k..k.k...."],
    ["....##.#...#.##......",
     "....#..#...#..#......",
     "....#..#...#..#......",
     "....k..k...k..k......"]
);

#[rustfmt::skip]
pub static GALLOP: [Sprite; 4] = [
    horse!(
        "stretched", "M44 64L34 80 18 91M88 66l18 14 10 12", "M38 62L24 76 7 84M94 64l18 10 16 8",
        "M18 91h0M116 92h0M7 84h0M128 82h0", "M29 47Q16 38 4 46",
        [".###.....###..",
         "k.#.......#.k.",
         ".k.........k.."],
        ["..####.......####....",
         "k#..#.........#..##k.",
         "...#...........#.....",
         "..k.............k...."]
    ),
    horse!(
        "landing", "M44 64l-4 16-14 4M88 66l-2 15-6 14", "M38 62L28 78l-14-4M94 64l6 16 4 15",
        "M26 84h0M80 95h0M14 74h0M104 95h0", "M29 47Q18 36 5 39",
        ["k##.#...##....",
         "..k#....#.#...",
         ".......k..k..."],
        [".k###.#.....###......",
         "......#.....#..#.....",
         "...k##......#..#.....",
         "...........k...k....."]
    ),
    horse!(
        "gathered", "M44 64l12 12 14 6M88 66l-6 14-14 10", "M38 62l12 16 12 10M94 64l2 16-16 6",
        "M70 82h0M68 90h0M62 88h0M80 86h0", "M29 47Q14 42 6 54",
        ["...##...##....",
         "....#k.k#.....",
         ".............."],
        [".....###....###......",
         "......###k.#..#......",
         "........#.k.k#.......",
         ".........k..........."]
    ),
    horse!(
        "pushing", "M44 64l10 16-2 15M88 66l18 8-6 14", "M38 62l4 17-8 16M94 64l20 2-2 16",
        "M52 95h0M100 88h0M34 95h0M112 82h0", "M29 47Q15 44 4 50",
        ["...#.#...###..",
         "...#.#...k.k..",
         "..k..k........"],
        [".....#.#.....#####...",
         ".....#..#......#.#...",
         "....#...#.....k..k...",
         "...k....k............"]
    ),
];

/// Drawn over a horse, in the same area.
#[rustfmt::skip]
pub static JOCKEY: Sprite = Sprite {
    name: "horse-race-jockey",
    size: (140, 100),
    svg: include_str!("art/jockey.svg"),
    pixels: &[
        &[".......##.....",
          "......#a......",
          ".....###......",
          ".....ww.......",
          ".....#w#......",
          ".....#k#......",
          "..............",
          "..............",
          "..............",
          ".............."],
        &["..........###........",
          "..........aa.........",
          "........###a.........",
          ".......#####.........",
          ".......ww..##........",
          "........www..........",
          ".......##w##.........",
          ".......#kk##.........",
          ".......#####.........",
          ".....................",
          ".....................",
          ".....................",
          ".....................",
          ".....................",
          "....................."],
    ],
    glyph: " ",
};

/// A stretch of the crowd behind the rail.
#[rustfmt::skip]
pub static CROWD: Sprite = Sprite {
    name: "horse-race-crowd",
    size: (120, 40),
    svg: include_str!("art/crowd.svg"),
    pixels: &[
        &["............", "a....n....d.", "#.d..p..a.c.", "#.y..p..o.c."],
        &["......r...........", "nn....rnn......ii.", "aa.dd.wnn..aa..dd.", "##.dd.wpp..aa..cc.", "##.yyy.pp..oo..cc.", "##.yy..pp..oo..cc."],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static CUP: Sprite = Sprite {
    name: "horse-race-cup",
    size: (70, 70),
    svg: include_str!("art/cup.svg"),
    pixels: &[&["#######", "#.w##.#", ".#####.", "..###..", "...#...", "..###..", ".nnnnn."]],
    glyph: "★",
};
