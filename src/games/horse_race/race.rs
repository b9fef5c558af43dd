//! One race, from start to finish. Distances are hundredths of the stage's units.

use std::cmp::Reverse;

use super::card::{Card, STRETCHES};
use crate::engine::facts::Seed;
use crate::engine::order::Sorting;

pub const LENGTH: i32 = 30_000;
/// Every horse's speed is drawn anew after this many ticks.
pub const STAGE_TICKS: i32 = 60;
pub const MIN_SPEED: i32 = 36;
pub const MAX_SPEED: i32 = 48;
/// A lead of less than this at the line calls for the photograph. About one race in six has one.
const PHOTO_MARGIN: i32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Race {
    pub tick: i32,
    /// How far each nose has come.
    pub noses: [i32; 3],
    /// As they were drawn, whatever the ground.
    pub speeds: [i32; 3],
    /// An even track has none.
    pub card: Option<Card>,
}

/// The moment at which the first nose touched the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Lanes, the winner first.
    pub order: [usize; 3],
    /// How far from the line each lane's horse was.
    pub behind: [i32; 3],
}

impl Finish {
    pub fn is_close(&self) -> bool {
        self.behind[self.order[1]] < PHOTO_MARGIN
    }

    /// From 0.
    pub fn place_of(&self, lane: usize) -> usize {
        self.order.iter().position(|other| *other == lane).unwrap_or_default()
    }
}

impl Race {
    /// The stretch of a varied track that a horse is on.
    pub fn stretch(&self, lane: usize) -> usize {
        ((self.noses[lane] / (LENGTH / STRETCHES as i32)) as usize).min(STRETCHES - 1)
    }

    /// A horse's speed on the ground where it is.
    pub fn pace(&self, lane: usize) -> i32 {
        self.speeds[lane] + self.card.map_or(0, |card| card.bonus(lane, self.stretch(lane)))
    }

    /// Gives the horses the speeds of the stage that they are in, in race `number`.
    pub fn draw_speeds(&mut self, seed: Seed, number: i32) {
        let mut rng = seed.rng(number * 100 + 1 + self.tick / STAGE_TICKS);
        self.speeds = [(); 3].map(|()| rng.between(MIN_SPEED, MAX_SPEED));
    }

    pub fn advance(&mut self, seed: Seed, number: i32) -> Option<Finish> {
        if self.tick % STAGE_TICKS == 0 {
            self.draw_speeds(seed, number);
        }
        self.tick += 1;
        for lane in 0..3 {
            self.noses[lane] += self.pace(lane);
        }
        (self.noses[self.leader()] >= LENGTH).then(|| self.finish(seed, number))
    }

    pub fn leader(&self) -> usize {
        let [first, second, third] = self.noses;
        if first >= second.max(third) { 0 } else { 1 + usize::from(third > second) }
    }

    /// Works back within the last tick, in exact fractions. A dead heat is settled at random, so
    /// that it does not always go to the same lane.
    fn finish(&self, seed: Seed, number: i32) -> Finish {
        let mut order = [0, 1, 2];
        seed.rng(number * 100).shuffle(&mut order);
        let past = self.noses.map(|nose| nose - LENGTH);
        let paces = [0, 1, 2].map(|lane| self.pace(lane));
        let earlier = |best: usize, lane: usize| {
            if past[lane] * paces[best] > past[best] * paces[lane] { lane } else { best }
        };
        let winner = order.into_iter().fold(order[0], earlier);
        let scale = paces[winner];
        let then = [0, 1, 2].map(|lane| past[lane] * scale - past[winner] * paces[lane]);
        order.order_by_key(|lane| Reverse(then[*lane]));
        Finish { order, behind: then.map(|scaled| (scale - 1 - scaled) / scale) }
    }
}
