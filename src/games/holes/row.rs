//! A row of balls with one empty hole, and the ways that they may move.

use crate::engine::prelude::*;
use crate::games::balls::{Ball, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    TwoWay,
    /// Black moves only right, and white only left.
    OneWay,
}

impl Movement {
    /// Both colours together: as many as the search is sure to finish with.
    pub const fn max_balls(self) -> usize {
        match self {
            Self::TwoWay => 24,
            Self::OneWay => 120,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    /// From the left, with the empty hole left out.
    pub balls: Vec<Ball>,
    /// The empty hole, from 0.
    pub empty: usize,
}

impl Row {
    pub fn new(colours: impl IntoIterator<Item = Colour>, empty: usize) -> Self {
        Self { balls: (0..).zip(colours).map(|(id, colour)| Ball { id, colour }).collect(), empty }
    }

    pub fn holes(&self) -> usize {
        self.balls.len() + 1
    }

    pub fn ball_in(&self, hole: usize) -> Option<Ball> {
        self.balls
            .get(hole - usize::from(hole > self.empty))
            .copied()
            .filter(|_| hole != self.empty)
    }

    /// How many pairs of a black and a white ball have yet to pass each other.
    pub fn passes_left(&self) -> usize {
        let (mut blacks, mut pairs) = (0, 0);
        for ball in &self.balls {
            if ball.colour == Colour::Black {
                blacks += 1;
            } else {
                pairs += blacks;
            }
        }
        pairs
    }

    pub fn goal(&self) -> Self {
        let mut balls = self.balls.clone();
        balls.order_by_key(|ball| ball.colour);
        Self { empty: balls.partition_point(|ball| ball.colour == Colour::White), balls }
    }

    pub fn shuffle(&mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.balls);
        self.empty = rng.index(self.holes());
    }

    /// Moves the ball of a hole that is one or two away from the empty one.
    pub fn shift(&mut self, hole: usize) {
        if hole.abs_diff(self.empty) == 2 {
            let left = hole.min(self.empty);
            self.balls.swap(left, left + 1);
        }
        self.empty = hole;
    }
}
