//! The search and the prover behind one interface, each with its budget.

use super::grid::{Colour, Grid, MAX_CELLS};
use super::proof::Prover;
use super::regions::{Graph, Node, Regions};
use super::search::{self, CELL_VALUE};
use crate::engine::prelude::*;

/// Budgets, in free cells looked at: quick, then thorough.
const SEARCH_BUDGET: (u64, u64) = (2_000_000, 20_000_000);
const PROOF_BUDGET: (u64, u64) = (6_000_000, 1_000_000_000);
/// With more regions than this left, only a game that is all but decided can be proven.
const MAX_PROVABLE_REGIONS: usize = 90;
const LARGE_FIELD_PROOF_BUDGET: (u64, u64) = (100_000, 20_000_000);

/// Hides the width of the sets of regions, which is chosen to suit the field.
pub trait Search {
    /// The mover's colours, best first, and the margin that the best promises, in cells.
    fn rank(&self, budget: Budget) -> (Vec<Colour>, i32);

    /// The margin that each of the mover's colours promises, in cells.
    fn margins(&self, budget: Budget) -> Vec<(Colour, i32)>;

    /// The value for the mover, and the first `wanted` colours of `order` that keep it.
    fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        budget: Budget,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget>;

    /// The free cells nearer to the mover less those nearer to the opponent, after `colour`.
    fn territory_lead(&self, colour: Option<Colour>) -> i32;
}

impl<const W: usize> Search for (Graph<W>, Node<W>) {
    fn rank(&self, budget: Budget) -> (Vec<Colour>, i32) {
        let (order, margin) = search::rank(&self.0, &self.1, budget);
        (order, margin / CELL_VALUE)
    }

    fn margins(&self, budget: Budget) -> Vec<(Colour, i32)> {
        search::margins(&self.0, &self.1, budget)
    }

    fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        budget: Budget,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget> {
        let (graph, node) = self;
        let mut prover = Prover::new(graph, node, budget);
        let (value, mut best) = (prover.value(node)?, Vec::new());
        for colour in order {
            if let Some((_, next)) = graph.moves(node).find(|(legal, _)| legal == colour)
                && best.len() < wanted
                && prover.keeps(&next, value)?
            {
                best.push(*colour);
            }
        }
        Ok((value, best))
    }

    fn territory_lead(&self, colour: Option<Colour>) -> i32 {
        let (graph, node) = self;
        let after = graph.moves(node).find(|(legal, _)| Some(*legal) == colour);
        graph.shares(&after.map_or(*node, |(_, next)| next.passed())).lead
    }
}

pub struct Analysis {
    pub search: Box<dyn Search>,
    regions: usize,
}

impl Analysis {
    pub fn of(grid: &Grid, mover: Seat) -> Self {
        let regions = Regions::of(grid);
        let search: Box<dyn Search> = match regions.count.div_ceil(64) {
            0 | 1 => Box::new(Graph::<1>::new(grid, &regions, mover)),
            2..=5 => Box::new(Graph::<5>::new(grid, &regions, mover)),
            _ => Box::new(Graph::<{ MAX_CELLS.div_ceil(64) }>::new(grid, &regions, mover)),
        };
        Self { search, regions: regions.count }
    }

    pub fn rank(&self, effort: &Effort) -> (Vec<Colour>, i32) {
        self.search.rank(effort.budget(SEARCH_BUDGET.0, SEARCH_BUDGET.1))
    }

    pub fn margins(&self, effort: &Effort) -> Vec<(Colour, i32)> {
        self.search.margins(effort.budget(SEARCH_BUDGET.0, SEARCH_BUDGET.1))
    }

    pub fn prove(
        &self,
        order: &[Colour],
        wanted: usize,
        effort: &Effort,
    ) -> Result<(Value, Vec<Colour>), OutOfBudget> {
        let (quick, thorough) = if self.regions <= MAX_PROVABLE_REGIONS {
            PROOF_BUDGET
        } else {
            LARGE_FIELD_PROOF_BUDGET
        };
        self.search.prove(order, wanted, effort.budget(quick, thorough))
    }

    /// The best colour, and the value of the position if that could be proven.
    pub fn choose(&self, effort: &Effort) -> (Colour, Option<Value>) {
        let (order, _) = self.rank(effort);
        match self.prove(&order, 1, effort) {
            Ok((value, best)) => (best[0], Some(value)),
            Err(OutOfBudget) => (order[0], None),
        }
    }
}
