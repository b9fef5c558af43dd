use crate::engine::view_prelude::*;
use crate::games::scenery::vector_only;

/// A horse facing right, in the pose of `art/POSE.svg`, given its legs as pixels in both sizes.
#[rustfmt::skip]
macro_rules! horse {
    ($pose:literal, [$($small:literal),*], [$($large:literal),*]) => {
        Sprite {
            name: concat!("horse-race-", $pose),
            svg: include_str!(concat!("art/", $pose, ".svg")),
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
    "standing",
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
        "stretched",
        [".###.....###..",
         "k.#.......#.k.",
         ".k.........k.."],
        ["..####.......####....",
         "k#..#.........#..##k.",
         "...#...........#.....",
         "..k.............k...."]
    ),
    horse!(
        "landing",
        ["k##.#...##....",
         "..k#....#.#...",
         ".......k..k..."],
        [".k###.#.....###......",
         "......#.....#..#.....",
         "...k##......#..#.....",
         "...........k...k....."]
    ),
    horse!(
        "gathered",
        ["...##...##....",
         "....#k.k#.....",
         ".............."],
        [".....###....###......",
         "......###k.#..#......",
         "........#.k.k#.......",
         ".........k..........."]
    ),
    horse!(
        "pushing",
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
    svg: include_str!("art/cup.svg"),
    pixels: &[&["#######", "#.w##.#", ".#####.", "..###..", "...#...", "..###..", ".nnnnn."]],
    glyph: "★",
};

pub static STAND: Sprite = vector_only("horse-race-stand", include_str!("art/stand.svg"));
pub static DUST: Sprite = vector_only("horse-race-dust", include_str!("art/dust.svg"));
