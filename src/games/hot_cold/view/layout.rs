//! Where the beach and the thermometer lie on the stage.

use crate::engine::view_prelude::*;
use crate::games::hot_cold::beach::{Beach, Place};
use crate::games::scenery::FIELD_WIDTH;

/// A beach of the wrong shape for the screen may be stretched by this much to fill more of it.
const MAX_STRETCH: f32 = 1.5;
/// From the detector's coil to the finger, which would otherwise hide it.
const HANDLE: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// From the first place to the last.
    pub sand: Area,
    /// The length of a step across and down.
    pub cell: Point,
    pub handle: f32,
    /// The thermometer lies across the sea, and does not stand at the side.
    pub is_upright: bool,
    /// It is a terminal's or a printed page's, with no room for small things.
    pub is_plain: bool,
}

impl Layout {
    pub fn of(beach: Beach, surface: Surface) -> Self {
        let (shape, touch) = (surface.shape(), surface.touch);
        // Every field has the area of a terminal's, so that its drawings suit it.
        let width = shape.map_or(FIELD_WIDTH, |shape| (FIELD_WIDTH * 34.0 * shape).sqrt());
        let (height, is_plain) = (shape.map_or(34.0, |shape| width / shape), shape.is_none());
        let (is_upright, handle) = (width < height, if touch { HANDLE } else { 0.0 });
        let (top, right) = if is_upright { (11.0, 2.5) } else { (7.5, 7.5) };
        let bottom = if touch { HANDLE + 1.0 } else { 2.5 };
        let room = Area::new(2.5, top, width - 2.5 - right, height - top - bottom);
        let (columns, rows) = ((beach.columns - 1) as f32, (beach.rows - 1) as f32);
        let (across, down) = (room.width / columns, room.height / rows);
        let cell = Point::new(across.min(down * MAX_STRETCH), down.min(across * MAX_STRETCH));
        let sand = Area::around(room.centre(), cell.x * columns, cell.y * rows);
        Self { width, height, sand, cell, handle, is_upright, is_plain }
    }

    pub fn point(self, place: Place) -> Point {
        let Self { sand, cell, .. } = self;
        Point::new(sand.x + place.x as f32 * cell.x, sand.y + place.y as f32 * cell.y)
    }

    /// Where the pointer is when the detector is at `place`.
    pub fn grip(self, place: Place) -> Point {
        let at = self.point(place);
        Point::new(at.x, at.y + self.handle)
    }

    /// A point of the sand, by shares of its width and height.
    pub fn on_sand(self, across: f32, down: f32) -> Point {
        Point::new(self.sand.x + self.sand.width * across, self.sand.y + self.sand.height * down)
    }
}
