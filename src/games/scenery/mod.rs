//! What the outdoor games share: a field that is painted from back to front, and its plants and
//! weather.
//!
//! Their fields are [`FIELD_WIDTH`] units wide, so that a unit is one pixel of an 80×24 terminal.
//! Pixel art comes in that size and, for larger terminals, half as large again.

mod art;

pub use art::{CLOUD, FLOWER, HILL, STAR, SUN, TREE};

use crate::engine::view_prelude::*;

pub const FIELD_WIDTH: f32 = 54.0;

/// Ids from here up are given out in order, to things that are always there.
const FIRST_FIXTURE: u32 = 1 << 31;

/// A distance of the rules, which count in hundredths of a unit to stay whole.
pub fn units(hundredths: i32) -> f32 {
    hundredths as f32 / 100.0
}

/// Filled stars out of three.
pub fn stars(earned: i32) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// Full hearts, then empty ones.
pub fn hearts(left: i32, out_of: i32) -> String {
    (0..out_of).map(|heart| if heart < left { '♥' } else { '♡' }).collect()
}

/// The game moves everything here on each tick, so front ends add no motion of their own.
pub struct Scenery {
    pub field: Field,
    fixtures: u32,
}

impl Scenery {
    pub fn new(height: f32, backdrop: Ink) -> Self {
        Self { field: Field::new(FIELD_WIDTH, height, Some(backdrop)), fixtures: 0 }
    }

    /// Something that comes and goes, under an id of the game's choosing.
    pub fn actor(&mut self, id: u32, area: Area, look: Look) {
        self.field.pieces.push(Piece::new(id, area, look).moving(Motion::Instant));
    }

    pub fn fixture(&mut self, area: Area, look: Look) {
        self.fixtures += 1;
        self.actor(FIRST_FIXTURE + self.fixtures, area, look);
    }

    pub fn flat(&mut self, area: Area, ink: Ink) {
        self.fixture(area, Look::new(Shape::Flat, ink));
    }

    /// Colour from side to side.
    pub fn band(&mut self, top: f32, height: f32, ink: Ink) {
        self.flat(Area::new(0.0, top, FIELD_WIDTH, height), ink);
    }

    /// A sprite whose SVG has ten coordinates to a unit, with its top left at `x` and `y`.
    pub fn sprite(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, height) = size_of(sprite);
        self.fixture(Area::new(x, y, width, height), Look::sprite(sprite, ink));
    }

    /// The same for one that leaves at one side and comes back at the other.
    pub fn passing(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, _) = size_of(sprite);
        self.sprite(sprite, ink, (x + width).rem_euclid(FIELD_WIDTH + width) - width, y);
    }
}

fn size_of(sprite: &Sprite) -> (f32, f32) {
    (f32::from(sprite.size.0) / 10.0, f32::from(sprite.size.1) / 10.0)
}

/// The place of a sprite whose SVG has ten coordinates to a unit.
pub fn area_for(sprite: &Sprite, centre: Point) -> Area {
    let (width, height) = size_of(sprite);
    Area::around(centre, width, height)
}
