//! Ways to turn many features into one forecast. Each forecasts, then learns from the throw.

use super::bias::{Bias, larger};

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

    pub fn forecast(&self, forecasts: &[Bias]) -> Bias {
        self.parts(forecasts).fold(Bias::NONE, |sum, part| sum + part)
    }

    pub fn parts(&self, forecasts: &[Bias]) -> impl Iterator<Item = Bias> {
        self.weights.iter().zip(forecasts).map(|(&weight, &forecast)| forecast * weight)
    }

    pub fn learn(&mut self, forecasts: &[Bias], throw: Bias) {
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
    /// How many rounds of pure chance each feature's record starts with.
    pub caution: f32,
    /// The chance, each round, that the best feature is a new one.
    pub share: f32,
}

/// Fits each feature to the throws on its own, and favours those that have predicted best.
/// It finds a single strong habit within a few rounds.
#[derive(Clone, Debug)]
pub struct Selector {
    memory: Memory,
    /// Sums of the throws as seen from each feature.
    turns: Vec<Bias>,
    squared_norms: Vec<f32>,
    forecasts: Vec<Bias>,
    blend: Blend,
}

impl Selector {
    pub fn new(priors: &[f32], initial_weights: &[f32], memory: Memory) -> Self {
        Self {
            memory,
            turns: initial_weights
                .iter()
                .map(|initial_weight| Bias { x: initial_weight * memory.caution, y: 0.0 })
                .collect(),
            squared_norms: vec![0.0; priors.len()],
            forecasts: vec![Bias::NONE; priors.len()],
            blend: Blend::new(priors, memory.share),
        }
    }

    pub fn forecast(&mut self, features: &[Bias]) -> Bias {
        let fits = self.turns.iter().zip(&self.squared_norms);
        for ((forecast, &feature), (&turn, &norm_squared)) in
            self.forecasts.iter_mut().zip(features).zip(fits)
        {
            *forecast = (turn * feature * (1.0 / (norm_squared + self.memory.caution))).capped();
        }
        self.blend.forecast(&self.forecasts)
    }

    /// Each feature's part in the forecast.
    pub fn parts(&self) -> impl Iterator<Item = Bias> {
        self.blend.parts(&self.forecasts)
    }

    pub fn learn(&mut self, features: &[Bias], throw: Bias) {
        self.blend.learn(&self.forecasts, throw);
        for ((turn, norm_squared), &feature) in
            self.turns.iter_mut().zip(&mut self.squared_norms).zip(features)
        {
            *turn = *turn * self.memory.keep + throw * feature.conjugate() + Bias::EPSILON;
            *norm_squared =
                *norm_squared * self.memory.keep + feature.norm_squared() + Bias::EPSILON.x;
        }
    }
}

/// How a [`Regression`] moves its weights.
#[derive(Clone, Copy, Debug)]
pub struct LearningRate {
    /// What is left of a weight after a round.
    pub keep: f32,
    /// The step of a weight that is zero.
    pub step: f32,
    /// How much the step grows with the weight, which lets a few features stand out from many.
    pub growth: f32,
}

/// Online logistic regression on all features at once. It adds up many weak habits.
#[derive(Clone, Debug)]
pub struct Regression {
    rate: LearningRate,
    weights: Vec<Bias>,
    steps: Vec<f32>,
    forecast: Bias,
}

impl Regression {
    pub fn new(features: usize, rate: LearningRate) -> Self {
        Self {
            rate,
            weights: vec![Bias::NONE; features],
            steps: vec![rate.step; features],
            forecast: Bias::NONE,
        }
    }

    pub fn forecast(&mut self, features: &[Bias]) -> Bias {
        let sum = self
            .weights
            .iter()
            .zip(features)
            .fold(Bias::NONE, |sum, (&weight, &feature)| sum + weight * feature);
        self.forecast = sum.softmax();
        self.forecast
    }

    pub fn learn(&mut self, features: &[Bias], throw: Bias) {
        // A damped Newton step: many strong features together must not overshoot.
        let reach: f32 = self
            .steps
            .iter()
            .zip(features)
            .map(|(step, feature)| step * feature.norm_squared())
            .sum();
        let curvature = larger(0.5 * (1.0 - self.forecast.norm_squared()), 0.05);
        let error = (throw - self.forecast) * (1.0 / (1.0 + curvature * reach));
        for ((weight, step), feature) in self.weights.iter_mut().zip(&mut self.steps).zip(features)
        {
            *weight =
                *weight * self.rate.keep + error * feature.conjugate() * *step + Bias::EPSILON;
            *step = self.rate.step + self.rate.growth * weight.norm_squared().sqrt();
        }
    }
}
