//! What the outdoor games share: a field that is painted from back to front, and its plants and
//! weather.
//!
//! Their fields are [`FIELD_WIDTH`] units wide, so that a unit is one pixel of an 80×24 terminal.
//! Pixel art comes in that size and, for larger terminals, half as large again.

mod art;

pub use art::{CLOUD, FLOWER, HILL, STAR, SUN, TREE};

use crate::engine::view_prelude::*;

pub const FIELD_WIDTH: f32 = 54.0;

/// Decorations are numbered from here, clear of the ids that games choose.
const FIRST_DECORATION_ID: u32 = 1 << 31;

/// Converts a distance from the rules, which use whole hundredths of a unit.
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
    decorations: u32,
}

impl Scenery {
    pub fn new(height: f32, backdrop: Ink) -> Self {
        Self { field: Field::new(FIELD_WIDTH, height, Some(backdrop)), decorations: 0 }
    }

    /// Adds something that comes and goes, and so needs an id from the game.
    pub fn piece(&mut self, id: u32, area: Area, look: Look) {
        self.field.pieces.push(Piece::new(id, area, look).moving(Motion::Instant));
    }

    /// Adds something that is in every scene, so that its place in the order can be its id.
    pub fn decoration(&mut self, area: Area, look: Look) {
        self.decorations += 1;
        self.piece(FIRST_DECORATION_ID + self.decorations, area, look);
    }

    pub fn flat(&mut self, area: Area, ink: Ink) {
        self.decoration(area, Look::new(Shape::Flat, ink));
    }

    /// A stripe across the whole field.
    pub fn band(&mut self, top: f32, height: f32, ink: Ink) {
        self.flat(Area::new(0.0, top, FIELD_WIDTH, height), ink);
    }

    /// A sprite whose SVG has ten coordinates to a unit, with its top left at `x` and `y`.
    pub fn sprite(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, height) = size_of(sprite);
        self.decoration(Area::new(x, y, width, height), Look::sprite(sprite, ink));
    }

    /// Like [`Self::sprite`], for one that leaves at one side and comes back at the other.
    pub fn wrapping_sprite(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, _) = size_of(sprite);
        self.sprite(sprite, ink, (x + width).rem_euclid(FIELD_WIDTH + width) - width, y);
    }
}

fn size_of(sprite: &Sprite) -> (f32, f32) {
    let (width, height) = sprite.size();
    (width / 10.0, height / 10.0)
}

/// The place of a sprite whose SVG has ten coordinates to a unit.
pub fn area_for(sprite: &Sprite, centre: Point) -> Area {
    let (width, height) = size_of(sprite);
    Area::around(centre, width, height)
}
