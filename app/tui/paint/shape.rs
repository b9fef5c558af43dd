//! The shapes under sprites and labels, in pixels.

use ihroteka::engine::scene::{Emphasis, Ink, Look, Shape};

use super::canvas::Canvas;
use super::palette::Paint;
use super::pen::Pen;
use super::rect::Rect;

/// The pixels that a shape covers in its area: all but a gap between neighbours.
pub fn body(shape: Shape, area: Rect) -> Rect {
    if matches!(shape, Shape::Flat | Shape::Bare | Shape::Bar) || area.shorter_side() < 4 {
        return area;
    }
    // The gap goes on the side that leaves a row of text nearest the middle.
    let above = i32::from((area.height + 2 * area.y).rem_euclid(4) == 2);
    Rect::new(area.x, area.y + above, area.width - 1, area.height - 1)
}

/// The part of a body that a label is centred on.
pub fn face(shape: Shape, body: Rect) -> Rect {
    let lip = i32::from(shape == Shape::Tile && body.height >= 3 && body.height != 7);
    Rect { height: body.height - lip, ..body }
}

/// How much of a pixel lies inside a rectangle with round corners.
fn coverage(body: Rect, radius: f32, x: i32, y: i32) -> f32 {
    let beyond = |at: i32, start: i32, length: i32| {
        let half = length as f32 / 2.0;
        (((at - start) as f32 + 0.5 - half).abs() - (half - radius)).max(0.0)
    };
    let (across, down) = (beyond(x, body.x, body.width), beyond(y, body.y, body.height));
    if across == 0.0 || down == 0.0 {
        return 1.0;
    }
    // A steep edge stays crisp at this size, where true smoothing would only blur.
    ((radius - across.hypot(down)) * 1.5 + 0.45).clamp(0.0, 1.0)
}

fn radius(shape: Shape, body: Rect) -> f32 {
    let side = body.shorter_side() as f32;
    match shape {
        Shape::Ball | Shape::Hole | Shape::Bar => side / 2.0,
        Shape::Cell | Shape::Tile if side >= 5.0 => (side / 6.0).clamp(1.2, 2.5),
        _ => 0.0,
    }
}

impl Canvas {
    /// Fills a rectangle with round corners, asking for the paint of each pixel.
    pub fn rounded(&mut self, body: Rect, radius: f32, paint: impl Fn(i32, i32) -> Paint) {
        for (x, y) in self.visible(body).points() {
            self.blend(x, y, paint(x, y), coverage(body, radius, x, y));
        }
    }

    pub(super) fn outline(&mut self, shape: Shape, body: Rect, paint: Paint) {
        let (outer, inner) = (radius(shape, body), body.grown(-1, -1));
        for (x, y) in self.visible(body).points() {
            let hollow =
                if inner.contains(x, y) { coverage(inner, outer - 1.0, x, y) } else { 0.0 };
            self.blend(x, y, paint, coverage(body, outer, x, y) - hollow);
        }
    }

    /// An outline in braille dots, which is finer than any in pixels.
    fn fine_outline(&mut self, shape: Shape, body: Rect) {
        let doubled = |it: Rect| Rect::new(2 * it.x, 2 * it.y, 2 * it.width, 2 * it.height);
        let (dots, paint) = (doubled(body), self.ink(Ink::Text));
        let radius = radius(shape, dots);
        let inside = |x, y| dots.contains(x, y) && coverage(dots, radius, x, y) >= 0.5;
        for (x, y) in doubled(self.visible(body)).points().filter(|(x, y)| inside(*x, *y)) {
            if !(inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1)) {
                self.braille_dot(x, y, paint);
            }
        }
    }

    /// Fills with a shading character, which shows as lighter in any number of colours.
    fn stipple(&mut self, body: Rect, paint: Paint) {
        let first = body.y.div_euclid(2);
        let cells = Rect::new(body.x, first, body.width, (body.height / 2).max(1));
        for (x, row) in cells.within(self.bounds()).points() {
            self.put(x, row, '░', Pen::new(paint));
        }
    }

    pub(super) fn shape(&mut self, look: &Look, body: Rect) {
        let under = self.pixel(body.x + body.width / 2, body.y + body.height / 2);
        let mut paint = self.ink(look.ink);
        let plain = look.label.is_empty() && look.sprite.is_none();
        match look.emphasis {
            _ if look.shape == Shape::Bare => return,
            Emphasis::Ghost if body.shorter_side() >= 5 => {
                return self.outline(look.shape, body, under.mixed(paint, 0.7));
            }
            Emphasis::Ghost
                if body.height < 2 || (body.height > 2 && self.palette.has_shades()) =>
            {
                paint = under.mixed(paint, 0.35);
            }
            Emphasis::Ghost => return self.stipple(body, paint),
            Emphasis::Dim if self.palette.has_shades() => paint = under.mixed(paint, 0.35),
            Emphasis::Dim if plain => return self.stipple(body, paint),
            Emphasis::Dim => return,
            _ => {}
        }
        if self.palette.is_mono() {
            return self.mono_shape(look, body, plain);
        }
        match look.shape {
            Shape::Bare | Shape::Flat => self.fill(body, paint),
            Shape::Cell => self.cell(body, paint),
            Shape::Tile => self.tile(body, paint, plain),
            Shape::Ball => self.ball(body, paint, under, plain),
            Shape::Hole => self.hole(body, under, look.ink),
            Shape::Bar => self.bar(body, paint),
        }
    }

    fn cell(&mut self, body: Rect, paint: Paint) {
        // With no room for a gap, cells are told apart as on a chessboard.
        let square = body.x.div_euclid(body.width.max(1)) + body.y.div_euclid(body.height.max(1));
        let paint = if body.height < 3 && square % 2 == 0 { paint.offset(0.045) } else { paint };
        self.rounded(body, radius(Shape::Cell, body), |_, _| paint);
    }

    fn tile(&mut self, body: Rect, paint: Paint, plain: bool) {
        let small = body.height < 3;
        if small && !plain {
            return self.cell(body, paint);
        }
        self.rounded(body, radius(Shape::Tile, body), |x, y| {
            let (first, last) = (y == body.y, y == body.bottom() - 1);
            paint.shaded(match small {
                true if first && !last && x == body.x => 0.22,
                true if last && !first && x == body.right() - 1 => -0.2,
                false if last => -0.25,
                false if plain && body.height == 3 && x == body.right() - 1 => -0.12,
                false if first && body.height >= 9 => 0.18,
                _ => 0.0,
            })
        });
    }

    fn ball(&mut self, area: Rect, paint: Paint, under: Paint, plain: bool) {
        let side = area.shorter_side();
        if side < 3 {
            if plain && area.height == 2 {
                self.write(area.x + (area.width - 1) / 2, area.middle_row(), "●", Pen::new(paint));
            } else {
                self.fill(area, paint);
            }
            return;
        }
        let (body, radius) = (area.centred(side, side), side as f32 / 2.0);
        self.rounded(body, radius, |x, y| {
            let from_light = |at: i32, start: i32| ((at - start) as f32 + 0.5) / radius - 0.65;
            let distance = from_light(x, body.x).hypot(from_light(y, body.y));
            let highlight = if plain { 0.9 } else { 0.4 };
            paint.shaded((0.55 - distance) * if distance < 0.55 { highlight } else { 0.3 })
        });
        if paint.is_like(under) && side >= 5 {
            self.outline(Shape::Ball, body, self.ink(Ink::Grey));
        }
    }

    fn hole(&mut self, area: Rect, under: Paint, ink: Ink) {
        let side = area.shorter_side() - if area.shorter_side() >= 7 { 2 } else { 0 };
        let paint = match ink {
            _ if !self.palette.has_shades() => self.ink(Ink::Surface),
            Ink::Surface | Ink::Wood if under != self.palette.background() => {
                under.shaded(-0.4).mixed(self.ink(Ink::Brown), 0.5)
            }
            ink => self.ink(ink),
        };
        if side < 3 {
            self.write(area.x + (area.width - 1) / 2, area.middle_row(), "○", Pen::new(paint));
            return;
        }
        let body = area.centred(side, side);
        self.rounded(body, side as f32 / 2.0, |_, y| {
            paint.shaded(0.3 * ((y - body.y) as f32 / side as f32 - 0.8))
        });
    }

    fn bar(&mut self, body: Rect, paint: Paint) {
        let lying = body.width >= body.height;
        let radius = if body.shorter_side() >= 3 { radius(Shape::Bar, body) } else { 0.0 };
        self.rounded(body, radius, |x, y| {
            let across = if lying { y - body.y } else { x - body.x };
            paint.shaded(match body.shorter_side() {
                1 => 0.0,
                side if across == side - 1 => -0.2,
                3.. if across == 0 => 0.2,
                _ => 0.0,
            })
        });
    }

    /// Without colour, what is written on gets an outline, and what is not is solid.
    fn mono_shape(&mut self, look: &Look, body: Rect, plain: bool) {
        let (lit, dark) = (self.ink(Ink::Text), self.palette.background());
        let side = body.shorter_side();
        let round = matches!(look.shape, Shape::Ball | Shape::Hole);
        let body = if round && side >= 3 { body.centred(side, side) } else { body };
        let solid = match look.shape {
            Shape::Hole | Shape::Cell if plain => false,
            Shape::Bar => true,
            Shape::Ball => self.ink(look.ink).is_lit() && (plain || side >= 7),
            _ if plain => self.ink(look.ink).is_lit(),
            _ => look.emphasis == Emphasis::Strong,
        };
        let radius = if side >= 3 { radius(look.shape, body) } else { 0.0 };
        self.rounded(body, radius, |_, _| if solid { lit } else { dark });
        match look.shape {
            _ if solid => {}
            Shape::Flat => {}
            Shape::Ball if side >= 7 || (plain && side >= 5) => self.outline(look.shape, body, lit),
            _ if side >= 5 => {
                self.fine_outline(look.shape, body);
            }
            _ if plain => {
                let symbol = if look.shape == Shape::Ball { '○' } else { '·' };
                self.put(body.x + (body.width - 1) / 2, body.middle_row(), symbol, Pen::new(lit));
            }
            _ => {}
        }
    }
}
