//! Iocaine Powder, after Dan Egnor's description of his winner of the 1999 `RoShamBo` competition.
//!
//! Predictors guess a throw by frequency or by history matching. Each is applied to both players,
//! since the other side may be predicting us, and each guess can be answered in three ways, since
//! they may be a step or two ahead. A meta-predictor for each horizon picks the variant that would
//! have done best over it, and the meta-predictor with the best record makes the throw.

use std::collections::VecDeque;

use super::agent::{Clue, Guess, Guesser};
use super::matcher::{HistoryMatcher, MEMORY, Whose};
use crate::engine::order::Sorting;
use crate::games::rps::throw::{Round, Throw};

const HORIZONS: [usize; 6] = [MEMORY, 100, 10, 5, 2, 1];

#[derive(Clone, Debug, Default)]
pub struct Iocaine {
    matcher: HistoryMatcher,
    /// How often they and we made each throw.
    counts: [Tally; 2],
    predictors: Vec<Predictor>,
    meta_predictors: [Predictor; HORIZONS.len()],
}

/// How often each of three things happened within each horizon.
#[derive(Clone, Debug, Default)]
struct Tally {
    events: VecDeque<Option<Throw>>,
    counts: [[i32; 3]; HORIZONS.len()],
}

impl Tally {
    fn add(&mut self, event: Option<Throw>) {
        self.events.push_front(event);
        for (counts, horizon) in self.counts.iter_mut().zip(HORIZONS) {
            if let Some(new) = event {
                counts[new.index()] += 1;
            }
            if let Some(Some(old)) = self.events.get(horizon) {
                counts[old.index()] -= 1;
            }
        }
        self.events.truncate(MEMORY);
    }

    /// How far the commonest is ahead of the next.
    fn lead(&self, horizon: usize) -> i32 {
        let mut counts = self.counts[horizon];
        counts.order();
        counts[2] - counts[1]
    }

    fn commonest(&self, horizon: usize) -> Option<Throw> {
        let counts = self.counts[horizon];
        Throw::ALL
            .into_iter()
            .filter(|throw| counts[throw.index()] > 0)
            .max_by_key(|throw| counts[throw.index()])
    }
}

#[derive(Clone, Debug, Default)]
struct Predictor {
    guess: Option<Guess>,
    /// Their throws, as seen from a guess of rock.
    record: Tally,
}

impl Predictor {
    fn score(&mut self, theirs: Throw) {
        self.record.add(self.guess.map(|guess| Throw::ALL[theirs.steps_from(guess.throw)]));
    }

    /// The best way to answer the guess, with what that way has won within the horizon.
    fn best_answer(&self, horizon: usize) -> Option<(i32, Guess)> {
        let guess = self.guess?;
        let counts = self.record.counts[horizon];
        let gain = |steps: usize| counts[(steps + 2) % 3] - counts[(steps + 1) % 3];
        let steps = (0..3).max_by_key(|&steps| gain(steps))?;
        Some((gain(steps), Guess { throw: guess.throw.turned(steps), ..guess }))
    }
}

/// The answer that has won most, the first of equals; none if nothing has beaten chance.
fn leader(predictors: &[Predictor], horizon: usize) -> Option<Guess> {
    let answers = predictors.iter().filter_map(|predictor| predictor.best_answer(horizon));
    answers
        .rev()
        .max_by_key(|&(gain, _)| gain)
        .filter(|&(gain, _)| gain > 0)
        .map(|(_, guess)| guess)
}

impl Iocaine {
    fn guesses(&self) -> Vec<Option<Guess>> {
        let mut guesses = Vec::with_capacity(8 * HORIZONS.len());
        let mut add =
            |throw: Option<Throw>, clue| guesses.push(throw.map(|throw| Guess { throw, clue }));
        for (index, horizon) in HORIZONS.into_iter().enumerate() {
            for whose in [Whose::Both, Whose::Theirs, Whose::Mine] {
                let after_match = self.matcher.after_match(whose, horizon);
                add(after_match.map(|round| round.theirs), Clue::from(whose));
                add(after_match.map(|round| round.mine), Clue::SecondGuess);
            }
            // A throw that is commonest by one only says what came lately, not what is favoured.
            let [theirs, mine] = [0, 1].map(|side| self.counts[side].lead(index) > 1);
            let theirs = if theirs { Clue::Favourite } else { Clue::Sequence };
            let mine = if mine { Clue::SecondGuess } else { Clue::Answer };
            add(self.counts[0].commonest(index), theirs);
            add(self.counts[1].commonest(index), mine);
        }
        guesses
    }
}

impl Guesser for Iocaine {
    fn learn(&mut self, round: Round) {
        for predictor in self.predictors.iter_mut().chain(&mut self.meta_predictors) {
            predictor.score(round.theirs);
        }
        self.matcher.observe(round);
        self.counts[0].add(Some(round.theirs));
        self.counts[1].add(Some(round.mine));

        let guesses = self.guesses();
        self.predictors.resize_with(guesses.len(), Predictor::default);
        for (predictor, guess) in self.predictors.iter_mut().zip(guesses) {
            predictor.guess = guess;
        }
        for (horizon, meta_predictor) in self.meta_predictors.iter_mut().enumerate() {
            meta_predictor.guess = leader(&self.predictors, horizon);
        }
    }

    fn answer(&self) -> Option<Guess> {
        leader(&self.meta_predictors, 0)
    }
}
