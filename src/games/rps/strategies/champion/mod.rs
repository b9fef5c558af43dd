//! The champion: a general learner in three layers.
//!
//! 1. [`features`]: some 160 simple predictions, from habits, context models and matching.
//! 2. [`learners`]: selectors and regressions, with short and long memories, forecast from them.
//! 3. A last regression and a Bayesian blend weigh those forecasts against each other and chance.
//!
//! The constants were chosen by coordinate search on the likelihood and payoff of recorded matches
//! against the `RoShamBo` bots and simulated players with noisy habits.

mod bias;
mod context;
mod features;
mod learners;

use self::bias::{Bias, odds};
use self::features::{Feature, FeatureSource};
use self::learners::{Blend, LearningRate, Memory, Regression, Selector};
use super::agent::{Agent, Clue};
use crate::engine::rng::Rng;
use crate::games::rps::throw::{Round, Throw};

const MEMORIES: [Memory; 4] = [
    Memory { keep: 0.9995, caution: 3.0, share: 0.0005 },
    Memory { keep: 0.995, caution: 4.0, share: 0.002 },
    Memory { keep: 0.95, caution: 2.0, share: 0.002 },
    Memory { keep: 0.6, caution: 2.0, share: 0.004 },
];
const RATES: [LearningRate; 2] = [
    LearningRate { keep: 0.9998, step: 0.00035, growth: 0.06 },
    LearningRate { keep: 0.84, step: 0.001, growth: 0.2 },
];
const STACK_RATE: LearningRate = LearningRate { keep: 0.9997, step: 0.2, growth: 0.0 };
const LEARNERS: usize = MEMORIES.len() + RATES.len();

/// The log-odds of playing a throw, for each unit of its expected gain.
const GREEDINESS: f32 = 30.0;
/// The limit, either way, on the running total of the forecasts' wins less losses.
const MAX_CREDIT: f32 = 20.0;
/// A throw expected to gain less than this is put down to chance.
const MIN_INFORMED_GAIN: f32 = 0.03;

#[derive(Clone, Debug)]
pub struct Champion {
    source: FeatureSource,
    features: Vec<Feature>,
    biases: Vec<Bias>,
    selectors: [Selector; MEMORIES.len()],
    regressions: [Regression; RATES.len()],
    stack: Regression,
    /// Of each learner, then of the stack, then of pure chance.
    forecasts: [Bias; LEARNERS + 2],
    blend: Blend,
    forecast: Bias,
    /// What following the forecast has lately won.
    credit: f32,
}

impl Default for Champion {
    fn default() -> Self {
        let (source, mut features) = (FeatureSource::default(), Vec::new());
        source.list(&mut features);
        let (priors, initial_weights): (Vec<f32>, Vec<f32>) =
            features.iter().map(|feature| (feature.prior, feature.initial_weight)).unzip();
        let mut champion = Self {
            selectors: MEMORIES.map(|memory| Selector::new(&priors, &initial_weights, memory)),
            regressions: RATES.map(|rate| Regression::new(features.len(), rate)),
            source,
            features,
            biases: Vec::new(),
            stack: Regression::new(LEARNERS, STACK_RATE),
            forecasts: [Bias::NONE; LEARNERS + 2],
            blend: Blend::new(&[1.0; LEARNERS + 2], 0.0025),
            forecast: Bias::NONE,
            credit: 0.0,
        };
        champion.update_forecast();
        champion
    }
}

impl Champion {
    fn learn(&mut self, throw: Throw) {
        let theirs = Bias::towards(throw);
        for selector in &mut self.selectors {
            selector.learn(&self.biases, theirs);
        }
        for regression in &mut self.regressions {
            regression.learn(&self.biases, theirs);
        }
        self.stack.learn(&self.forecasts[..LEARNERS], theirs);
        self.blend.learn(&self.forecasts, theirs);
        let won = -self.forecast.best_reply().gains()[throw.index()];
        self.credit = (self.credit + won).clamp(-MAX_CREDIT, MAX_CREDIT);
    }

    fn update_forecast(&mut self) {
        self.source.list(&mut self.features);
        self.biases.clear();
        self.biases.extend(self.features.iter().map(|feature| feature.bias));
        let selected = self.selectors.iter_mut().map(|selector| selector.forecast(&self.biases));
        let regressed =
            self.regressions.iter_mut().map(|regression| regression.forecast(&self.biases));
        for (slot, forecast) in self.forecasts.iter_mut().zip(selected.chain(regressed)) {
            *slot = forecast;
        }
        self.forecasts[LEARNERS] = self.stack.forecast(&self.forecasts[..LEARNERS]);
        self.forecast = self.blend.forecast(&self.forecasts);
    }

    /// A small edge is followed only loosely, and none at all while the forecasts are being
    /// exploited, since nobody can beat random play.
    fn greediness(&self) -> f32 {
        GREEDINESS * (1.5 + 2.0 * self.credit / MAX_CREDIT).clamp(0.0, 1.0)
    }

    /// The simplest kind of feature that strongly supports the forecast. Several may say the same:
    /// against a favourite throw our own throws settle down, and then they predict it too.
    fn main_clue(&self) -> Clue {
        let mut support = [0.0; Clue::ALL.len()];
        for selector in &self.selectors[..2] {
            for (feature, part) in self.features.iter().zip(selector.parts()) {
                support[feature.clue as usize] += part.dot(self.forecast);
            }
        }
        let enough = support.into_iter().fold(0.0, f32::max) * 0.25;
        Clue::ALL.into_iter().find(|&clue| support[clue as usize] > enough).unwrap_or(Clue::Chance)
    }
}

impl Agent for Champion {
    fn observe(&mut self, round: Round) {
        self.learn(round.theirs);
        self.source.observe(round);
        self.update_forecast();
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        let [rock, paper, scissors] =
            odds(self.forecast.gains().map(|gain| gain * self.greediness()));
        let draw = rng.below(1 << 24) as f32 / (1 << 24) as f32 * (rock + paper + scissors);
        Throw::ALL[usize::from(draw >= rock) + usize::from(draw >= rock + paper)]
    }

    fn clue(&self, throw: Throw) -> Clue {
        let informed =
            self.greediness() > 0.0 && self.forecast.gains()[throw.index()] > MIN_INFORMED_GAIN;
        if informed { self.main_clue() } else { Clue::Chance }
    }
}
