//! Where the hands, the scores and the latest rounds stand.

use crate::engine::view_prelude::*;

/// One unit is one pixel of the smallest terminal.
const WIDTH: f32 = 54.0;
/// The history is two rows of tokens, a column to a round.
const TOKEN_SPACING: f32 = 6.0;
const TOKEN_SIZE: f32 = 5.0;
/// From this shape on, the hands meet level. In a taller field they come from two corners.
const WIDE: f32 = 1.35;
/// A hand's width over its length.
const HAND_SHAPE: f32 = 16.0 / 22.0;
const SCORE: (f32, f32) = (22.0, 12.0);

pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The top of the history, and so the height of the ring above it.
    pub history: f32,
    /// Where the hands meet.
    pub middle: Point,
    /// How many degrees the first seat's hand points above the level.
    pub tilt: f32,
    hand_length: f32,
    /// From the middle to the centre of a hand.
    reach: f32,
}

impl Layout {
    /// `shape` is as [`Surface::shape`] gives it.
    pub fn of(shape: Option<f32>) -> Self {
        let level = |width: f32, height, history, middle, hand_length: f32| Self {
            width,
            height,
            history,
            middle: Point::new(width / 2.0, middle),
            tilt: 0.0,
            hand_length,
            reach: hand_length / 2.0 + 4.0,
        };
        match shape {
            None => level(WIDTH, 34.0, 22.0, 12.0, 22.0),
            Some(shape @ WIDE..) => level(46.0 * shape, 46.0, 33.5, 22.0, 14.0 * shape.max(1.8)),
            Some(shape) => {
                let history = WIDTH / shape - 12.5;
                let length = (WIDTH.hypot(history) * 0.39).min(34.0);
                Self {
                    tilt: (history / WIDTH).atan().to_degrees(),
                    reach: length / 2.0 + 2.5,
                    ..level(WIDTH, WIDTH / shape, history, history / 2.0, length)
                }
            }
        }
    }

    /// A hand's place before it is tilted: `forward` of its rest, and `lift` above it.
    pub fn hand(&self, seat: Seat, forward: f32, lift: f32) -> Area {
        let (sin, cos) = self.tilt.to_radians().sin_cos();
        let along = (self.reach - forward) * if seat == Seat::First { -1.0 } else { 1.0 };
        let at = Point::new(
            self.middle.x + along * cos - lift * sin,
            self.middle.y - along * sin - lift * cos,
        );
        Area::around(at, self.hand_length, self.hand_length * HAND_SHAPE)
    }

    /// The place for a name and a score: over a level hand, or beside a tilted one.
    pub fn score(&self, seat: Seat) -> Area {
        let (width, height) = SCORE;
        let (right, bottom) = (self.width - width, self.history - height - 0.5);
        let (x, y) = match (self.tilt > 0.0, seat) {
            (true, Seat::First) => (right, bottom),
            (true, Seat::Second) => (0.0, 1.0),
            (false, _) => (self.hand(seat, 0.0, 0.0).centre().x - width / 2.0, 1.0),
        };
        Area::new(x, y, width, height)
    }

    /// How many rounds the history shows.
    pub fn columns(&self) -> usize {
        (self.width / TOKEN_SPACING) as usize - 1
    }

    pub fn token(&self, column: usize, seat: Seat) -> Area {
        let left = (self.width - self.columns() as f32 * TOKEN_SPACING) / 2.0;
        let top = self.height - 2.0 * TOKEN_SPACING + f32::from(seat as u8) * TOKEN_SPACING;
        Area::new(left + column as f32 * TOKEN_SPACING, top, TOKEN_SIZE, TOKEN_SIZE)
    }
}
