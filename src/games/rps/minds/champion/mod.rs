//! The champion: a general learner in three layers.
//!
//! 1. [`signs`]: some 160 pointers to their next throw, from habits, context models and matching.
//! 2. [`learners`]: selectors and regressions, with short and long memories, forecast from them.
//! 3. A last regression and a Bayesian blend weigh those forecasts against each other and chance.
//!
//! The constants were chosen by coordinate search on the likelihood and payoff of recorded matches
//! against the `RoShamBo` bots and simulated players with noisy habits.

mod lean;
mod learners;
mod signs;
mod table;

use self::lean::{Lean, odds};
use self::learners::{Blend, Memory, Pace, Regression, Selector};
use self::signs::{Sign, Signs};
use super::{Clue, Mind};
use crate::engine::rng::Rng;
use crate::games::rps::throw::{Round, Throw};

const MEMORIES: [Memory; 4] = [
    Memory { keep: 0.9995, caution: 3.0, share: 0.0005 },
    Memory { keep: 0.995, caution: 4.0, share: 0.002 },
    Memory { keep: 0.95, caution: 2.0, share: 0.002 },
    Memory { keep: 0.6, caution: 2.0, share: 0.004 },
];
const PACES: [Pace; 2] = [
    Pace { keep: 0.9998, step: 0.00035, growth: 0.06 },
    Pace { keep: 0.84, step: 0.001, growth: 0.2 },
];
const STACK_PACE: Pace = Pace { keep: 0.9997, step: 0.2, growth: 0.0 };
const LEARNERS: usize = MEMORIES.len() + PACES.len();

/// The log-odds of playing a throw, for each unit of its expected gain.
const BOLDNESS: f32 = 30.0;
/// The most rounds that the forecasts can be in credit or in debt.
const CREDIT_LIMIT: f32 = 20.0;
/// A throw expected to gain less than this is put down to chance.
const SLIGHT_GAIN: f32 = 0.03;

#[derive(Clone, Debug)]
pub struct Champion {
    source: Signs,
    signs: Vec<Sign>,
    leans: Vec<Lean>,
    selectors: [Selector; MEMORIES.len()],
    regressions: [Regression; PACES.len()],
    stack: Regression,
    /// Of each learner, then of the stack, then of pure chance.
    forecasts: [Lean; LEARNERS + 2],
    blend: Blend,
    forecast: Lean,
    /// What following the forecast has lately won.
    credit: f32,
}

impl Default for Champion {
    fn default() -> Self {
        let (source, mut signs) = (Signs::default(), Vec::new());
        source.list(&mut signs);
        let (priors, hunches): (Vec<f32>, Vec<f32>) =
            signs.iter().map(|sign| (sign.prior, sign.hunch)).unzip();
        let mut champion = Self {
            selectors: MEMORIES.map(|memory| Selector::new(&priors, &hunches, memory)),
            regressions: PACES.map(|pace| Regression::new(signs.len(), pace)),
            source,
            signs,
            leans: Vec::new(),
            stack: Regression::new(LEARNERS, STACK_PACE),
            forecasts: [Lean::NONE; LEARNERS + 2],
            blend: Blend::new(&[1.0; LEARNERS + 2], 0.0025),
            forecast: Lean::NONE,
            credit: 0.0,
        };
        champion.look_ahead();
        champion
    }
}

impl Champion {
    fn learn(&mut self, throw: Throw) {
        let theirs = Lean::towards(throw);
        for selector in &mut self.selectors {
            selector.learn(&self.leans, theirs);
        }
        for regression in &mut self.regressions {
            regression.learn(&self.leans, theirs);
        }
        self.stack.learn(&self.forecasts[..LEARNERS], theirs);
        self.blend.learn(&self.forecasts, theirs);
        let won = -self.forecast.best_reply().gains()[throw.index()];
        self.credit = (self.credit + won).clamp(-CREDIT_LIMIT, CREDIT_LIMIT);
    }

    fn look_ahead(&mut self) {
        self.source.list(&mut self.signs);
        self.leans.clear();
        self.leans.extend(self.signs.iter().map(|sign| sign.lean));
        let selected = self.selectors.iter_mut().map(|selector| selector.forecast(&self.leans));
        let regressed =
            self.regressions.iter_mut().map(|regression| regression.forecast(&self.leans));
        for (slot, forecast) in self.forecasts.iter_mut().zip(selected.chain(regressed)) {
            *slot = forecast;
        }
        self.forecasts[LEARNERS] = self.stack.forecast(&self.forecasts[..LEARNERS]);
        self.forecast = self.blend.forecast(&self.forecasts);
    }

    /// A small edge is followed only loosely, and none at all while the forecasts are being turned
    /// against us: nobody can beat chance.
    fn boldness(&self) -> f32 {
        BOLDNESS * (1.5 + 2.0 * self.credit / CREDIT_LIMIT).clamp(0.0, 1.0)
    }

    /// The simplest kind of sign that speaks strongly for the forecast. Several may say the same:
    /// against a favourite throw our own throws settle down, and then they foretell it too.
    fn main_clue(&self) -> Clue {
        let mut support = [0.0; Clue::ALL.len()];
        for selector in &self.selectors[..2] {
            for (sign, part) in self.signs.iter().zip(selector.parts()) {
                support[sign.clue as usize] += part.dot(self.forecast);
            }
        }
        let enough = support.into_iter().fold(0.0, f32::max) * 0.25;
        Clue::ALL.into_iter().find(|&clue| support[clue as usize] > enough).unwrap_or(Clue::Chance)
    }
}

impl Mind for Champion {
    fn observe(&mut self, round: Round) {
        self.learn(round.theirs);
        self.source.observe(round);
        self.look_ahead();
    }

    fn choose(&self, rng: &mut Rng) -> Throw {
        let [rock, paper, scissors] =
            odds(self.forecast.gains().map(|gain| gain * self.boldness()));
        let draw = rng.below(1 << 24) as f32 / (1 << 24) as f32 * (rock + paper + scissors);
        Throw::ALL[usize::from(draw >= rock) + usize::from(draw >= rock + paper)]
    }

    fn clue(&self, throw: Throw) -> Clue {
        let informed = self.boldness() > 0.0 && self.forecast.gains()[throw.index()] > SLIGHT_GAIN;
        if informed { self.main_clue() } else { Clue::Chance }
    }
}
