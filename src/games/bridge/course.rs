//! One ball's bridge and weather. Distances are hundredths of the stage's units.

use std::iter;

use crate::engine::prelude::*;

pub const WIDTH: i32 = 5400;
pub const UNIT: i32 = 100;
/// The ends of the ball's row.
pub const TRACK: (i32, i32) = (150, WIDTH - 150);
/// How far from a pier the ball's centre must be. It is less than the radius, so a graze passes.
const CLEARANCE: i32 = 100;
/// In whole units.
pub const ARCH_WIDTHS: std::ops::RangeInclusive<i32> = 4..=13;
pub const MAX_WIND: i32 = 350;

/// The widths of the arches in each quarter of a game, in whole units.
const SPANS: [[i32; 4]; 4] = [[13, 10, 8, 6], [12, 9, 7, 5], [10, 8, 6, 5], [9, 7, 5, 4]];
/// The outer piers are wide enough for every arch to be reached in any wind.
const OUTER_PIER: i32 = 4;
const INNER_PIER: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arch {
    pub left: i32,
    pub right: i32,
}

impl Arch {
    pub fn middle(self) -> i32 {
        self.left.midpoint(self.right)
    }

    /// The length of the ball's row from which it passes.
    pub fn opening(self) -> i32 {
        self.right - self.left - 2 * CLEARANCE
    }

    pub fn points(self) -> i32 {
        let width = (self.right - self.left) / UNIT;
        [100, 70, 50, 40, 30, 25, 20, 15, 10, 10][(width - ARCH_WIDTHS.start()) as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    /// From left to right.
    pub arches: Vec<Arch>,
    /// How far to the right a rolling ball is blown.
    pub wind: i32,
}

impl Course {
    /// `stage` runs from 0 for the first ball to 9 for the last.
    pub fn new(stage: i32, windy: bool, rng: &mut Rng) -> Self {
        let mut spans = SPANS[(stage * 4 / 10) as usize];
        rng.shuffle(&mut spans);
        let mut piers = [OUTER_PIER, INNER_PIER, INNER_PIER, INNER_PIER, OUTER_PIER];
        for _ in spans.iter().chain(&piers).sum::<i32>()..WIDTH / UNIT {
            piers[rng.index(piers.len())] += 1;
        }
        let mut right = 0;
        let place = |(span, pier): (i32, i32)| {
            let left = right + pier * UNIT;
            right = left + span * UNIT;
            Arch { left, right }
        };
        let arches = spans.into_iter().zip(piers).map(place).collect();
        let strength = if windy && stage >= 5 { MAX_WIND - 50 * (9 - stage) } else { 0 };
        Self { arches, wind: if rng.chance(1, 2) { strength } else { -strength } }
    }

    /// The arch that a ball rolled from `x` goes through.
    pub fn arch_from(&self, x: i32) -> Option<Arch> {
        let admits = |arch: &Arch| {
            (arch.left + CLEARANCE..=arch.right - CLEARANCE).contains(&(x + self.wind))
        };
        self.arches.iter().copied().find(admits)
    }

    pub fn points_from(&self, x: i32) -> i32 {
        self.arch_from(x).map_or(0, Arch::points)
    }

    pub fn max_points(&self) -> i32 {
        self.arches.iter().map(|arch| arch.points()).max().unwrap_or(0)
    }
}

/// The ball as it runs to and fro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub x: i32,
    /// Distance per tick, positive to the right. Never 0.
    pub speed: i32,
}

impl Ball {
    /// The ball at each tick of a run there and back.
    pub fn lap(self) -> impl Iterator<Item = Self> {
        let run = iter::successors(Some(self), |ball| Some(ball.advanced()));
        run.take((2 * WIDTH / self.speed.abs()) as usize)
    }

    pub fn advanced(self) -> Self {
        let x = self.x + self.speed;
        let edge = x.clamp(TRACK.0, TRACK.1);
        Self { x: 2 * edge - x, speed: if edge == x { self.speed } else { -self.speed } }
    }
}
