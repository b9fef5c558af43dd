//! The heights of things on the stage. In the rules a height only says how long a rocket climbs,
//! so the sky is stretched to suit the screen and the game stays the same.

use crate::engine::view_prelude::*;
use crate::games::planes::sky::{LAUNCH_Y, Plane};
use crate::games::scenery::{FIELD_WIDTH, units};

#[derive(Clone, Copy)]
pub struct Layout {
    pub height: f32,
    /// The middle of the launcher.
    pub horizon: f32,
    /// Where the rules' sky begins, under the hearts.
    top: f32,
    /// Where a finger steers from, under the launcher.
    pub grip: Option<f32>,
    /// It is a terminal's or a printed page's, with no room for small things.
    pub is_plain: bool,
}

impl Layout {
    pub fn of(surface: Surface) -> Self {
        let touch = surface.touch;
        let Some(shape) = surface.shape() else {
            return Self { height: 40.0, horizon: 35.0, top: 0.0, grip: None, is_plain: true };
        };
        let height = (FIELD_WIDTH / shape).max(if touch { 44.0 } else { 39.0 });
        let ground = if touch { (height * 0.22).min(16.0) } else { 4.5 };
        let horizon = height - ground;
        let grip = touch.then_some(f32::midpoint(horizon + 3.5, height));
        Self { height, horizon, top: height * 0.05, grip, is_plain: false }
    }

    pub fn is_tall(self) -> bool {
        self.height > 56.0
    }

    /// A point of the rules' sky.
    pub fn point(self, x: i32, y: i32) -> Point {
        let stretch = (self.horizon - 4.0 - self.top) / units(LAUNCH_Y);
        Point::new(units(x), self.top + units(y) * stretch)
    }

    pub fn centre_of(self, plane: &Plane) -> Point {
        self.point(plane.x, plane.y())
    }

    /// Where a wave is announced.
    pub fn banner(self) -> Area {
        Area::around(self.point(2700, 1700), 36.0, 6.0)
    }
}
