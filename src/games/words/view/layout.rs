//! Where the word, the walker and the balloons stand.

use crate::engine::view_prelude::*;

/// One unit is one pixel of the smallest terminal.
const WIDTH: f32 = 54.0;
/// In CSS pixels: a word whose tiles would be narrower takes two rows.
const NARROWEST_TILE: f32 = 26.0;
const WIDEST_TILE: f32 = 8.0;
/// Each balloon's place in the bunch, across and up, in half widths and in rows. The last in the
/// list is the first to burst, so the bunch stays round.
#[rustfmt::skip]
const BUNCH: [(i8, u8); 15] = [
    (0, 0), (-1, 1), (1, 1), (-2, 0), (2, 0), (0, 2), (-3, 1), (3, 1), (-2, 2), (2, 2),
    (-4, 0), (4, 0), (-4, 2), (4, 2), (0, 3),
];

pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The top of the grass.
    pub ground: f32,
    /// Whether it is drawn pixel for pixel, as in a terminal.
    pub is_plain: bool,
    letters: usize,
    per_row: usize,
    /// A tile's width and height.
    tile: (f32, f32),
}

impl Layout {
    pub fn plain(letters: usize) -> Self {
        // Whole units, so that a terminal gives every letter the same width.
        let tile = (((WIDTH - 2.0) / letters as f32).floor().min(6.0), 6.0);
        let (height, ground) = (32.0, 24.0);
        Self { width: WIDTH, height, ground, is_plain: true, letters, per_row: letters, tile }
    }

    pub fn of(letters: usize, surface: Surface) -> Self {
        let Some(shape) = surface.shape() else { return Self::plain(letters) };
        let width = WIDTH.max(42.0 * shape);
        let height = width / shape;
        let narrowest = surface.units(NARROWEST_TILE, (width, height));
        let rows = if (width - 3.0) / (letters as f32) < narrowest { 2 } else { 1 };
        let per_row = letters.div_ceil(rows);
        // Two rows leave room at the side for the arrow that joins them.
        let room = width - if rows == 1 { 3.0 } else { 8.0 };
        let across = (room / per_row as f32).min(WIDEST_TILE / (rows as f32).sqrt());
        let tile = (across, across * 1.2);
        let ground = height - rows as f32 * tile.1 - 3.5;
        Self { width, height, ground, is_plain: false, letters, per_row, tile }
    }

    pub fn tile(&self, index: usize) -> Area {
        let (width, height) = self.tile;
        let left = (self.width - width * self.per_row as f32) / 2.0;
        let (left, margin) = if self.is_plain { (left.ceil(), 1.0) } else { (left, 1.8) };
        let (column, row) = ((index % self.per_row) as f32, (index / self.per_row) as f32);
        Area::new(left + column * width, self.ground + margin + row * height, width, height)
    }

    /// The place for an arrow from the end of the first row, if there is a second.
    pub fn onward(&self) -> Option<Area> {
        let last = self.tile(self.per_row - 1);
        let area = Area::new(last.x + last.width, last.y + last.height * 0.4, 3.6, 3.6);
        (self.per_row < self.letters).then_some(area)
    }

    fn balloon_size(&self) -> f32 {
        (self.ground * 0.21).min(self.width * 0.19)
    }

    /// The walker, `sunk` of the way from the highest place to the grass.
    pub fn walker(&self, sunk: f32) -> Area {
        if self.is_plain {
            return Area::new(24.5, if sunk < 1.0 { 16.0 } else { 18.0 }, 6.0, 6.0);
        }
        let size = self.balloon_size();
        let (highest, lowest) = (size * 3.15 + self.ground * 0.03, self.ground - size * 0.95);
        Area::new((self.width - size) / 2.0, highest + (lowest - highest) * sunk, size, size)
    }

    /// A balloon that carries the walker. They are numbered from the middle outwards.
    pub fn balloon(&self, number: u32, walker: Area) -> Area {
        if self.is_plain {
            let outwards = number.div_ceil(2) as f32;
            let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
            let top = if number.div_ceil(2).is_multiple_of(2) { 0.0 } else { 6.0 }
                + if outwards > 5.0 { 2.0 } else { 0.0 };
            return Area::new(25.0 + side * outwards * 3.0, top, 5.0, 6.0);
        }
        let (size, (across, up)) = (self.balloon_size(), BUNCH[number as usize]);
        let (across, up) = (f32::from(across), f32::from(up));
        // The outer ones of the top row droop, and those of the bottom row rise.
        let bow = across * across * 0.012 * (1.0 - up);
        let at = Point::new(
            walker.centre().x + across * size * (0.43 - 0.04 * (up - 1.0).abs()),
            walker.y - size * (1.1 + up * 0.5 + bow),
        );
        Area::around(at, size * 0.8, size)
    }
}
