//! Tapping a tile, swiping, and dragging the walker.

use crate::engine::view_prelude::*;
use crate::games::tiles::floor::{Floor, Place};

/// A stroke's memo has one of these, and under it the way, from 1, in which it may not step again.
const DRAGGING: u32 = 8;
const SWIPING: u32 = 16;

/// How far a finger goes for a step, in tiles.
const STEP: f32 = 0.6;

/// Walks to `target` if the way is plain: straight, or with one turn and nothing happening on it.
pub fn walk_to(floor: &Floor, from: Place, target: usize) -> Action {
    let (width, ways) = (floor.width, Direction::ALL);
    let right = (target % width) as i32 - (from.cell % width) as i32;
    let down = (target / width) as i32 - (from.cell / width) as i32;
    let leg =
        |by: i32, first: usize| vec![ways[first + usize::from(by > 0)]; by.unsigned_abs() as usize];
    let (across, along) = (leg(right, 2), leg(down, 0));
    let route = match (across.first(), along.first()) {
        (None, None) => Err(msg!("tiles-here")),
        (Some(way), None) | (None, Some(way)) => straight(floor, from, *way, target),
        _ => [[&across[..], &along].concat(), [&along[..], &across].concat()]
            .into_iter()
            .find(|route| is_uneventful(floor, from, route))
            .ok_or_else(|| msg!("tiles-not-plain")),
    };
    match route {
        Ok(route) => {
            Action::Walk { steps: route.iter().map(Direction::to_string).collect(), every: 8 }
        }
        Err(why) => Action::Refuse(why),
    }
}

/// The moves that reach `target`, or slide over it.
fn straight(
    floor: &Floor,
    mut place: Place,
    way: Direction,
    target: usize,
) -> Result<Vec<Direction>, Message> {
    let mut route = Vec::new();
    loop {
        let next = floor.step(place, way)?;
        route.push(way);
        if floor.cells_between(place.cell, next.cell).any(|cell| cell == target) {
            return Ok(route);
        }
        place = next;
    }
}

/// Whether every move is legal, none slides, and only the last may change the smell.
fn is_uneventful(floor: &Floor, from: Place, route: &[Direction]) -> bool {
    let mut place = from;
    route.iter().all(|way| {
        let is_calm = place.smell == from.smell && !floor.is_slide(place.cell, *way);
        is_calm && floor.step(place, *way).map(|next| place = next).is_ok()
    })
}

/// A drag from the walker steps at each tile. A swipe elsewhere steps once, and again at each turn.
pub fn follow(floor: &Floor, place: Place, stroke: &mut Stroke) -> Option<Action> {
    if stroke.phase == StrokePhase::Tapped {
        return Some(walk_to(floor, place, stroke.to.cell(floor.width, floor.height())?));
    }
    if stroke.memo == 0 {
        let walker = Area::cell(place.cell, floor.width);
        stroke.memo = if walker.contains(stroke.from) { DRAGGING } else { SWIPING };
    }
    let way = stroke.direction();
    if stroke.along(way) < STEP {
        return None;
    }
    let (is_dragging, spent) = (stroke.memo & DRAGGING != 0, way as u32 + 1);
    let is_repeated = stroke.memo % DRAGGING == spent;
    if is_dragging && floor.step(place, way).is_err() {
        stroke.memo = DRAGGING | spent;
    } else if is_dragging && !floor.is_slide(place.cell, way) {
        let (right, down) = way.offset();
        stroke.from = Point::new(stroke.from.x + right as f32, stroke.from.y + down as f32);
        stroke.memo = DRAGGING;
    } else {
        // A slide takes the walker from under the finger, so the rest of a drag is a swipe.
        (stroke.from, stroke.memo) = (stroke.to, SWIPING | spent);
    }
    (!is_repeated).then(|| Action::play(way))
}

/// How far from the middle of its tile a finger has pulled the walker.
pub fn pull(floor: &Floor, place: Place, stroke: &Stroke) -> Option<Point> {
    let way = stroke.direction();
    let by = stroke.along(way).min(if floor.step(place, way).is_ok() { STEP } else { 0.15 });
    let (right, down) = way.offset();
    (stroke.memo & DRAGGING != 0).then(|| Point::new(right as f32 * by, down as f32 * by))
}
