//! Ways to turn many signs into one forecast. Each forecasts, then learns from the throw.

use super::lean::{Lean, larger};

/// Bayesian averaging of forecasts, in which the best one may change (Herbster and Warmuth's
/// fixed share).
#[derive(Clone, Debug)]
pub struct Blend {
    /// The chance, each round, that the best forecast is a new one.
    share: f32,
    priors: Vec<f32>,
    weights: Vec<f32>,
}

impl Blend {
    pub fn new(priors: &[f32], share: f32) -> Self {
        let total: f32 = priors.iter().sum();
        let priors: Vec<f32> = priors.iter().map(|prior| prior / total).collect();
        Self { share, weights: priors.clone(), priors }
    }

    pub fn forecast(&self, forecasts: &[Lean]) -> Lean {
        self.parts(forecasts).fold(Lean::NONE, |sum, part| sum + part)
    }

    pub fn parts(&self, forecasts: &[Lean]) -> impl Iterator<Item = Lean> {
        self.weights.iter().zip(forecasts).map(|(&weight, &forecast)| forecast * weight)
    }

    pub fn learn(&mut self, forecasts: &[Lean], throw: Lean) {
        for (weight, &forecast) in self.weights.iter_mut().zip(forecasts) {
            // Softened, so that one surprise does not ruin a good forecaster.
            *weight *= larger((forecast * 0.85).likelihood(throw), 0.02);
        }
        let scale = (1.0 - self.share) / self.weights.iter().sum::<f32>();
        for (weight, prior) in self.weights.iter_mut().zip(&self.priors) {
            *weight = *weight * scale + prior * self.share;
        }
    }
}

/// How a [`Selector`] weighs old evidence against new.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    /// What is left of the evidence after a round.
    pub keep: f32,
    /// How many rounds of pure chance each sign's record starts with.
    pub caution: f32,
    /// The chance, each round, that the best sign is a new one.
    pub share: f32,
}

/// Fits each sign to the throws on its own, and backs those that have foretold them best.
/// It finds a single strong habit within a few rounds.
#[derive(Clone, Debug)]
pub struct Selector {
    memory: Memory,
    /// Sums of the throws as seen from each sign.
    turns: Vec<Lean>,
    powers: Vec<f32>,
    forecasts: Vec<Lean>,
    blend: Blend,
}

impl Selector {
    pub fn new(priors: &[f32], hunches: &[f32], memory: Memory) -> Self {
        Self {
            memory,
            turns: hunches.iter().map(|hunch| Lean { x: hunch * memory.caution, y: 0.0 }).collect(),
            powers: vec![0.0; priors.len()],
            forecasts: vec![Lean::NONE; priors.len()],
            blend: Blend::new(priors, memory.share),
        }
    }

    pub fn forecast(&mut self, signs: &[Lean]) -> Lean {
        let fits = self.turns.iter().zip(&self.powers);
        for ((forecast, &sign), (&turn, &power)) in self.forecasts.iter_mut().zip(signs).zip(fits) {
            *forecast = (turn * sign * (1.0 / (power + self.memory.caution))).capped();
        }
        self.blend.forecast(&self.forecasts)
    }

    /// Each sign's part in the forecast.
    pub fn parts(&self) -> impl Iterator<Item = Lean> {
        self.blend.parts(&self.forecasts)
    }

    pub fn learn(&mut self, signs: &[Lean], throw: Lean) {
        self.blend.learn(&self.forecasts, throw);
        for ((turn, power), &sign) in self.turns.iter_mut().zip(&mut self.powers).zip(signs) {
            *turn = *turn * self.memory.keep + throw * sign.mirrored() + Lean::TRACE;
            *power = *power * self.memory.keep + sign.power() + Lean::TRACE.x;
        }
    }
}

/// How a [`Regression`] moves its weights.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// What is left of a weight after a round.
    pub keep: f32,
    /// The step of a weight that is zero.
    pub step: f32,
    /// How much the step grows with the weight, which lets a few signs stand out from many.
    pub growth: f32,
}

/// Online logistic regression on all signs at once. It adds up many weak habits.
#[derive(Clone, Debug)]
pub struct Regression {
    pace: Pace,
    weights: Vec<Lean>,
    steps: Vec<f32>,
    forecast: Lean,
}

impl Regression {
    pub fn new(signs: usize, pace: Pace) -> Self {
        Self {
            pace,
            weights: vec![Lean::NONE; signs],
            steps: vec![pace.step; signs],
            forecast: Lean::NONE,
        }
    }

    pub fn forecast(&mut self, signs: &[Lean]) -> Lean {
        let sum = self
            .weights
            .iter()
            .zip(signs)
            .fold(Lean::NONE, |sum, (&weight, &sign)| sum + weight * sign);
        self.forecast = sum.softmax();
        self.forecast
    }

    pub fn learn(&mut self, signs: &[Lean], throw: Lean) {
        // A damped Newton step: many loud signs together must not overshoot.
        let reach: f32 = self.steps.iter().zip(signs).map(|(step, sign)| step * sign.power()).sum();
        let curvature = larger(0.5 * (1.0 - self.forecast.power()), 0.05);
        let error = (throw - self.forecast) * (1.0 / (1.0 + curvature * reach));
        for ((weight, step), sign) in self.weights.iter_mut().zip(&mut self.steps).zip(signs) {
            *weight = *weight * self.pace.keep + error * sign.mirrored() * *step + Lean::TRACE;
            *step = self.pace.step + self.pace.growth * weight.power().sqrt();
        }
    }
}
