//! What a replay and a review have in common: a stage that cannot be played, and a column.

use ihroteka::engine::control::Frame;

use super::view::draw_stage;
use crate::tui::paint::{Canvas, Fit, Placement, Rect};

const GAP: i32 = 2;

/// Draws the stage in `room` beside a column at least `side` wide, and returns that column.
pub fn draw_beside(canvas: &mut Canvas, room: Rect, side: i32, frame: &Frame) -> (Placement, Rect) {
    let fit = Fit::of(&frame.scene.stage, room.width - side - GAP, room.height);
    let side = (room.width - fit.width - GAP).clamp(side, 44);
    let block = room.centred(fit.width + GAP + side, fit.height.max(22).min(room.height));
    let stage = Rect { width: fit.width, ..block };
    let column = Rect::new(stage.right() + GAP, block.y, side, block.height).below(1);
    (draw_stage(canvas, fit, stage, frame), column)
}
