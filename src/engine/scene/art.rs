//! Drawings that more than one game uses.

use super::Sprite;

/// The one who walks a board, dressed in the look's ink.
pub static WALKER: Sprite = Sprite {
    name: "walker",
    size: (40, 40),
    svg: r#"<ellipse cx="20" cy="35.5" rx="12" ry="3" fill="{black}" opacity=".25"/>
        <path d="M12 31v4h5v-3m6 0v3h5v-4" fill="{black}" stroke="{black}" stroke-width="2" stroke-linejoin="round"/>
        <path d="M20 4c9 0 14 7 14 16s-5 13-14 13S6 29 6 20 11 4 20 4z" fill="{own}" stroke="{black}" stroke-width="2.2"/>
        <path d="M20 4q0-3 4-3" fill="none" stroke="{black}" stroke-width="2" stroke-linecap="round"/>
        <ellipse cx="15.5" cy="17" rx="2.3" ry="3.2" fill="{black}"/><ellipse cx="25.5" cy="17" rx="2.3" ry="3.2" fill="{black}"/>
        <circle cx="16.2" cy="15.8" r=".9" fill="{white}"/><circle cx="26.2" cy="15.8" r=".9" fill="{white}"/>
        <path d="M16.5 24q4 4 8 0" fill="none" stroke="{black}" stroke-width="1.8" stroke-linecap="round"/>
        <circle cx="11.5" cy="22.5" r="2" fill="{pink}"/><circle cx="29" cy="22.5" r="2" fill="{pink}"/>"#,
    pixels: &[
        &[".####.", "######", "#k##k#", "######", "##kk##", ".####."],
        &[
            "..kkkk..", ".k####k.", "k#k##k#k", "k######k", "k#k##k#k", "k##kk##k", ".k####k.",
            ".kk..kk.",
        ],
    ],
    glyph: "••",
};

/// Where a walk ends.
pub static FLAG: Sprite = Sprite {
    name: "flag",
    size: (40, 40),
    svg: r#"<path d="M12 6c7-4 12 5 22 1v15c-10 4-15-5-22-1z" fill="{own}"/>
        <path d="M23 7.2c3 .9 6.5 1.6 11-.2v15c-4.5 1.8-8 1.1-11 .2z" fill="{own-dark}" opacity=".45"/>
        <path d="M11 5v30M6 35h10" stroke="{text}" stroke-width="3" stroke-linecap="round"/>"#,
    pixels: &[
        &["t###", "t###", "t...", "t..."],
        &[".t####", ".t####", ".t####", ".t....", ".t....", "ttt..."],
    ],
    glyph: "⚑",
};
