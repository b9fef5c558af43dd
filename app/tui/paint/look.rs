//! One look in one rectangle of pixels: its shape and its sprite.

use ihroteka::engine::scene::{Emphasis, Ink, Look, Shape, Sprite};

use super::canvas::Canvas;
use super::label::Fonts;
use super::rect::Rect;
use super::shape::{body, face};

type Art = &'static [&'static str];

fn size_of(art: Art) -> (i32, i32) {
    (art.first().map_or(1, |row| row.len().max(1) as i32), art.len().max(1) as i32)
}

/// The most detailed drawing that fits, and how many times it can be magnified. A plainer one
/// wins when it fills the room much better.
fn art_for(sprite: &Sprite, room: Rect) -> Option<(Art, i32)> {
    let fitted = sprite.pixels.iter().filter_map(|art| {
        let (width, height) = size_of(art);
        let zoom = (room.width / width).min(room.height / height);
        (zoom > 0).then_some((*art, zoom, width * height * zoom * zoom))
    });
    let best = fitted.reduce(|plain, fine| if 2 * fine.2 > plain.2 { fine } else { plain });
    best.map(|(art, zoom, _)| (art, zoom))
}

/// A floor or a backdrop, on which a sprite is only a texture.
pub fn is_floor(look: &Look) -> bool {
    look.shape == Shape::Flat && matches!(look.ink, Ink::Surface | Ink::Night)
}

/// A board's piece that is too small for its drawing becomes a tile with its glyph, since the
/// glyph alone would be lost among the cells.
pub fn enlarged(look: &Look, area: Rect) -> Option<Look> {
    let faint = matches!(look.emphasis, Emphasis::Dim | Emphasis::Ghost);
    let lost = look.shape == Shape::Bare && !faint && art_for(look.sprite?, area).is_none();
    lost.then(|| Look { shape: Shape::Tile, emphasis: Emphasis::Strong, ..look.clone() })
}

/// A look on its own, as in a legend or on a button.
pub fn swatch(canvas: &mut Canvas, look: &Look, pixels: Rect) {
    canvas.clipped(pixels, |canvas| {
        canvas.look(look, pixels);
        canvas.label(look, pixels, &Fonts::default());
    });
}

impl Canvas {
    /// All of a look but its label.
    pub(super) fn look(&mut self, look: &Look, area: Rect) {
        let body = body(look.shape, area);
        self.shape(look, body);
        let Some(sprite) = look.sprite else { return };
        let (art, one_pixel) = (art_for(sprite, body), area.width < 2 && area.height < 2);
        // Small drawings differ mostly in colour, so without it their glyphs say more.
        match art.filter(|_| !self.palette.is_mono() || body.height > 4) {
            Some((art, zoom)) => self.art(look, body, art, zoom),
            None if one_pixel && look.shape == Shape::Bare => self.fill(area, self.ink(look.ink)),
            None if one_pixel => {}
            None if is_floor(look) && area.height % 2 == 1 => {}
            None if look.label.is_empty() => {
                self.small_label(look, face(look.shape, body), sprite.glyph);
            }
            None => {}
        }
    }

    /// Whether a drawing must be dark to show. A line or another drawing that passes under its
    /// middle is not enough, or it would flicker as it moved.
    fn is_on_lit_ground(&self, look: &Look, room: Rect) -> bool {
        let visible = self.visible(room);
        let lit = || visible.points().filter(|(x, y)| self.pixel(*x, *y).is_lit()).count() as i32;
        self.pixel(room.x + room.width / 2, room.y + room.height / 2).is_lit()
            && (look.shape != Shape::Bare || 3 * lit() >= 2 * visible.width * visible.height)
    }

    fn art(&mut self, look: &Look, room: Rect, art: Art, zoom: i32) {
        let (width, height) = size_of(art);
        let place = room.centred(width * zoom, height * zoom);
        let faint = matches!(look.emphasis, Emphasis::Dim | Emphasis::Ghost);
        let on_lit = self.palette.is_mono() && self.is_on_lit_ground(look, room);
        for (x, y) in self.visible(place).points() {
            let across = (x - place.x) / zoom;
            let across = if look.mirrored { width - 1 - across } else { across };
            let row = art.get(((y - place.y) / zoom) as usize);
            let letter = row.and_then(|row| row.as_bytes().get(across as usize));
            let paint = match letter.map(|letter| char::from(*letter)) {
                Some('#') if self.palette.is_mono() => {
                    self.ink(if on_lit { Ink::Black } else { Ink::Text })
                }
                Some('#') if look.shape == Shape::Bare => self.ink(look.ink),
                // In its own ink it would vanish into the shape.
                Some('#') => {
                    self.ink(look.ink).mixed(self.palette.text_colour_on(self.ink(look.ink)), 0.7)
                }
                letter => match letter.and_then(Ink::of_pixel) {
                    Some(Ink::Sand) if self.palette.is_mono() => self.ink(Ink::Text),
                    Some(ink) => self.ink(ink),
                    None => continue,
                },
            };
            match (faint, self.palette.has_shades()) {
                (true, true) => self.blend(x, y, paint, 0.35),
                (true, false) if (x + y) % 2 == 0 => {}
                _ => self.set(x, y, paint),
            }
        }
    }
}
