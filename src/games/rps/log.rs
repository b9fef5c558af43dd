//! The rounds of a match, cheap to copy however long it is.

use std::mem;
use std::sync::Arc;

use super::throw::Round;
use crate::engine::seat::Seat;

const PAGE_SIZE: usize = 1024;

/// The engine copies a state for each reply, so full pages are shared and only the last is copied.
#[derive(Clone, Debug, Default)]
pub struct Log {
    full: Arc<Vec<Arc<[Round]>>>,
    open: Vec<Round>,
}

impl Log {
    /// `round` is seen from the first seat.
    pub fn push(&mut self, round: Round) {
        self.open.push(round);
        if self.open.len() == PAGE_SIZE {
            Arc::make_mut(&mut self.full).push(mem::take(&mut self.open).into());
        }
    }

    pub fn len(&self) -> usize {
        self.full.len() * PAGE_SIZE + self.open.len()
    }

    /// The rounds from number `start` on, as `seat` saw them.
    pub fn since(&self, start: usize, seat: Seat) -> impl Iterator<Item = Round> {
        (start..self.len()).map(move |index| {
            let page = self.full.get(index / PAGE_SIZE).map_or(&self.open[..], |page| page);
            let round = page[index % PAGE_SIZE];
            if seat == Seat::First { round } else { round.flipped() }
        })
    }

    /// At most `count` rounds, oldest first.
    pub fn latest(&self, count: usize, seat: Seat) -> impl Iterator<Item = Round> {
        self.since(self.len().saturating_sub(count), seat)
    }
}
