//! Where the dots stand in the night sky.

use super::art::MOON;
use super::rules::{COLUMNS, Dot, ROWS};
use crate::engine::scene::Dot as Star;
use crate::engine::view_prelude::*;
use crate::games::scenery::HILL;

/// One unit is one pixel of the smallest terminal.
const WIDTH: f32 = 54.0;
/// Clear of the dots' ids.
const SCENERY_ID: u32 = 100;

pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// Whether it is drawn pixel for pixel, as in a terminal.
    pub is_plain: bool,
}

impl Layout {
    /// `shape` is as [`Surface::shape`] gives it.
    pub fn of(shape: Option<f32>) -> Self {
        let width = shape.map_or(WIDTH, |shape| WIDTH.max(40.0 * shape));
        Self { width, height: shape.map_or(40.0, |shape| width / shape), is_plain: shape.is_none() }
    }

    /// In a tall field the rules' rows are shown as columns, so that the dots stay large.
    pub fn dot(&self, dot: Dot) -> Area {
        let mut across = ((dot.cell % COLUMNS) as f32, dot.offset.0 as f32 / 2.0, COLUMNS as f32);
        let mut down = ((dot.cell / COLUMNS) as f32, dot.offset.1 as f32, ROWS as f32);
        if self.is_plain {
            let (x, y) = (across.0 * 10.0 + across.1 * 2.0, down.0 * 9.0 + down.1);
            return Area::new(2.0 + x, 1.0 + y, 8.0, 8.0);
        }
        if self.height > self.width {
            (across, down) = (down, across);
        }
        let cell = ((self.width - 2.0) / across.2, (self.height - 5.5) / down.2);
        let size = cell.0.min(cell.1) * 0.92;
        let place = |(index, offset, _): (f32, f32, f32), cell: f32| {
            1.0 + index * cell + (cell - size) * (0.1 + 0.8 * offset)
        };
        Area::new(place(across, cell.0), place(down, cell.1), size, size)
    }

    pub fn start_button(&self) -> Area {
        let size = if self.is_plain { 16.0 } else { self.width.min(self.height) * 0.5 };
        Area::around(Point::new(self.width / 2.0, self.height / 2.0 - 1.0), size, size)
    }

    /// The stars are too small to be taken for dots, and give the eye some landmarks.
    pub fn night(&self) -> Field {
        let &Self { width, height, .. } = self;
        let mut field = Field::new(width, height, Some(Ink::Night));
        let mut rng = Rng::new(3);
        for _ in 0..if self.is_plain { 26 } else { 48 } {
            let (x, y) = (rng.between(1, width as i32 - 2), rng.between(1, height as i32 - 6));
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let radius = rng.between(6, 13) as f32 / 100.0;
            field.dots.push(Star { at, radius, ink: Ink::Grey });
        }
        let moon = Area::new(if self.is_plain { 0.0 } else { 12.5 }, height - 6.0, 3.0, 3.0);
        let hills = [-8.0, width / 2.0 - 15.0, width - 20.0].map(|x| {
            let look = Look::sprite(&HILL, Ink::Blue).emphasised(Emphasis::Dim);
            (Area::new(x, height - 4.0, 24.0, 4.0), look)
        });
        let scenery = [(moon, Look::sprite(&MOON, Ink::Sand))].into_iter().chain(hills);
        for (id, (area, look)) in (SCENERY_ID..).zip(scenery) {
            field.pieces.push(Piece::new(id, area, look).moving(Motion::Instant));
        }
        field
    }
}
