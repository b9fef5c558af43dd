//! A figure's patch of sky, as it is seen from the ground: north up, east on the left.

use super::sky::{Figure, SKY, Star};
use crate::engine::view_prelude::*;

/// The sky of a terminal, and of a printed page.
pub const WIDTH: f32 = 54.0;
pub const HEIGHT: f32 = 36.0;
const MARGIN: f32 = 3.0;

type Vector = [f32; 3];

fn direction(star: Star) -> Vector {
    let [(east, along), (up, level)] = [star.right_ascension, star.declination]
        .map(|angle| (angle as f32 / 100.0).to_radians().sin_cos());
    [level * along, level * east, up]
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn unit(vector: Vector) -> Vector {
    vector.map(|part| part / dot(vector, vector).sqrt())
}

/// A stereographic projection, which keeps shapes, about the figure's own centre. Working with
/// directions, not angles, leaves no seam at 0h or 12h and no trouble at the poles.
pub struct Chart {
    centre: Vector,
    west: Vector,
    south: Vector,
    middle: Point,
    scale: f32,
    room: Area,
}

impl Chart {
    /// The figure, turned by `degrees`, takes up `share` of a room of this width and height.
    pub fn of(figure: &Figure, degrees: f32, share: f32, field: (f32, f32)) -> Self {
        Self::around(&figure.stars, degrees, share, field)
    }

    /// The same for any stars.
    pub fn around(stars: &[Star], degrees: f32, share: f32, field: (f32, f32)) -> Self {
        let room = Area::new(0.0, 0.0, field.0, field.1);
        let sum = stars
            .iter()
            .map(|star| direction(*star))
            .fold([0.0; 3], |a, b| [0, 1, 2].map(|axis| a[axis] + b[axis]));
        let centre = unit(sum);
        let level_west = unit(cross(centre, [0.0, 0.0, 1.0]));
        let level_south = cross(centre, level_west);
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let west = [0, 1, 2].map(|axis| level_west[axis] * cosine + level_south[axis] * sine);
        let mut chart = Self {
            centre,
            west,
            south: cross(centre, west),
            middle: Point::default(),
            scale: 1.0,
            room,
        };

        let places: Vec<Point> =
            stars.iter().map(|star| chart.on_plane(direction(*star))).collect();
        let span = |part: fn(&Point) -> f32| {
            let (low, high) = places
                .iter()
                .map(part)
                .fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)));
            (low.midpoint(high), high - low)
        };
        let ((x, width), (y, height)) = (span(|place| place.x), span(|place| place.y));
        chart.middle = Point::new(x, y);
        chart.scale = share
            * ((room.width - 2.0 * MARGIN) / width).min((room.height - 2.0 * MARGIN) / height);
        chart
    }

    fn on_plane(&self, towards: Vector) -> Point {
        let nearness = 1.0 + dot(towards, self.centre);
        Point::new(dot(towards, self.west) / nearness, dot(towards, self.south) / nearness)
    }

    pub fn place(&self, star: Star) -> Point {
        let at = self.on_plane(direction(star));
        Point::new(
            self.room.width / 2.0 + (at.x - self.middle.x) * self.scale,
            self.room.height / 2.0 + (at.y - self.middle.y) * self.scale,
        )
    }

    pub fn star(&self, star: Star) -> Dot {
        let ink = match star.colour {
            ..=-1 => Ink::Cyan,
            0..=5 => Ink::White,
            6..=10 => Ink::Yellow,
            11..=14 => Ink::Orange,
            _ => Ink::Red,
        };
        Dot {
            at: self.place(star),
            radius: (0.2 + (55 - star.magnitude) as f32 * 0.016).max(0.2),
            ink,
        }
    }

    /// The other stars that fall in the room.
    pub fn neighbours(&self, figure: &Figure) -> impl Iterator<Item = Dot> {
        let others = SKY.stars.iter().filter(|star| !figure.stars.contains(star));
        others.map(|star| self.star(*star)).filter(|dot| self.room.contains(dot.at))
    }

    pub fn lines(&self, figure: &Figure, ink: Ink) -> impl Iterator<Item = Line> {
        figure.lines.iter().map(move |line| {
            Line::new(line.iter().map(|star| self.place(*star)).collect(), ink, 0.16)
        })
    }
}
