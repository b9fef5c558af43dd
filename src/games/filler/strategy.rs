//! Opponents, hints and `solve`, from the estimate of territory and the prover.

use super::analysis::Analysis;
use super::grid::{Colour, Grid, colour_name};
use super::rules::Filler;
use crate::engine::prelude::*;

impl Solver<Self> for Filler {
    /// The value is for the side that the position names, even if it has to pass.
    fn solve(&self, grid: &Grid, effort: &Effort) -> Answer<Colour> {
        let options = grid.options(grid.turn);
        if let Ok((value, best)) = Analysis::of(grid, grid.turn).prove(&options, usize::MAX, effort)
        {
            return Answer::Value { value, best, optimal: true };
        }
        let (mut best, margin) = Analysis::of(grid, grid.to_move()).rank(effort);
        let value = [Value::Loss, Value::Draw, Value::Win][(margin.signum() + 1) as usize];
        best.truncate(options.len().min(1));
        let value = if options.is_empty() { value.reversed() } else { value };
        Answer::Value { value, best, optimal: false }
    }
}

impl Advisor for Filler {
    fn hint(&self, grid: &Grid, effort: &Effort) -> Hint<Colour> {
        let mover = grid.to_move();
        let analysis = Analysis::of(grid, mover);
        let (colour, value) = analysis.choose(effort);
        let options = grid.options(mover);
        let gain = |seat, colour| grid.gain(seat, colour).len();
        let greediest = largest_gain(grid, mover, &options);
        let territory_lead = analysis.search.territory_lead(Some(colour))
            - analysis.search.territory_lead(Some(greediest));
        let (own, most, denied) =
            (gain(mover, colour), gain(mover, greediest), gain(mover.other(), colour));
        let denies_the_best = denied > 0
            && denied == gain(mover.other(), largest_gain(grid, mover.other(), &grid.palette));
        let id = match value {
            _ if options.len() == 1 => "filler-hint-only",
            Some(Value::Win) => "filler-hint-wins",
            Some(Value::Draw) => "filler-hint-draws",
            Some(Value::Loss) => "filler-hint-loses",
            None if own == most => "filler-hint-most",
            None if territory_lead > (most - own) as i32 => "filler-hint-reach",
            None if denies_the_best => "filler-hint-deny",
            None => "filler-hint-ahead",
        };
        let why = msg!(id, colour = colour_name(colour), gain = own, most = most, denied = denied);
        if value.is_some() || options.len() == 1 {
            Hint::exact(colour, why)
        } else {
            Hint::guess(colour, why)
        }
    }
}

pub fn largest_gain(grid: &Grid, seat: Seat, colours: &[Colour]) -> Colour {
    let most = colours.iter().rev().max_by_key(|colour| grid.gain(seat, **colour).len());
    most.copied().unwrap_or_default()
}

enum Level {
    /// Prefers large gains, with much randomness.
    Easy,
    /// Takes the most cells now.
    Greedy,
    /// Greedy half the time, and otherwise takes the best estimate one move ahead.
    Medium,
    Hard,
}

impl Player<Filler> for Level {
    fn choose(&mut self, _game: &Filler, grid: &Grid, rng: &mut Rng, effort: &Effort) -> Colour {
        let mover = grid.to_move();
        let mut options = grid.options(mover);
        rng.shuffle(&mut options);
        match self {
            _ if options.len() == 1 => options[0],
            Self::Easy => {
                let noisy_gain =
                    |colour: &&Colour| rng.below(4 * grid.gain(mover, **colour).len() as u32 + 4);
                options.iter().max_by_key(noisy_gain).copied().unwrap_or_default()
            }
            Self::Greedy => largest_gain(grid, mover, &options),
            Self::Medium if rng.chance(1, 2) => largest_gain(grid, mover, &options),
            Self::Medium => Analysis::of(grid, mover).search.rank(effort.budget(0, 0)).0[0],
            Self::Hard => Analysis::of(grid, mover).choose(effort).0,
        }
    }
}

impl Duel<Self> for Filler {
    fn to_move(&self, grid: &Grid) -> Seat {
        grid.to_move()
    }

    fn players(&self) -> &'static [&'static str] {
        &["easy", "medium", "hard", "greedy"]
    }

    fn player(&self, name: &str) -> Box<dyn Player<Self>> {
        Box::new(match name {
            "easy" => Level::Easy,
            "greedy" => Level::Greedy,
            "medium" => Level::Medium,
            _ => Level::Hard,
        })
    }
}
