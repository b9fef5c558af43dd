//! A finger or the mouse, moved over the stage itself.

use super::geometry::Point;
use crate::engine::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokePhase {
    /// It went down and up in one place, on no spot.
    Tapped,
    Moving,
    /// It has moved, and has just been lifted.
    Lifted,
}

/// Its points are in the stage's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub phase: StrokePhase,
    /// Where it began. A presenter that acts while it moves may put this forward.
    pub from: Point,
    pub to: Point,
    /// How far it has gone since it was last reported.
    pub step: Point,
    /// In units a second, over the last few ticks.
    pub velocity: Point,
    /// For the presenter to remember something by. It is 0 at first.
    pub memo: u32,
}

impl Stroke {
    pub fn new(phase: StrokePhase, from: Point, to: Point) -> Self {
        Self { phase, from, to, step: Point::default(), velocity: Point::default(), memo: 0 }
    }

    /// How far it has gone this way. It is negative if it has gone the other way.
    pub fn along(&self, way: Direction) -> f32 {
        let (right, down) = way.offset();
        (self.to.x - self.from.x) * right as f32 + (self.to.y - self.from.y) * down as f32
    }

    /// The way in which it has gone furthest.
    pub fn direction(&self) -> Direction {
        let further = |one, other| if self.along(one) >= self.along(other) { one } else { other };
        Direction::ALL.into_iter().fold(Direction::Up, further)
    }
}
