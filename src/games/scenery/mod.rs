//! What the outdoor games share: a field that is painted from back to front, and its plants and
//! weather.
//!
//! In a terminal their fields are [`FIELD_WIDTH`] units wide, so that a unit is one pixel at 80×24.
//! Pixel art comes in that size and, for larger terminals, half as large again.

mod art;
mod guides;

use art::BUNTING;
pub use art::{CLOUD, FLOWER, HILL, MOUNTAIN, STAR, SUN, TREE, vector_only};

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

/// What to lay a field out for. A printed page has a terminal's layout.
pub fn surface_of(view: &View) -> Surface {
    if view.on_paper { Surface::terminal(80, 24) } else { view.surface }
}

/// What is left of a surface once the game is over, and an upright page shows its result.
pub fn room_left(surface: Surface, is_over: bool) -> Surface {
    let most = if is_over { surface.width * 21 / 20 } else { surface.height };
    Surface { height: surface.height.min(most), ..surface }
}

/// Clears away what spoke of the play, since a phone needs the room for the result.
pub fn make_room_for_result(scene: &mut Scene, view: &View) {
    if view.surface.touch {
        scene.caption.clear();
        scene.counters.clear();
        scene.omitted = &[Standard::Time, Standard::Moves, Standard::Score, Standard::Undo];
    }
}

/// The clock for what only decorates, which stands still when motion is not wanted.
pub fn idle_clock(view: &View, clock: u32) -> u32 {
    if view.age == u32::MAX && !view.on_paper { 0 } else { clock }
}

/// The game moves everything here on each tick, so front ends add no motion of their own.
pub struct Scenery {
    pub field: Field,
    decorations: u32,
}

impl Scenery {
    pub fn new(height: f32, backdrop: Ink) -> Self {
        Self::sized(FIELD_WIDTH, height, backdrop)
    }

    pub fn sized(width: f32, height: f32, backdrop: Ink) -> Self {
        Self { field: Field::new(width, height, Some(backdrop)), decorations: 0 }
    }

    /// Adds something that front ends may pop in, slide and fade out.
    pub fn popup(&mut self, id: u32, area: Area, look: Look) {
        self.field.pieces.push(Piece::new(id, area, look));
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
        self.flat(Area::new(0.0, top, self.field.width, height), ink);
    }

    /// A sprite whose SVG has ten coordinates to a unit, with its top left at `x` and `y`.
    pub fn sprite(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, height) = size_of(sprite);
        self.decoration(Area::new(x, y, width, height), Look::sprite(sprite, ink));
    }

    /// Like [`Self::sprite`], for one that leaves at one side and comes back at the other.
    pub fn wrapping_sprite(&mut self, sprite: &'static Sprite, ink: Ink, x: f32, y: f32) {
        let (width, _) = size_of(sprite);
        self.sprite(sprite, ink, (x + width).rem_euclid(self.field.width + width) - width, y);
    }

    /// An enlarged sprite, with the middle of its lower edge at `foot`.
    pub fn standing(&mut self, sprite: &'static Sprite, ink: Ink, foot: Point, scale: f32) {
        self.decoration(area_on(sprite, foot, scale), Look::sprite(sprite, ink));
    }

    /// Enlarged sprites across the field, `spacing` apart, of which one stands at `foot`.
    pub fn row(
        &mut self,
        sprite: &'static Sprite,
        ink: Ink,
        foot: Point,
        scale: f32,
        spacing: f32,
    ) {
        let width = size_of(sprite).0 * scale;
        let count = ((self.field.width + width) / spacing).ceil();
        for index in 0..count as u32 {
            let right = (foot.x + width / 2.0 + index as f32 * spacing).rem_euclid(count * spacing);
            self.standing(sprite, ink, Point::new(right - width / 2.0, foot.y), scale);
        }
    }

    /// Flags across the top of the field, for a happy ending.
    pub fn bunting(&mut self) {
        let span = self.field.width / 3.0;
        for index in 0..3 {
            let area = Area::new(index as f32 * span, 0.0, span, span / 4.0);
            self.decoration(area, Look::sprite(&BUNTING, Ink::White));
        }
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

/// The place of such a sprite when it is enlarged and stands on `foot`.
pub fn area_on(sprite: &Sprite, foot: Point, scale: f32) -> Area {
    let (width, height) = size_of(sprite);
    Area::new(foot.x - width * scale / 2.0, foot.y - height * scale, width * scale, height * scale)
}
