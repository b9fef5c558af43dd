//! Hands that point to the right, and small tokens for the history; each in the order of throws.

use crate::engine::prelude::*;

/// A hand's own parts inside its outline style, with the sleeve on top.
macro_rules! hand_svg {
    ($parts:literal) => {
        concat!(
            r#"<g fill="{own}" stroke="{own-dark}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">"#,
            $parts,
            r#"</g><rect x="1" y="29" width="13" height="38" rx="3" fill="{blue}"/>
            <rect x="11" y="27" width="8" height="42" rx="3" fill="{white}" stroke="{grey}" stroke-width="1.2"/>
            <circle cx="15" cy="61" r="1.6" fill="{grey}"/>"#
        )
    };
}

pub static HANDS: [Sprite; 3] = [
    Sprite {
        name: "rps-rock-hand",
        size: (110, 80),
        svg: hand_svg!(
            r#"<path d="M16 33h8c5-7 10-12 20-12h26v52H44c-10 0-16-4-20-10h-8z"/>
            <rect x="53" y="60" width="27" height="13" rx="6.5"/>
            <rect x="53" y="47" width="32" height="13" rx="6.5"/>
            <rect x="53" y="34" width="34" height="13" rx="6.5"/>
            <rect x="53" y="21" width="32" height="13" rx="6.5"/>
            <path d="M33 25c4-6 10-9 18-9 8 0 13 4 15 11l4 15c2 9-11 13-14 4l-3-9c-3 4-8 6-13 6"/>
            <path d="M74 25h5M76 38h5M74 51h5M70 64h4M44 22c3-1.5 7-2 10-1" fill="none" stroke="{own-light}"/>"#
        ),
        pixels: &[
            &[
                "...........",
                "...........",
                "...#####...",
                "bw####n##..",
                "bw##nn###..",
                "bw####nnn..",
                "bw#######..",
                "...#####...",
            ],
            &[
                "......................",
                "......................",
                "......................",
                "........####..........",
                "......#######n###.....",
                "..ww.########n####....",
                "bbww######n##nnnn.....",
                "bbww####nnn##n####....",
                "bbww######n##n####....",
                "bbww#######nnnnnn.....",
                "bbww######n#######....",
                "bbww######n#######....",
                "bbww#######nnnnnn.....",
                "..ww.#####n######.....",
                "......##########......",
                "......................",
            ],
        ],
        glyph: "R",
    },
    Sprite {
        name: "rps-paper-hand",
        size: (110, 80),
        svg: hand_svg!(
            r#"<rect x="50" y="60" width="42" height="12" rx="6" transform="rotate(7 56 66)"/>
            <rect x="50" y="48" width="53" height="12" rx="6" transform="rotate(2 56 54)"/>
            <rect x="50" y="36" width="58" height="12" rx="6" transform="rotate(-2 56 42)"/>
            <rect x="50" y="24" width="53" height="12" rx="6" transform="rotate(-7 56 30)"/>
            <path d="M63 72.8L44 72c-10 0-16-4-20-9h-8V33h8c3-8 9-13 15-18L51 5c7-5 15 3 9 10l-8 9.4 11-1.3"/>
            <path d="M33 51c8-1 14-7 16-16M55 40c-2 7-2 14 0 21" fill="none" stroke-width="1.4"/>
            <path d="M88 24l8-1M93 38.5h8M88 53h8M79 66.5l6 .7M49 12l5-4" fill="none" stroke="{own-light}"/>"#
        ),
        pixels: &[
            &[
                "....##.....",
                "...##......",
                "...#######.",
                "bw####.....",
                "bw#########",
                "bw####.....",
                "bw########.",
                "...###.....",
            ],
            &[
                "..........##..........",
                ".........###..........",
                "........###...........",
                ".......###............",
                "......##############..",
                "..ww.################.",
                "bbww########nnnnnnn...",
                "bbww##################",
                "bbww##################",
                "bbww########nnnnnnnn..",
                "bbww#################.",
                "bbww#################.",
                "bbww########nnnnnn....",
                "..ww.##############...",
                "......############....",
                "......................",
            ],
        ],
        glyph: "P",
    },
    Sprite {
        name: "rps-scissors-hand",
        size: (110, 80),
        svg: hand_svg!(
            r#"<rect x="52" y="35" width="56" height="13" rx="6.5" transform="rotate(7 58 41)"/>
            <rect x="52" y="21" width="54" height="13" rx="6.5" transform="rotate(-19 58 28)"/>
            <path d="M66 73H44c-10 0-16-4-20-10h-8V33h8c5-7 10-12 20-12h12l7-1.7" />
            <path d="M55 23h9v48h-9z" stroke="none"/><path d="M66 31.9c-5 1.2-5 3.2 0 4.1" fill="none"/>
            <rect x="52" y="61" width="25" height="12" rx="6"/>
            <rect x="52" y="48.5" width="30" height="12.5" rx="6.2"/>
            <path d="M37 31c7-3 13-1 18 4l13 14c6 7-3 15-10 9l-10-9c-3 1-7 1-10 0"/>
            <path d="M88 14.5l7-2.4M92 43l8 1M72 52.5h4M68 65h3" fill="none" stroke="{own-light}"/>"#
        ),
        pixels: &[
            &[
                ".........##",
                ".......###.",
                "...#####...",
                "bw####.....",
                "bw#########",
                "bw###nnn...",
                "bw######...",
                "...####....",
            ],
            &[
                "......................",
                "..................###.",
                "...............######.",
                "............#######...",
                "......##########......",
                "..ww.########.........",
                "bbww####nn###.........",
                "bbww######n#########..",
                "bbww#######n##########",
                "bbww####n###nnnn..####",
                "bbww#####n###n###.....",
                "bbww######nnn####.....",
                "bbww#######nnnnn......",
                "..ww.#####n#####......",
                "......#########.......",
                "......................",
            ],
        ],
        glyph: "S",
    },
];

pub static TOKENS: [Sprite; 3] = [
    Sprite {
        name: "rps-rock",
        size: (24, 24),
        svg: r#"<path d="M2 15l3-8 8-3.5 7 4 2.5 8-5 5H7z" fill="{own}" stroke="{own-dark}" stroke-width="1.4" stroke-linejoin="round"/>
            <path d="M22.5 15.5l-5 5H7l8-5 5-8z" fill="{own-dark}"/>
            <path d="M6.5 8.2l6-2.6-2.5 5.4-5.5 2.5z" fill="{own-light}"/>"#,
        pixels: &[&[".....", ".###.", "#####", "#####", ".###."]],
        glyph: "R",
    },
    Sprite {
        name: "rps-paper",
        size: (24, 24),
        svg: r#"<g stroke="{own-dark}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
            <path d="M4.5 2h10l5 5v15h-15z" fill="{own}"/><path d="M14.5 2v5h5z" fill="{own-light}"/>
            <path d="M8 11h8M8 14.5h8M8 18h5"/></g>"#,
        pixels: &[&["####.", "#www#", "#www#", "#www#", "#####"]],
        glyph: "P",
    },
    Sprite {
        name: "rps-scissors",
        size: (24, 24),
        svg: r#"<g fill="none" stroke-linecap="round">
            <path d="M9 15.5L18 2.5M15 15.5L6 2.5M10 18.5a3.4 3.4 0 1 0 0 .1M20.8 18.5a3.4 3.4 0 1 0 0 .1" stroke="{own-dark}" stroke-width="3.8"/>
            <path d="M9 15.5L18 2.5M15 15.5L6 2.5M10 18.5a3.4 3.4 0 1 0 0 .1M20.8 18.5a3.4 3.4 0 1 0 0 .1" stroke="{own}" stroke-width="1.8"/></g>
            <circle cx="12" cy="11.2" r="1" fill="{own-dark}"/>"#,
        pixels: &[&["#...#", ".#.#.", "..#..", "##.##", "##.##"]],
        glyph: "S",
    },
];
