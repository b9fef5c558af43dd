use crate::engine::view_prelude::*;
use crate::games::scenery::vector_only;

/// The coil of a metal detector.
#[rustfmt::skip]
pub static COIL: Sprite = Sprite {
    name: "hot-cold-coil",
    svg: include_str!("art/coil.svg"),
    pixels: &[
        &[".kkk.", "k###k", "k#w#k", "k###k", ".kkk."],
        &["..kkk..", ".k###k.", "k##w##k", "k#wkw#k", "k##w##k", ".k###k.", "..kkk.."],
    ],
    glyph: "◎",
};

#[rustfmt::skip]
pub static CHEST: Sprite = Sprite {
    name: "hot-cold-chest",
    svg: include_str!("art/chest.svg"),
    pixels: &[
        &[".nnnnn.", "nky#ykn", "nyyyyyn", "nnnynnn", "nonnnon", "nonnnon"],
        &[".nnnnnnnn.", "nkkkkkkkkn", "nkky##ykkn", "nkyy##yykn", "nyyyyyyyyn", "nonnyynnon", "nonnyynnon", "nonnnnnnon", "nonnnnnnon"],
    ],
    glyph: "$",
};

#[rustfmt::skip]
pub static PALM: Sprite = Sprite {
    name: "hot-cold-palm",
    svg: include_str!("art/palm.svg"),
    pixels: &[
        &[".##...##.", "...#.#...", ".#######.", "#..#n#..#", "..#.n.#..", "....n....", "...n.....", "...n.....", "...n.....", "...nn...."],
        &["..###...###..", "....##.##....", "..#########..", ".###########.", "##..##n##..##", "#..##knk##..#", "...#..n..#...", "......n......", ".....nn......", ".....n.......", ".....n.......", "....nn.......", "....nn.......", "....nnn......"],
    ],
    glyph: " ",
};

#[rustfmt::skip]
pub static CRAB: Sprite = Sprite {
    name: "hot-cold-crab",
    svg: include_str!("art/crab.svg"),
    pixels: &[&["#k.k#", ".###.", "#...#"], &["#.k.k.#", "#.###.#", ".#####.", "#.#.#.#"]],
    glyph: " ",
};

#[rustfmt::skip]
pub static SHELL: Sprite = Sprite {
    name: "hot-cold-shell",
    svg: include_str!("art/shell.svg"),
    pixels: &[&["###", ".#."]],
    glyph: " ",
};

#[rustfmt::skip]
pub static BOAT: Sprite = Sprite {
    name: "hot-cold-boat",
    svg: include_str!("art/boat.svg"),
    pixels: &[&["..w..", ".wwy.", "#####", ".###."], &["...w...", "..wwy..", ".wwwyy.", "...n...", "#######", ".#####."]],
    glyph: " ",
};

/// The edge of the sea, of which several lie side by side.
#[rustfmt::skip]
pub static SURF: Sprite = Sprite {
    name: "hot-cold-surf",
    svg: include_str!("art/surf.svg"),
    pixels: &[
        &["w####ww####w", ".wwww..wwww."],
        &["w#######ww#######w", ".ww###ww..ww###ww.", "...www......www..."],
        &["w##########ww##########w", ".ww######ww..ww######ww.", "...wwwwww......wwwwww...", "........................"],
    ],
    glyph: " ",
};

/// Its grip is 1 unit below its middle.
pub static HANDLE: Sprite = vector_only("hot-cold-handle", include_str!("art/handle.svg"));
pub static RIPPLE: Sprite = vector_only("hot-cold-ripple", include_str!("art/ripple.svg"));
pub static PARASOL: Sprite = vector_only("hot-cold-parasol", include_str!("art/parasol.svg"));
pub static CASTLE: Sprite = vector_only("hot-cold-castle", include_str!("art/castle.svg"));
