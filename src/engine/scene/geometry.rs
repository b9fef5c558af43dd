//! Places and rectangles on a stage.

use serde::{Deserialize, Serialize};

/// A place on a stage: x to the right, y down, in square units. A board's unit is one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The cell of a board that it lies in, numbered by rows.
    pub fn cell(self, columns: usize, rows: usize) -> Option<usize> {
        let is_inside = Area::new(0.0, 0.0, columns as f32, rows as f32).contains(self);
        is_inside.then(|| self.y as usize * columns + self.x as usize)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// A cell of a board, numbered by rows.
    pub fn cell(cell: usize, columns: usize) -> Self {
        Self::new((cell % columns) as f32, (cell / columns) as f32, 1.0, 1.0)
    }

    pub fn scaled(self, by: f32) -> Self {
        Self::new(self.x * by, self.y * by, self.width * by, self.height * by)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}
