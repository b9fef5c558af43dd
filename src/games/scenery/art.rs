use crate::engine::prelude::*;

#[rustfmt::skip]
pub static CLOUD: Sprite = Sprite {
    name: "scenery-cloud",
    size: (100, 40),
    svg: r#"<g opacity=".85"><path d="M13 39a11 11 0 0 1 3-22 14 14 0 0 1 17-6 19 19 0 0 1 35 3 13 13 0 0 1 17 6 9.5 9.5 0 0 1 3 19z" fill="{own}"/>
        <path d="M4 33q20 4 34-2 14 5 28 0 16 5 31 1-2 7-9 7H13q-6 0-9-6z" fill="{sky}" opacity=".35"/></g>"#,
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
    size: (60, 60),
    svg: r#"<circle cx="30" cy="30" r="30" fill="{own}" opacity=".16"/>
        <circle cx="30" cy="30" r="24" fill="{own}" opacity=".25"/>
        <circle cx="30" cy="30" r="18" fill="{own}"/>"#,
    pixels: &[
        &[".##.", "####", "####", ".##."],
        &["..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static HILL: Sprite = Sprite {
    name: "scenery-hill",
    size: (240, 40),
    svg: r#"<path d="M0 41C50 36 70 1 116 1s74 35 124 40z" fill="{own}"/>
        <path d="M116 1c46 0 74 35 124 40h-96c6-18-6-34-28-40z" fill="{own-dark}" opacity=".22"/>"#,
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
    size: (50, 60),
    svg: r#"<path d="M22 34h6l2 26H20z" fill="{brown}"/>
        <path d="M12 42A11 11 0 0 1 8 21a17 17 0 1 1 34 0 11 11 0 0 1-4 21z" fill="{own}"/>
        <path d="M42 21a11 11 0 0 1-4 21H16c14-2 24-9 26-21z" fill="{own-dark}" opacity=".55"/>
        <path d="M15 17a10 10 0 0 1 9-8" fill="none" stroke="{own-light}" stroke-width="3" stroke-linecap="round"/>"#,
    pixels: &[
        &[".###.", "#####", "#####", ".###.", "..n..", "..n.."],
        &["..###..", ".#####.", "#######", "###r###", "#r#####", ".#####.", "...n...", "...n...", "...n..."],
    ],
    glyph: "♣",
};

#[rustfmt::skip]
pub static FLOWER: Sprite = Sprite {
    name: "scenery-flower",
    size: (20, 20),
    svg: r#"<path d="M10 10v9m0 0q-1-5-6-4m6 4q1-5 6-4" fill="none" stroke="{green}" stroke-width="1.6" stroke-linecap="round"/>
        <path d="M10 3h0m3.5 2.500h0M12 9.500h0m-4 0h0m-1.5-4h0" stroke="{own}" stroke-width="4.6" stroke-linecap="round"/>
        <circle cx="10" cy="6.5" r="2" fill="{orange}"/>"#,
    pixels: &[&["#.", "g."], &[".#.", "#o#", ".g."]],
    glyph: " ",
};

#[rustfmt::skip]
pub static STAR: Sprite = Sprite {
    name: "scenery-star",
    size: (30, 30),
    svg: r#"<path d="M15 2l4 8.5 9 1.2-6.6 6.5 1.6 9.3-8-4.5-8 4.5 1.6-9.300L2 11.700l9-1.200z" fill="{own}" stroke="{own-dark}" stroke-width="1.4" stroke-linejoin="round"/>
        <path d="M15 6l-2.5 6-5.5 1 8 3z" fill="{own-light}"/>"#,
    pixels: &[
        &[".#.", "###", ".#."],
        &["..#..", "#####", ".###.", ".#.#."],
        &["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."],
    ],
    glyph: "★",
};
