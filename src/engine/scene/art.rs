//! Drawings that more than one game uses.

use super::geometry::{Area, Point};
use super::look::Sprite;

/// The one who walks a board, dressed in the look's ink.
pub static WALKER: Sprite = Sprite {
    name: "walker",
    svg: include_str!("art/walker.svg"),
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
    svg: include_str!("art/flag.svg"),
    pixels: &[
        &["t###", "t###", "t...", "t..."],
        &[".t####", ".t####", ".t####", ".t....", ".t....", "ttt..."],
    ],
    glyph: "⚑",
};

/// Ticks that [`cheering`] lasts.
pub const CHEER_TICKS: u32 = 44;

/// Where a winner at `area` is, `age` ticks into two jumps for joy.
pub fn cheering(area: Area, age: u32) -> Area {
    let jump = CHEER_TICKS / 2;
    let share = (age.min(CHEER_TICKS) % jump) as f32 / jump as f32;
    Area { y: area.y - 1.4 * area.height * share * (1.0 - share), ..area }
}

/// The first `share` of a line through `points`, counting each of its parts as equally long.
pub fn partly_drawn(points: &[Point], share: f32) -> Vec<Point> {
    let reached = share.clamp(0.0, 1.0) * points.len().saturating_sub(1) as f32;
    let (whole, rest) = (reached as usize, reached.fract());
    let mut drawn: Vec<Point> = points.iter().copied().take(whole + 1).collect();
    if let Some([from, to]) = points.get(whole..whole + 2) {
        drawn.push(Point::new(from.x + (to.x - from.x) * rest, from.y + (to.y - from.y) * rest));
    }
    drawn
}
