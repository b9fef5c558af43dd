use crate::engine::prelude::*;

/// The coil of a metal detector.
#[rustfmt::skip]
pub static COIL: Sprite = Sprite {
    name: "hot-cold-coil",
    size: (50, 50),
    svg: r#"<circle cx="25" cy="25" r="19" fill="{white}" fill-opacity=".45" stroke="{black}" stroke-width="10"/>
        <circle cx="25" cy="25" r="19" fill="none" stroke="{own}" stroke-width="6.5"/>
        <path d="M10 18a17 17 0 0 1 10-9" fill="none" stroke="{white}" stroke-width="2" stroke-linecap="round"/>
        <path d="M25 11v7m0 14v7M11 25h7m14 0h7" stroke="{black}" stroke-width="2"/><circle cx="25" cy="25" r="3" fill="{black}"/>"#,
    pixels: &[
        &[".kkk.", "k###k", "k#w#k", "k###k", ".kkk."],
        &["..kkk..", ".k###k.", "k##w##k", "k#wkw#k", "k##w##k", ".k###k.", "..kkk.."],
    ],
    glyph: "◎",
};

#[rustfmt::skip]
pub static CHEST: Sprite = Sprite {
    name: "hot-cold-chest",
    size: (70, 60),
    svg: r#"<path d="M8 30L5 12q0-10 10-10h40q10 0 10 10l-3 18z" fill="{brown}"/><path d="M13 28l-2-15q0-5 5-5h38q5 0 5 5l-2 15z" fill="{brown-dark}"/>
        <path d="M8 32q4-12 14-10 8-11 18-4 12-4 22 14z" fill="{yellow}"/>
        <path d="M18 27h4m9-6h4m14 6h4" stroke="{yellow-dark}" stroke-width="2" stroke-linecap="round"/>
        <path d="M34 22l4-6h7l4 6-7.5 9z" fill="{own}"/><path d="M38 16h7l-3.5 6z" fill="{own-light}"/>
        <rect x="5" y="31" width="60" height="27" rx="3" fill="{brown}"/><path d="M5 41h60M5 50h60" stroke="{brown-dark}" stroke-width="1.2"/>
        <path d="M15 31v27m40-27v27M5 33h60" stroke="{yellow-dark}" stroke-width="5"/>
        <rect x="29" y="33" width="12" height="14" rx="3" fill="{yellow}"/><path d="M35 38v5" stroke="{black}" stroke-width="3" stroke-linecap="round"/>"#,
    pixels: &[
        &[".nnnnn.", "nky#ykn", "nyyyyyn", "nnnynnn", "nonnnon", "nonnnon"],
        &[".nnnnnnnn.", "nkkkkkkkkn", "nkky##ykkn", "nkyy##yykn", "nyyyyyyyyn", "nonnyynnon", "nonnyynnon", "nonnnnnnon", "nonnnnnnon"],
    ],
    glyph: "$",
};

#[rustfmt::skip]
pub static PALM: Sprite = Sprite {
    name: "hot-cold-palm",
    size: (90, 100),
    svg: r#"<ellipse cx="44" cy="96" rx="24" ry="4" fill="{black}" opacity=".12"/>
        <path d="M30 97q2-42 12-68h7q-8 30-7 68z" fill="{brown}"/><path d="M32 82l10 2m-8-16l9 2m-7-16l8 3" stroke="{brown-dark}" stroke-width="1.5"/>
        <path d="M46 28Q16 20 10 54q14-20 36-26 20 6 34 28 0-36-34-28z" fill="{own-dark}"/>
        <path d="M46 28Q22 2 1 28q22-8 45 0 23-8 43 2Q72 2 46 28zM46 28Q46 2 20 3q16 10 26 25 8-16 26-25Q46 0 46 28z" fill="{own}"/>
        <path d="M41 34h0m10 1h0" stroke="{brown-dark}" stroke-width="9" stroke-linecap="round"/>"#,
    pixels: &[
        &[".##...##.", "...#.#...", ".#######.", "#..#n#..#", "..#.n.#..", "....n....", "...n.....", "...n.....", "...n.....", "...nn...."],
        &["..###...###..", "....##.##....", "..#########..", ".###########.", "##..##n##..##", "#..##knk##..#", "...#..n..#...", "......n......", ".....nn......", ".....n.......", ".....n.......", "....nn.......", "....nn.......", "....nnn......"],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static CRAB: Sprite = Sprite {
    name: "hot-cold-crab",
    size: (50, 30),
    svg: r#"<path d="M15 20L5 24m12-1l-7 6m25-9l10 4m-12-1l7 6M15 17L8 11m27 6l7-6M21 13V7m8 6V7" fill="none" stroke="{own-dark}" stroke-width="2" stroke-linecap="round"/>
        <path d="M7 7L5 1a6 6 0 1 0 7 3zM43 7l2-6a6 6 0 1 1-7 3z" fill="{own}"/><ellipse cx="25" cy="19" rx="13" ry="8" fill="{own}"/>
        <path d="M21 7h0m8 0h0" stroke="{white}" stroke-width="6" stroke-linecap="round"/>
        <path d="M21 7h0m8 0h0M21 20q4 3 8 0" fill="none" stroke="{black}" stroke-width="2" stroke-linecap="round"/>"#,
    pixels: &[&["#k.k#", ".###.", "#...#"], &["#.k.k.#", "#.###.#", ".#####.", "#.#.#.#"]],
    glyph: " ",
};

#[rustfmt::skip]
pub static SHELL: Sprite = Sprite {
    name: "hot-cold-shell",
    size: (30, 20),
    svg: r#"<path d="M11 19l1-3L4 9c3-11 19-11 22 0l-8 7 1 3z" fill="{own}" stroke="{own-dark}" stroke-linejoin="round"/>
        <path d="M15 16V2m-1 14L9 4m7 12l5-12" stroke="{own-dark}" stroke-width=".8"/>"#,
    pixels: &[&["###", ".#."]],
    glyph: " ",
};

#[rustfmt::skip]
pub static BOAT: Sprite = Sprite {
    name: "hot-cold-boat",
    size: (50, 40),
    svg: r#"<path d="M24 1v26H8z" fill="{white}"/><path d="M27 6l14 21H27z" fill="{yellow}"/><path d="M3 29h44l-8 9H10z" fill="{own}"/>"#,
    pixels: &[&["..w..", ".wwy.", "#####", ".###."], &["...w...", "..wwy..", ".wwwyy.", "...n...", "#######", ".#####."]],
    glyph: " ",
};

/// The edge of the sea, of which several lie side by side.
#[rustfmt::skip]
pub static SURF: Sprite = Sprite {
    name: "hot-cold-surf",
    size: (120, 20),
    svg: r#"<path d="M-1 0h122v8Q106 20 90 19T60 8Q46 18 30 17T-1 8z" fill="{white}"/>
        <path d="M-1-3h122v5Q106 12 90 12T60 2Q46 11 30 10T-1 2z" fill="{own}"/>"#,
    pixels: &[
        &["w####ww####w", ".wwww..wwww."],
        &["w#######ww#######w", ".ww###ww..ww###ww.", "...www......www..."],
        &["w##########ww##########w", ".ww######ww..ww######ww.", "...wwwwww......wwwwww...", "........................"],
    ],
    glyph: " ",
};
