//! Opponents, hints and `solve`, from the estimate of territory and the prover.

use super::outlook::{self, CELL};
use super::proof::Prover;
use super::regions::{Graph, Race, Regions};
use super::rules::{Colour, Filler, Land, MAX_CELLS};
use super::view::colour_name;
use crate::engine::prelude::*;

/// Budgets, in free cells looked at: quick, then thorough.
const OUTLOOK: (u64, u64) = (2_000_000, 20_000_000);
const PROOF: (u64, u64) = (6_000_000, 1_000_000_000);
/// With more regions than this left, only a game that is all but decided can be proven.
const WITHIN_REACH: usize = 90;
const LONG_SHOT: (u64, u64) = (100_000, 20_000_000);

/// What the searches offer, whatever the width of their sets.
trait Analysis {
    /// The mover's colours, best first, and the margin that the best promises, in cells.
    fn rank(&self, budget: Budget) -> (Vec<Colour>, i32);

    /// The value for the mover, and the first `wanted` colours of `order` that keep it.
    fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        budget: Budget,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget>;

    /// The free cells nearer to the mover less those nearer to the opponent, after `colour`.
    fn claim(&self, colour: Option<Colour>) -> i32;
}

impl<const W: usize> Analysis for (Graph<W>, Race<W>) {
    fn rank(&self, budget: Budget) -> (Vec<Colour>, i32) {
        let (order, margin) = outlook::rank(&self.0, &self.1, budget);
        (order, margin / CELL)
    }

    fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        budget: Budget,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget> {
        let (graph, race) = self;
        let mut prover = Prover::new(graph, race, budget);
        let (value, mut best) = (prover.value(race)?, Vec::new());
        for colour in order {
            if let Some((_, next)) = graph.moves(race).find(|(legal, _)| legal == colour)
                && best.len() < wanted
                && prover.keeps(&next, value)?
            {
                best.push(*colour);
            }
        }
        Ok((value, best))
    }

    fn claim(&self, colour: Option<Colour>) -> i32 {
        let (graph, race) = self;
        let after = graph.moves(race).find(|(legal, _)| Some(*legal) == colour);
        graph.shares(&after.map_or(*race, |(_, next)| next.passed())).lead
    }
}

struct Study {
    analysis: Box<dyn Analysis>,
    regions: usize,
}

impl Study {
    fn of(land: &Land, mover: Seat) -> Self {
        let regions = Regions::of(land);
        let analysis: Box<dyn Analysis> = match regions.count.div_ceil(64) {
            0 | 1 => Box::new(Graph::<1>::new(land, &regions, mover)),
            2..=5 => Box::new(Graph::<5>::new(land, &regions, mover)),
            _ => Box::new(Graph::<{ MAX_CELLS.div_ceil(64) }>::new(land, &regions, mover)),
        };
        Self { analysis, regions: regions.count }
    }

    fn rank(&self, effort: &Effort) -> (Vec<Colour>, i32) {
        self.analysis.rank(effort.budget(OUTLOOK.0, OUTLOOK.1))
    }

    fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        effort: &Effort,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget> {
        let (quick, thorough) = if self.regions <= WITHIN_REACH { PROOF } else { LONG_SHOT };
        self.analysis.prove(order, wanted, effort.budget(quick, thorough))
    }

    /// The best colour, and the value of the position if that could be proven.
    fn choose(&self, effort: &Effort) -> (Colour, Option<Value>) {
        let (order, _) = self.rank(effort);
        match self.prove(&order, 1, effort) {
            Ok((value, best)) => (best[0], Some(value)),
            Err(OutOfBudget) => (order[0], None),
        }
    }
}

/// How many more of the free cells are nearer to the side that starts than to the other.
pub fn head_start(land: &Land) -> i32 {
    Study::of(land, land.turn).analysis.claim(None)
}

impl Solver<Self> for Filler {
    /// The value is for the side that the position names, even if it has to pass.
    fn solve(&self, land: &Land, effort: &Effort) -> Answer<Colour> {
        let options = land.options(land.turn);
        if let Ok((value, best)) = Study::of(land, land.turn).prove(&options, usize::MAX, effort) {
            return Answer::Value { value, best, optimal: true };
        }
        let (mut best, margin) = Study::of(land, land.to_move()).rank(effort);
        let value = [Value::Loss, Value::Draw, Value::Win][(margin.signum() + 1) as usize];
        best.truncate(options.len().min(1));
        let value = if options.is_empty() { value.reversed() } else { value };
        Answer::Value { value, best, optimal: false }
    }
}

pub fn hint(land: &Land, effort: &Effort) -> Hint<Colour> {
    let mover = land.to_move();
    let study = Study::of(land, mover);
    let (colour, value) = study.choose(effort);
    let options = land.options(mover);
    let gain = |seat, colour| land.gain(seat, colour).len();
    let greediest = richest(land, mover, &options);
    let claim = study.analysis.claim(Some(colour)) - study.analysis.claim(Some(greediest));
    let (own, most, denied) =
        (gain(mover, colour), gain(mover, greediest), gain(mover.other(), colour));
    let denies_the_best =
        denied > 0 && denied == gain(mover.other(), richest(land, mover.other(), &land.palette));
    let id = match value {
        _ if options.len() == 1 => "filler-hint-only",
        Some(Value::Win) => "filler-hint-wins",
        Some(Value::Draw) => "filler-hint-draws",
        Some(Value::Loss) => "filler-hint-loses",
        None if own == most => "filler-hint-most",
        None if claim > (most - own) as i32 => "filler-hint-reach",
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

fn richest(land: &Land, seat: Seat, colours: &[Colour]) -> Colour {
    let most = colours.iter().rev().max_by_key(|colour| land.gain(seat, **colour).len());
    most.copied().unwrap_or_default()
}

enum Level {
    /// Takes what looks large, and misjudges it.
    Easy,
    /// Takes the most cells now.
    Greedy,
    /// Thinks of territory every other move or so, and then no further than that move.
    Medium,
    Hard,
}

impl Player<Filler> for Level {
    fn choose(&mut self, _game: &Filler, land: &Land, rng: &mut Rng, effort: &Effort) -> Colour {
        let mover = land.to_move();
        let mut options = land.options(mover);
        rng.shuffle(&mut options);
        match self {
            _ if options.len() == 1 => options[0],
            Self::Easy => {
                let seems =
                    |colour: &&Colour| rng.below(4 * land.gain(mover, **colour).len() as u32 + 4);
                options.iter().max_by_key(seems).copied().unwrap_or_default()
            }
            Self::Greedy => richest(land, mover, &options),
            Self::Medium if rng.chance(1, 2) => richest(land, mover, &options),
            Self::Medium => Study::of(land, mover).analysis.rank(effort.budget(0, 0)).0[0],
            Self::Hard => Study::of(land, mover).choose(effort).0,
        }
    }
}

impl Duel<Self> for Filler {
    fn to_move(&self, land: &Land) -> Seat {
        land.to_move()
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
