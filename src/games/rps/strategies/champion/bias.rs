//! A bias towards one of the three throws, as a point in the plane.
//!
//! The throws are the three cube roots of 1, and a distribution over them is their weighted mean.
//! "One step further round the circle" is then a multiplication, so a single complex weight learns
//! both how far to trust a feature and which way to second-guess it.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::games::rps::throw::Throw;

const SIN_120: f32 = 0.866_025_4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bias {
    pub x: f32,
    pub y: f32,
}

impl Bias {
    pub const NONE: Self = Self { x: 0.0, y: 0.0 };

    /// Added to decaying sums to keep them clear of subnormal numbers, which are very slow.
    pub const EPSILON: Self = Self { x: 1e-9, y: 1e-9 };

    pub fn towards(throw: Throw) -> Self {
        [Self { x: 1.0, y: 0.0 }, Self { x: -0.5, y: SIN_120 }, Self { x: -0.5, y: -SIN_120 }]
            [throw.index()]
    }

    fn mean([rock, paper, scissors]: [f32; 3]) -> Self {
        Self { x: rock - 0.5 * (paper + scissors), y: SIN_120 * (paper - scissors) }
            * (1.0 / (rock + paper + scissors))
    }

    /// The projection on each throw.
    fn projections(self) -> [f32; 3] {
        [self.x, SIN_120 * self.y - 0.5 * self.x, -SIN_120 * self.y - 0.5 * self.x]
    }

    /// What each throw wins on average against this distribution.
    pub fn gains(self) -> [f32; 3] {
        let [rock, paper, scissors] = self.projections();
        [scissors - paper, rock - scissors, paper - rock].map(|gain| gain * (2.0 / 3.0))
    }

    /// The likeliest throw, or the mean of those that tie.
    pub fn likeliest(self) -> Self {
        Self::top(self.projections())
    }

    /// The throw that does best against this, or the mean of those that tie.
    pub fn best_reply(self) -> Self {
        Self::top(self.gains())
    }

    fn top(values: [f32; 3]) -> Self {
        let top = largest(values) - 1e-4;
        Self::mean(values.map(|value| if value >= top { 1.0 } else { 0.0 }))
    }

    /// Scaled down to a length of at most 1, which is a certainty.
    pub fn capped(self) -> Self {
        self * (1.0 / larger(self.norm_squared(), 1.0).sqrt())
    }

    /// The distribution whose log-odds are this bias's projections.
    pub fn softmax(self) -> Self {
        Self::mean(odds(self.projections()))
    }

    /// How much likelier than chance this distribution made `throw`.
    pub fn likelihood(self, throw: Self) -> f32 {
        1.0 + 2.0 * self.dot(throw)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn norm_squared(self) -> f32 {
        self.dot(self)
    }

    /// The complex conjugate: the opposite turn.
    pub fn conjugate(self) -> Self {
        Self { x: self.x, y: -self.y }
    }
}

/// `f32::max` without its care for NaN, which costs time.
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn largest([a, b, c]: [f32; 3]) -> f32 {
    larger(larger(a, b), c)
}

/// Weights with these logarithms, the largest being 1.
pub fn odds(logs: [f32; 3]) -> [f32; 3] {
    logs.map(|log| decay(largest(logs) - log))
}

/// Close to e^-x for x ≥ 0, by arithmetic that every platform rounds alike.
fn decay(x: f32) -> f32 {
    let eighth = x.min(30.0) * 0.125;
    let mut value = 1.0 / (1.0 + eighth * (1.0 + 0.5 * eighth));
    for _ in 0..3 {
        value *= value;
    }
    value
}

impl Add for Bias {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl AddAssign for Bias {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Bias {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Bias {
    type Output = Self;
    fn mul(self, scale: f32) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

impl Mul for Bias {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self { x: self.x * other.x - self.y * other.y, y: self.x * other.y + self.y * other.x }
    }
}
