//! Places, the hidden circle, and what the warmth heard so far says about it.

use crate::engine::prelude::*;

pub const MAX_WARMTH: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub centre: Place,
    pub radius: i32,
}

impl Circle {
    pub fn contains(self, place: Place) -> bool {
        self.centre.squared_distance(place) <= self.radius.pow(2)
    }

    /// From 0 at the far corner to [`MAX_WARMTH`] inside. It falls with the square root of the
    /// distance, so a step changes it even from afar, and changes it most near the edge.
    pub fn warmth(self, place: Place) -> i32 {
        let hundredths = (10_000 * self.centre.squared_distance(place)).isqrt() - 100 * self.radius;
        MAX_WARMTH - (196 * hundredths.max(0)).isqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub at: Place,
    pub warmth: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beach {
    pub columns: i32,
    pub rows: i32,
}

impl Beach {
    pub const WIDE: Self = Self { columns: 45, rows: 25 };
    /// For an upright phone. A circle is hidden about as far away on it.
    pub const TALL: Self = Self { columns: 31, rows: 39 };

    pub fn middle(self) -> Place {
        Place { x: self.columns / 2, y: self.rows / 2 }
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        let Self { columns, rows } = self;
        (0..columns * rows).map(move |index| Place { x: index % columns, y: index / columns })
    }

    pub fn step(self, from: Place, way: Direction) -> Option<Place> {
        let (right, down) = way.offset();
        let (x, y) = (from.x + right, from.y + down);
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y)).then_some(Place { x, y })
    }

    /// A circle wholly on the beach, and a good walk from `start`.
    pub fn hide_circle(self, radius: i32, start: Place, rng: &mut Rng) -> Circle {
        loop {
            let x = rng.between(radius, self.columns - 1 - radius);
            let centre = Place { x, y: rng.between(radius, self.rows - 1 - radius) };
            if centre.squared_distance(start) >= (radius + 9).pow(2) {
                return Circle { centre, radius };
            }
        }
    }

    /// The fewest steps from `start` into `circle`.
    pub fn steps_into(self, circle: Circle, start: Place) -> i32 {
        let inside = self.places().filter(|place| circle.contains(*place));
        inside.map(|place| start.steps_to(place)).min().unwrap_or(0)
    }

    /// Every circle that would give these readings.
    pub fn fitting_circles(
        self,
        radius: i32,
        readings: &[Reading],
    ) -> impl Iterator<Item = Circle> {
        let fits = |circle: &Circle| readings.iter().all(|it| circle.warmth(it.at) == it.warmth);
        self.places().map(move |centre| Circle { centre, radius }).filter(fits)
    }
}
