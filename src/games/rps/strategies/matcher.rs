//! History matching: when did the latest throws last happen, and what came next?

use std::collections::VecDeque;

use crate::games::rps::throw::Round;

/// How many rounds back an agent can look. This keeps the cost of a throw constant in a long match.
pub const MEMORY: usize = 1000;

/// Whose throws are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Theirs,
    Mine,
    Both,
}

impl Whose {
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
pub struct HistoryMatcher {
    /// Newest first.
    rounds: VecDeque<Round>,
    sequences: [Matches; 3],
}

#[derive(Clone, Debug, Default)]
struct Matches {
    /// Newest first.
    symbols: Vec<u8>,
    /// `lengths[age]` symbols before `symbols[age]` equal the latest ones.
    lengths: Vec<u8>,
}

impl HistoryMatcher {
    pub fn observe(&mut self, round: Round) {
        self.rounds.truncate(MEMORY - 1);
        self.rounds.push_front(round);
        for (whose, matches) in Whose::ALL.into_iter().zip(&mut self.sequences) {
            let latest = whose.symbol(round) as u8;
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
    pub fn after_match(&self, whose: Whose, horizon: usize) -> Option<Round> {
        let (lengths, longest) = self.longest(whose, horizon)?;
        self.back(memchr::memchr(longest, lengths)?)
    }

    /// What followed each of the longest matches, newest first.
    pub fn after_matches(&self, whose: Whose) -> impl DoubleEndedIterator<Item = Round> {
        let (lengths, longest) = self.longest(whose, MEMORY).unwrap_or_default();
        memchr::memchr_iter(longest, lengths).map(|age| self.rounds[age])
    }

    fn longest(&self, whose: Whose, horizon: usize) -> Option<(&[u8], u8)> {
        let lengths = &self.sequences[whose as usize].lengths;
        let lengths = &lengths[..horizon.min(lengths.len())];
        // A debug build would make a call of each `max`.
        let longest =
            lengths.iter().fold(0, |max, &length| if length > max { length } else { max });
        (longest > 0).then_some((lengths, longest))
    }
}
