//! Places, the hidden circle, and what the warmth heard so far says about it.

use crate::engine::prelude::*;

pub const COLUMNS: i32 = 45;
pub const ROWS: i32 = 25;
pub const MAX_WARMTH: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub const MIDDLE: Self = Self { x: COLUMNS / 2, y: ROWS / 2 };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS * ROWS).map(|index| Self { x: index % COLUMNS, y: index / COLUMNS })
    }

    pub fn step(self, way: Direction) -> Option<Self> {
        let (right, down) = way.offset();
        let (x, y) = (self.x + right, self.y + down);
        ((0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)).then_some(Self { x, y })
    }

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
    /// Wholly on the beach, and a good walk from `start`.
    pub fn hidden(radius: i32, start: Place, rng: &mut Rng) -> Self {
        loop {
            let (x, y) =
                (rng.between(radius, COLUMNS - 1 - radius), rng.between(radius, ROWS - 1 - radius));
            let centre = Place { x, y };
            if centre.squared_distance(start) >= (radius + 9).pow(2) {
                return Self { centre, radius };
            }
        }
    }

    pub fn contains(self, place: Place) -> bool {
        self.centre.squared_distance(place) <= self.radius.pow(2)
    }

    /// From 0 at the far corner to [`MAX_WARMTH`] inside. It falls with the square root of the
    /// distance, so a step changes it even from afar, and changes it most near the edge.
    pub fn warmth(self, place: Place) -> i32 {
        let hundredths = (10_000 * self.centre.squared_distance(place)).isqrt() - 100 * self.radius;
        MAX_WARMTH - (196 * hundredths.max(0)).isqrt()
    }

    /// The fewest steps from `start` into it.
    pub fn steps_from(self, start: Place) -> i32 {
        let inside = Place::all().filter(|place| self.contains(*place));
        inside.map(|place| start.steps_to(place)).min().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub at: Place,
    pub warmth: i32,
}

/// Every circle that would give these readings.
pub fn fitting_circles(radius: i32, readings: &[Reading]) -> impl Iterator<Item = Circle> {
    Place::all()
        .map(move |centre| Circle { centre, radius })
        .filter(|circle| readings.iter().all(|reading| circle.warmth(reading.at) == reading.warmth))
}
