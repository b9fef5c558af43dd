//! What is known before a race on a varied track: its ground, and what each horse is good at.

use crate::engine::prelude::*;

pub const GROUNDS: [&str; 3] = ["flat", "hill", "mud"];
/// The track has this many, all of one length.
pub const STRETCHES: usize = 5;
pub const MAX_STRENGTH: i32 = 5;
/// A horse of this strength runs as on an even track. It is each horse's mean, so none is simply
/// the strongest.
const USUAL_STRENGTH: i32 = 3;
const SPEED_PER_STRENGTH: i32 = 2;
/// The most that a strength adds to a speed or takes from it.
pub const MAX_BONUS: i32 = SPEED_PER_STRENGTH * (MAX_STRENGTH - USUAL_STRENGTH);
/// The favourite's total leads by at least this much.
const CLEAR_LEAD: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The ground of each stretch, from the start.
    pub track: [usize; STRETCHES],
    /// By lane, and then by ground.
    pub strengths: [[i32; 3]; 3],
}

impl Card {
    /// Every ground comes up, no two horses are alike, and one suits the track clearly best.
    pub fn draw(rng: &mut Rng) -> Self {
        loop {
            let mut track = [0, 1, 2, rng.index(3), rng.index(3)];
            rng.shuffle(&mut track);
            let strengths = [(); 3].map(|()| {
                let mut strengths = [[1, 3, 5], [2, 3, 4], [1, 4, 4], [2, 2, 5]][rng.index(4)];
                rng.shuffle(&mut strengths);
                strengths
            });
            let card = Self { track, strengths };
            let [first, second, third] = card.ranking();
            if card.total(first) >= card.total(second) + CLEAR_LEAD
                && card.total(second) > card.total(third)
            {
                return card;
            }
        }
    }

    /// A horse's strength on each stretch.
    pub fn along_track(&self, lane: usize) -> [i32; STRETCHES] {
        self.track.map(|ground| self.strengths[lane][ground])
    }

    pub fn total(&self, lane: usize) -> i32 {
        self.along_track(lane).iter().sum()
    }

    /// The lanes, with the highest total first.
    pub fn ranking(&self) -> [usize; 3] {
        let mut lanes = [0, 1, 2];
        lanes.order_by_key(|lane| -self.total(*lane));
        lanes
    }

    /// What a horse's strength adds to its speed on a stretch.
    pub fn bonus(&self, lane: usize, stretch: usize) -> i32 {
        SPEED_PER_STRENGTH * (self.along_track(lane)[stretch] - USUAL_STRENGTH)
    }
}
