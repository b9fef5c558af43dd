//! The row as a track that bends to fill its room: a horseshoe on an upright phone, a rainbow on a
//! wide screen. Its left end is always on the left. Holes are one unit apart.

use std::f32::consts::FRAC_PI_2;

use crate::engine::view_prelude::*;
use crate::games::balls::Colour;
use crate::games::balls::view::{number, scenery};

/// From the middle of the track to the field's edge, with room for the numbers.
const MARGIN: f32 = 0.9;
const HOLE: f32 = 0.86;

pub struct Arch {
    holes: usize,
    radius: f32,
    /// The middle of the row.
    top: Point,
    size: (f32, f32),
}

impl Arch {
    /// The arch with the largest holes in a room of this shape.
    pub fn fitted(holes: usize, shape: f32) -> Self {
        let bent = |tenths: u8| {
            let radius = f32::from(tenths) / 10.0;
            let end = Self { holes, radius, top: Point::default(), size: (0.0, 0.0) }.at(0.0, 0.0);
            let height = (end.y + 2.0 * MARGIN).max(2.0 * (MARGIN - end.x) / shape);
            let top = Point::new(height * shape / 2.0, (height - end.y) / 2.0);
            Self { holes, radius, top, size: (height * shape, height) }
        };
        let larger = |best: Self, next: Self| if next.size.1 < best.size.1 { next } else { best };
        (11..60).map(bent).fold(bent(10), larger)
    }

    /// The way from left to right at a place, in radians clockwise.
    pub fn heading(&self, place: f32) -> f32 {
        (self.beyond_middle(place) / self.radius).clamp(-FRAC_PI_2, FRAC_PI_2)
    }

    fn beyond_middle(&self, place: f32) -> f32 {
        place - (self.holes - 1) as f32 / 2.0
    }

    /// The point so far `outside` the track at a place.
    fn at(&self, place: f32, outside: f32) -> Point {
        let heading = self.heading(place);
        let (sin, cos) = heading.sin_cos();
        let leg = self.beyond_middle(place).abs() - self.radius * heading.abs();
        let reach = self.radius + outside;
        Point::new(self.top.x + reach * sin, self.top.y + self.radius - reach * cos + leg)
    }

    pub fn area_of(&self, hole: usize) -> Area {
        Area::around(self.at(hole as f32, 0.0), HOLE, HOLE)
    }

    fn band(&self, first: usize, last: usize, ink: Ink, width: f32) -> Line {
        let points = (6 * first..=6 * last).map(|sixth| self.at(sixth as f32 / 6.0, 0.0));
        // A line of one point would not be drawn.
        Line::new(points.chain([self.at(last as f32, 0.0)]).collect(), ink, width)
    }

    /// The empty track. On each side of the hole `middle`, it has the colour that belongs there.
    pub fn field(&self, middle: usize, backdrop: Ink, surface: Surface) -> Field {
        let mut field = Field::new(self.size.0, self.size.1, Some(backdrop));
        let last = self.holes - 1;
        let mut edge = self.band(0, last, Ink::Brown, 1.18);
        for point in &mut edge.points {
            point.y += 0.07;
        }
        field.lines = vec![edge, self.band(0, last, Ink::Wood, 1.18)];
        if middle > 0 {
            field.lines.push(self.band(0, middle - 1, Colour::White.ink(), 1.04));
        }
        if middle < last {
            field.lines.push(self.band(middle + 1, last, Colour::Black.ink(), 1.04));
        }
        let size = surface.units(14.0, self.size);
        let parts = (0..self.holes).flat_map(|hole| {
            [
                Piece::part(self.area_of(hole), Look::new(Shape::Hole, Ink::Wood)),
                number(hole + 1, self.at(hole as f32, 0.75), size, Ink::Text),
            ]
        });
        field.pieces.push(scenery(&field, parts.collect()));
        field
    }
}
