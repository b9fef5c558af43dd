//! The features of the history that might predict their next throw.

use std::cmp::Ordering;

use super::bias::Bias;
use super::context::{Context, ContextModel};
use crate::games::rps::strategies::agent::Clue;
use crate::games::rps::strategies::matcher::{HistoryMatcher, MEMORY, Whose};
use crate::games::rps::throw::{Round, Throw};

/// What is left of a context model's counts after a visit.
const SLOW_DECAY: f32 = 0.9995;
const FAST_DECAY: f32 = 0.77;

/// One prediction of their next throw. Its weight, and how far to rotate it, are learned.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub bias: Bias,
    pub clue: Clue,
    /// How plausible it is before any evidence: simple habits come first.
    pub prior: f32,
    /// How far to believe it before any evidence.
    pub initial_weight: f32,
}

impl Feature {
    fn new(bias: Bias, clue: Clue, prior: f32) -> Self {
        Self { bias, clue, prior, initial_weight: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct FeatureSource {
    matcher: HistoryMatcher,
    models: Vec<ContextModel>,
}

impl Default for FeatureSource {
    fn default() -> Self {
        let mut models = Vec::new();
        let mut add = |context, keep| models.push(ContextModel::new(context, keep));
        for keep in [SLOW_DECAY, 0.98, 0.93, FAST_DECAY] {
            add(Context::Run(Whose::Theirs, 0), keep);
        }
        for whose in Whose::ALL {
            let (deepest, first_shape) = if whose == Whose::Both { (3, 1) } else { (4, 2) };
            (1..=deepest).for_each(|order| add(Context::Run(whose, order), SLOW_DECAY));
            (1..=2).for_each(|order| add(Context::Run(whose, order), FAST_DECAY));
            (first_shape..=3).for_each(|order| add(Context::Shape(whose, order), SLOW_DECAY));
        }
        add(Context::Shape(Whose::Both, 1), FAST_DECAY);
        (2..=10).for_each(|period| add(Context::Period(period), 0.99));
        Self { matcher: HistoryMatcher::default(), models }
    }
}

impl FeatureSource {
    pub fn observe(&mut self, round: Round) {
        self.matcher.observe(round);
        for model in &mut self.models {
            model.observe(round, &self.matcher);
        }
    }

    /// Always the same features in the same order.
    pub fn list(&self, features: &mut Vec<Feature>) {
        features.clear();
        self.habits(features);
        self.recent_throws(features);
        self.counts(features);
        self.matches(features);
    }

    /// What people do: favour rock, keep a throw that won and drop one that lost (Wang, Xu and
    /// Zhou 2014), repeat less often than chance would, or follow some other rule for each result.
    fn habits(&self, features: &mut Vec<Feature>) {
        let after = |result| {
            biases(self.matcher.back(0).filter(|round| round.flipped().result() == result)).0
        };
        let [won, tied, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(after);
        features.push(Feature {
            initial_weight: 0.05,
            ..Feature::new(Bias::towards(Throw::Rock), Clue::Favourite, 40.0)
        });
        features.push(Feature {
            initial_weight: 0.15,
            ..Feature::new(won - lost * 0.5, Clue::Reaction, 30.0)
        });
        features.push(Feature {
            initial_weight: 0.15,
            ..Feature::new(won - (lost + tied) * 0.5, Clue::Reaction, 20.0)
        });
        features.push(Feature {
            initial_weight: 0.1,
            ..Feature::new((won + tied + lost) * -0.5, Clue::Sequence, 20.0)
        });
        features.extend([won, tied, lost].map(|bias| Feature::new(bias, Clue::Reaction, 5.0)));
    }

    /// The latest throws themselves, and every sum and difference of the last two.
    fn recent_throws(&self, features: &mut Vec<Feature>) {
        for age in 0..10 {
            let (theirs, mine) = biases(self.matcher.back(age));
            let prior = 40.0 / ((age + 1) * (age + 1)) as f32;
            features.extend([
                Feature::new(theirs, Clue::Sequence, prior),
                Feature::new(mine, Clue::Answer, prior),
            ]);
        }
        let (theirs, mine) = biases(self.matcher.back(0));
        let (sum, difference) = (theirs * mine, theirs * mine.conjugate());
        let rules = [
            sum,
            difference,
            sum.conjugate(),
            difference.conjugate(),
            theirs.conjugate(),
            mine.conjugate(),
        ];
        features.extend(rules.map(|bias| Feature::new(bias, Clue::Reaction, 1.0)));
    }

    /// What they threw in this context, and what we did, in case they are counting too.
    fn counts(&self, features: &mut Vec<Feature>) {
        for model in &self.models {
            let (theirs, mine) = model.expected();
            let (clue, prior) = match model.context {
                Context::Run(_, 0) => (Clue::Favourite, 2.0),
                Context::Run(whose, order) | Context::Shape(whose, order) => {
                    (Clue::from(whose), 2.0 / order as f32)
                }
                Context::Period(_) => (Clue::Rhythm, 0.3),
            };
            features.push(Feature::new(theirs, clue, prior));
            if matches!(model.context, Context::Run(..)) {
                let views = [mine, mine.likeliest(), mine.best_reply()];
                features
                    .extend(views.map(|bias| Feature::new(bias, Clue::SecondGuess, prior * 0.3)));
            }
        }
    }

    /// What followed the longest earlier runs like the present one.
    fn matches(&self, features: &mut Vec<Feature>) {
        for whose in Whose::ALL {
            let votes = self.matcher.after_matches(whose).take(16).map(|round| biases(Some(round)));
            let (theirs, mine) =
                votes.fold(biases(None), |sum, vote| (sum.0 + vote.0, sum.1 + vote.1));
            let majority = (theirs.likeliest(), mine.likeliest());
            let oldest = biases(self.matcher.after_matches(whose).next_back());
            let newest =
                [MEMORY, 100, 20].map(|horizon| biases(self.matcher.after_match(whose, horizon)));
            for (theirs, mine) in [majority, oldest].into_iter().chain(newest) {
                features.extend([
                    Feature::new(theirs, Clue::from(whose), 0.5),
                    Feature::new(mine, Clue::SecondGuess, 0.5),
                ]);
            }
        }
    }
}

/// Their throw and ours.
fn biases(round: Option<Round>) -> (Bias, Bias) {
    round.map_or((Bias::NONE, Bias::NONE), |round| {
        (Bias::towards(round.theirs), Bias::towards(round.mine))
    })
}
