//! Play by drag, tap and flick.
//!
//! A stroke goes either sideways or up and down at any one time, so that the curve of a thumb
//! neither shifts a piece that is flicked nor lowers one that is shifted. `Stroke::from` is put
//! forward by as much as has been used up.

use super::layout::Layout;
use crate::engine::view_prelude::*;
use crate::games::tetrominoes::piece::Tetromino;
use crate::games::tetrominoes::rules::{FALL_PER_TICK, Move, State, Tetrominoes};

/// In squares: how far the finger leads before the piece shifts. It is over a half, so that a
/// finger that trembles on the border does not shake the piece.
const LEAD: f32 = 0.7;
/// In CSS pixels: how far a stroke goes up or down before it counts as doing so.
const VERTICAL_START: f32 = 22.0;
/// In CSS pixels a second, as the finger lifts. A thumb is slower on the way up.
const DROP_SPEED: f32 = 550.0;
const HOLD_SPEED: f32 = 350.0;
/// A stroke that begins sooner after a piece enters was meant for the one before.
const REACTION_TICKS: i32 = 12;

/// The flags in `Stroke::memo`. The bits above them say which piece it began with.
const VERTICAL: u32 = 1;
/// It has gone too far to be a tap.
const TRAVELLED: u32 = 2;
/// It began too soon to be meant for this piece, and has not shifted it.
const EARLY: u32 = 4;
const HINTED: u32 = 8;
const FLAG_BITS: u32 = 4;

/// Never 0, and different for each piece in turn.
fn piece_number(state: &State) -> u32 {
    1 + state.drawn as u32 % 1024 * 2 + u32::from(state.falling.swapped)
}

/// Whether the piece that the stroke began with is still falling. It acts on no other.
pub fn holds(stroke: &Stroke, state: &State) -> bool {
    stroke.memo >> FLAG_BITS == piece_number(state)
}

pub fn follows_hint(stroke: &Stroke) -> bool {
    stroke.memo & HINTED != 0
}

fn has_just_entered(game: &Tetrominoes, state: &State) -> bool {
    let falling = &state.falling;
    let rows = i64::from(falling.piece.y - Tetromino::entering(falling.piece.kind).y);
    let fall = rows * i64::from(game.fall_per_row(state)) + i64::from(falling.fall);
    let ticks = fall / i64::from(FALL_PER_TICK) + i64::from(falling.rested);
    // The first piece has none before it.
    state.score > 0 && falling.moves == 0 && ticks < i64::from(REACTION_TICKS)
}

pub fn moves(
    game: &Tetrominoes,
    state: &State,
    stroke: &mut Stroke,
    view: &View,
    layout: &Layout,
) -> Vec<Move> {
    if stroke.memo == 0 {
        stroke.memo = piece_number(state) << FLAG_BITS;
        if view.hinted.is_some() {
            stroke.memo |= HINTED;
        } else if has_just_entered(game, state) {
            stroke.memo |= EARLY;
        }
    }
    match stroke.phase {
        _ if !holds(stroke, state) => Vec::new(),
        StrokePhase::Moving => drag(state, stroke, layout),
        StrokePhase::Lifted if stroke.memo & TRAVELLED != 0 => {
            flick(stroke, layout).into_iter().collect()
        }
        StrokePhase::Tapped | StrokePhase::Lifted => vec![tap(stroke.from, layout)],
    }
}

fn tap(at: Point, layout: &Layout) -> Move {
    let hits = |area: Option<Area>| area.is_some_and(|area| area.contains(at));
    if hits(layout.hold) {
        Move::Hold
    } else if hits(layout.turn_back) {
        Move::Anticlockwise
    } else {
        Move::Clockwise
    }
}

fn flick(stroke: &Stroke, layout: &Layout) -> Option<Move> {
    let Point { x: across, y: down } = stroke.velocity;
    if stroke.memo & (VERTICAL | EARLY) != VERTICAL || down.abs() < across.abs() {
        return None;
    }
    let has_risen = stroke.along(Direction::Up) >= VERTICAL_START * layout.pixel;
    match down / layout.pixel {
        DROP_SPEED.. => Some(Move::Drop),
        speed if has_risen && -speed >= HOLD_SPEED => Some(Move::Hold),
        _ => None,
    }
}

fn drag(state: &State, stroke: &mut Stroke, layout: &Layout) -> Vec<Move> {
    let Stroke { to, step, velocity, .. } = *stroke;
    let is_steep = step.y.abs() > step.x.abs();
    // A finger that has gone up and turns back lowers the piece from there.
    if is_steep && step.y > 0.0 {
        stroke.from.y = stroke.from.y.min(to.y - step.y);
    }
    let (right, down) = (stroke.along(Direction::Right), stroke.along(Direction::Down));
    if right.hypot(down) >= LEAD {
        stroke.memo |= TRAVELLED;
    }
    if stroke.memo & VERTICAL == 0 {
        if is_steep && down.abs() >= VERTICAL_START * layout.pixel {
            stroke.memo |= VERTICAL | TRAVELLED;
        }
    } else if !is_steep && right.abs() >= LEAD && velocity.x.abs() > 2.0 * velocity.y.abs() {
        stroke.memo &= !VERTICAL;
    }
    match (stroke.memo & VERTICAL != 0, is_steep) {
        (false, false) => shift(state, stroke),
        (true, true) => {
            stroke.from.x = to.x;
            lower(state, stroke)
        }
        _ => Vec::new(),
    }
}

fn shift(state: &State, stroke: &mut Stroke) -> Vec<Move> {
    let right = stroke.along(Direction::Right);
    let wanted = (right.abs() + 1.0 - LEAD) as usize;
    if wanted == 0 {
        return Vec::new();
    }
    let moves = repeated(state, if right > 0.0 { Move::Right } else { Move::Left }, wanted);
    // Pushing against a wall is forgotten, so that the piece leaves it as soon as the finger turns.
    let used = if moves.len() < wanted { right } else { (wanted as f32).copysign(right) };
    stroke.from = Point::new(stroke.from.x + used, stroke.to.y);
    stroke.memo &= !EARLY;
    moves
}

fn lower(state: &State, stroke: &mut Stroke) -> Vec<Move> {
    let wanted = stroke.along(Direction::Down).max(0.0) as usize;
    stroke.from.y += wanted as f32;
    repeated(state, Move::Down, if stroke.memo & EARLY == 0 { wanted } else { 0 })
}

/// `step` as often as there is room for it, up to `most` times.
fn repeated(state: &State, step: Move, most: usize) -> Vec<Move> {
    let next = |piece: &Tetromino| step.destination(*piece, &state.well);
    vec![step; std::iter::successors(next(&state.falling.piece), next).take(most).count()]
}
