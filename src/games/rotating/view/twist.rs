//! A block in mid-turn: under a finger, or on its way round after a move.

use crate::engine::view_prelude::*;
use crate::games::rotating::rules::{Move, State};
use crate::games::rotating::square::{BLOCKS, ring};

/// The ways in which a turn takes the letters of a block's [`ring`].
const WAYS: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
/// In quarter turns: a block that is let go beyond the first goes on, and beyond the second it
/// clicks round from under the finger.
const LET_GO: f32 = 0.25;
const CLICK: f32 = 0.6;
const TURN_TICKS: u32 = 18;
/// What a stroke remembers once it has made its turn.
const TURNED: u32 = 1;

#[derive(Clone, Copy)]
pub struct Twist {
    pub corner: usize,
    /// Clockwise from where the letters belong now, in quarter turns.
    pub turns: f32,
}

impl Twist {
    pub fn showing(state: &State, view: &View) -> Option<Self> {
        let held = view.stroke.filter(|stroke| stroke.memo != TURNED);
        held.and_then(|stroke| Self::of_stroke(&stroke)).or_else(|| Self::after_move(state, view))
    }

    /// Only one block's turn takes a given letter a given way.
    fn of_stroke(stroke: &Stroke) -> Option<Self> {
        let (cell, way) = (stroke.from.cell(4, 4)?, stroke.direction());
        let place = WAYS.iter().position(|it| *it == way)?;
        let corner = BLOCKS.into_iter().find(|corner| ring(*corner)[place] == cell)?;
        Some(Self { corner, turns: stroke.along(way).min(1.0) })
    }

    pub fn after_move(state: &State, view: &View) -> Option<Self> {
        let corner = state.last_turn.filter(|_| view.age < TURN_TICKS)?;
        let left = (1.0 - view.age as f32 / TURN_TICKS as f32).powi(3);
        // A finger has brought it most of the way already.
        let most = if view.stroke.is_some() { 1.0 - CLICK } else { 1.0 };
        Some(Self { corner, turns: -left.min(most) })
    }

    pub fn holds(self, cell: usize) -> bool {
        ring(self.corner).contains(&cell)
    }

    /// Where it has carried a point of its block.
    pub fn carry(self, point: Point) -> Point {
        let (centre, (sin, cos)) =
            (centre_of(self.corner), (self.turns * 90.0).to_radians().sin_cos());
        let (x, y) = (point.x - centre.x, point.y - centre.y);
        Point::new(centre.x + x * cos - y * sin, centre.y + x * sin + y * cos)
    }
}

pub fn centre_of(corner: usize) -> Point {
    Point::new((corner % 4 + 1) as f32, (corner / 4 + 1) as f32)
}

/// A stroke makes one turn at most.
pub fn act(stroke: &mut Stroke) -> Option<Action> {
    stroke.from.cell(4, 4).filter(|_| stroke.memo != TURNED)?;
    let needed = match stroke.phase {
        StrokePhase::Tapped => return Some(Action::Refuse(msg!("rotating-drag-or-tap"))),
        StrokePhase::Moving => CLICK,
        StrokePhase::Lifted => LET_GO,
    };
    if stroke.along(stroke.direction()) < needed {
        return None;
    }
    let Some(twist) = Twist::of_stroke(stroke) else {
        let is_lifted = stroke.phase == StrokePhase::Lifted;
        return is_lifted.then(|| Action::Refuse(msg!("rotating-only-clockwise")));
    };
    stroke.memo = TURNED;
    Some(Action::play(Move::Turn(twist.corner + 1)))
}
