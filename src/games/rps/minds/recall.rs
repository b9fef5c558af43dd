//! History matching: when did the latest throws last happen, and what came next?

use std::collections::VecDeque;

use crate::games::rps::throw::Round;

/// How many rounds back a mind can look. This keeps the cost of a throw level in a long match.
pub const MEMORY: usize = 1000;

/// Whose throws are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Theirs,
    Mine,
    Both,
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Theirs, Self::Mine, Self::Both];

    pub fn symbol(self, round: Round) -> usize {
        match self {
            Self::Theirs => round.theirs.index(),
            Self::Mine => round.mine.index(),
            Self::Both => 3 * round.mine.index() + round.theirs.index(),
        }
    }

    pub fn symbols(self) -> usize {
        if self == Self::Both { 9 } else { 3 }
    }
}

/// The latest rounds, and how well each earlier moment matches the present.
#[derive(Clone, Debug, Default)]
pub struct Recall {
    /// Newest first.
    rounds: VecDeque<Round>,
    tracks: [Matches; 3],
}

#[derive(Clone, Debug, Default)]
struct Matches {
    /// Newest first.
    symbols: Vec<u8>,
    /// `lengths[age]` symbols before `symbols[age]` equal the latest ones.
    lengths: Vec<u8>,
}

impl Recall {
    pub fn observe(&mut self, round: Round) {
        self.rounds.truncate(MEMORY - 1);
        self.rounds.push_front(round);
        for (track, matches) in Track::ALL.into_iter().zip(&mut self.tracks) {
            let latest = track.symbol(round) as u8;
            for (length, &symbol) in matches.lengths.iter_mut().zip(&matches.symbols) {
                *length = if symbol == latest { length.saturating_add(1) } else { 0 };
            }
            matches.symbols.truncate(MEMORY - 1);
            matches.symbols.insert(0, latest);
            matches.lengths.resize(matches.symbols.len(), 0);
        }
    }

    /// The round played `age` rounds before the latest.
    pub fn back(&self, age: usize) -> Option<Round> {
        self.rounds.get(age).copied()
    }

    /// What followed the longest match within `horizon` rounds; of equals, the most recent.
    pub fn sequel(&self, track: Track, horizon: usize) -> Option<Round> {
        let (lengths, longest) = self.longest(track, horizon)?;
        self.back(memchr::memchr(longest, lengths)?)
    }

    /// What followed each of the longest matches, newest first.
    pub fn sequels(&self, track: Track) -> impl DoubleEndedIterator<Item = Round> {
        let (lengths, longest) = self.longest(track, MEMORY).unwrap_or_default();
        memchr::memchr_iter(longest, lengths).map(|age| self.rounds[age])
    }

    fn longest(&self, track: Track, horizon: usize) -> Option<(&[u8], u8)> {
        let lengths = &self.tracks[track as usize].lengths;
        let lengths = &lengths[..horizon.min(lengths.len())];
        let longest = lengths.iter().fold(0, |longest, &length| length.max(longest));
        (longest > 0).then_some((lengths, longest))
    }
}
