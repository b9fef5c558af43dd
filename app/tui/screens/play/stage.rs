//! Draws a frame's stage with its cursor, pick and hint.

use ihroteka::engine::control::{Frame, Phase, Target};
use ihroteka::engine::scene::{Area, Stage};

use crate::app::tui::paint::{Canvas, Fit, Mark, Placement, Rect};

const GAP: i32 = 2;

/// For a replay or review: draws the stage in `room` beside a column at least `side` wide, and
/// returns that column.
pub fn draw_beside(canvas: &mut Canvas, room: Rect, side: i32, frame: &Frame) -> (Placement, Rect) {
    let fit = Fit::of(&frame.scene.stage, room.width - side - GAP, room.height);
    let side = (room.width - fit.width - GAP).clamp(side, 44);
    let block = room.centred(fit.width + GAP + side, fit.height.max(22).min(room.height));
    let stage = Rect { width: fit.width, ..block };
    let column = Rect::new(stage.right() + GAP, block.y, side, block.height).below(1);
    (draw_stage(canvas, fit, stage, frame), column)
}

pub fn draw_stage(canvas: &mut Canvas, fit: Fit, room: Rect, frame: &Frame) -> Placement {
    let (scene, marks) = (&frame.scene, &frame.marks);
    let area = |target: &Target| match target {
        Target::Spot(index) => scene.spots.get(*index).map(|spot| spot.area),
        _ => None,
    };
    let cursor = marks.cursor.as_ref().and_then(area);
    let focus = if let Stage::Board(board) = &scene.stage { board.focus } else { None };
    let placement = fit.place(room, focus.or(cursor.map(Area::centre)));
    canvas.clipped(room.grown(1, 0).pixels(), |canvas| {
        canvas.stage(&scene.stage, &placement);
    });
    let hinted = marks.hinted.iter().filter_map(area).map(|area| (area, Mark::Hinted));
    let picked =
        marks.picked.and_then(|index| area(&Target::Spot(index))).map(|area| (area, Mark::Picked));
    let taught = marks.taught.iter().map(|area| (*area, Mark::Picked));
    let mut all: Vec<_> = taught.chain(hinted).chain(picked).collect();
    // The cursor's corners would hide part of another mark in the same place.
    let covered = |area| all.iter().any(|(marked, _)| *marked == area);
    all.extend(
        cursor
            .filter(|area| frame.phase != Phase::Watching && !covered(*area))
            .map(|area| (area, Mark::Cursor)),
    );
    for (area, mark) in all {
        canvas.clipped(room.pixels().grown(1, 0), |canvas| {
            canvas.stage_mark(&scene.stage, &placement, area, mark);
        });
    }
    placement
}
