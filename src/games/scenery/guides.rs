//! What tells a player, on the stage itself, what to do.

use super::Scenery;
use super::art::{ARROW, HAND};
use crate::engine::view_prelude::*;

/// Between the ids that games choose and those of decorations.
const FIRST_ID: u32 = 1 << 30;

impl Scenery {
    fn pixels(&self, view: &View, pixels: f32) -> f32 {
        view.surface.units(pixels, (self.field.width, self.field.height))
    }

    /// A few words on a card, which is centred at height `y`.
    pub fn instruction(&mut self, view: &View, words: &str, y: f32) {
        if view.read_only {
            return;
        }
        let wanted = self.pixels(view, 40.0 + 11.0 * words.chars().count() as f32);
        let (width, height) = (wanted.min(self.field.width - 1.0), self.pixels(view, 40.0));
        let card = Area::around(Point::new(self.field.width / 2.0, y), width, height);
        self.popup(FIRST_ID, card, Look::new(Shape::Tile, Ink::White).labelled(words));
    }

    /// A hand whose finger is on `at`.
    pub fn finger(&mut self, view: &View, at: Point) {
        if view.read_only {
            return;
        }
        let unit = self.pixels(view, 8.0);
        let area = Area::new(at.x - 2.0 * unit, at.y - 1.5 * unit, 5.0 * unit, 7.0 * unit);
        self.popup(FIRST_ID + 1, area, Look::sprite(&HAND, Ink::White));
    }

    /// If the hint is a direction, an arrow that way, `distance` from `from`. A terminal cannot
    /// turn a drawing, and marks the key instead.
    pub fn hinted_arrow(&mut self, view: &View, from: Point, distance: f32) {
        let way = view.hinted.and_then(|step| Direction::read(step).ok());
        let Some(way) = way.filter(|_| view.surface.medium == Medium::Vector) else { return };
        let ((right, down), side) = (way.offset(), self.pixels(view, 40.0));
        let at = Point::new(from.x + right as f32 * distance, from.y + down as f32 * distance);
        let look = Look::sprite(&ARROW, Ink::Yellow);
        let arrow = Piece::new(FIRST_ID + 2, Area::around(at, side, side), look);
        self.field.pieces.push(arrow.rotated([0.0, 180.0, 270.0, 90.0][way as usize]));
    }
}
