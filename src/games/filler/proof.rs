//! Exact values, by asking whether the mover can finish level or ahead.

use super::grid::Colour;
use super::regions::{Graph, Node, Ranked, Set};
use super::search::estimate;
use crate::engine::prelude::*;
use crate::engine::rng::scramble;

const TABLE_BYTES: usize = 4 << 20;

/// Bounds on how much the mover's lead will still grow. They hold whatever the lead is now.
#[derive(Clone, Copy)]
struct TableEntry<const W: usize> {
    free: Set<W>,
    fronts: [Set<W>; 2],
    colours: [Colour; 2],
    min: i16,
    max: i16,
}

pub struct Prover<'a, const W: usize> {
    graph: &'a Graph<W>,
    table: Vec<TableEntry<W>>,
    /// In free cells looked at.
    budget: Budget,
}

impl<'a, const W: usize> Prover<'a, W> {
    pub fn new(graph: &'a Graph<W>, node: &Node<W>, budget: Budget) -> Self {
        // The sizes are the same on every platform, so a budget runs out at the same place.
        let slots = (TABLE_BYTES / (24 * W + 8)).min(1 << (4 + node.free_cells / 4).min(20));
        let blank = TableEntry {
            free: Set::EMPTY,
            fronts: [Set::EMPTY; 2],
            colours: [0; 2],
            min: 0,
            max: 0,
        };
        Self { graph, table: vec![blank; slots], budget }
    }

    /// Whether the mover can make sure of `value` or better.
    pub fn secures(&mut self, node: &Node<W>, value: Value) -> Result<bool, OutOfBudget> {
        match value {
            Value::Loss => Ok(true),
            Value::Draw => self.reaches(node, 0),
            Value::Win => self.reaches(node, 1),
        }
    }

    /// Whether the move that led to `next` makes sure of `value` or better.
    pub fn keeps(&mut self, next: &Node<W>, value: Value) -> Result<bool, OutOfBudget> {
        Ok(match value {
            Value::Loss => true,
            Value::Draw => !self.secures(next, Value::Win)?,
            Value::Win => !self.secures(next, Value::Draw)?,
        })
    }

    pub fn value(&mut self, node: &Node<W>) -> Result<Value, OutOfBudget> {
        for value in [Value::Win, Value::Draw] {
            if self.secures(node, value)? {
                return Ok(value);
            }
        }
        Ok(Value::Loss)
    }

    /// Whether the mover can finish with a lead of at least `target`.
    fn reaches(&mut self, node: &Node<W>, target: i32) -> Result<bool, OutOfBudget> {
        let (graph, needed) = (self.graph, target - node.lead);
        if needed > node.free_cells || needed <= -node.free_cells {
            return Ok(needed <= 0);
        }
        if !graph.can_move(node) {
            let passed = node.passed();
            return Ok(if graph.can_move(&passed) {
                !self.reaches(&passed, 1 - target)?
            } else {
                needed <= 0
            });
        }
        self.budget.spend(node.free_cells as u64 + 32)?;

        // A side that moves gives up its colour, so that is no part of the key.
        let (free, fronts, colours) = (node.free, node.fronts, [0, node.colours[1]]);
        let words = [free, fronts[0], fronts[1]].into_iter().flat_map(|set| set.0);
        let hash = words.fold(colours[1].into(), |hash, word| scramble(hash ^ word));
        let slot = (((hash >> 32) * self.table.len() as u64) >> 32) as usize;
        let mut entry = self.table[slot];
        if (entry.free, entry.fronts, entry.colours) != (free, fronts, colours) {
            let max = node.free_cells as i16;
            entry = TableEntry { free, fronts, colours, min: -max, max };
        } else if needed <= entry.min.into() || needed > entry.max.into() {
            return Ok(needed <= entry.min.into());
        }
        if let Some(settled) = self.settled(node, needed) {
            return Ok(settled);
        }

        let mut reached = false;
        for next in Ranked::new(graph, node, |next| estimate(graph, next)).iter() {
            if !self.reaches(next, 1 - target)? {
                reached = true;
                break;
            }
        }
        if reached {
            entry.min = needed as i16;
        } else {
            entry.max = needed as i16 - 1;
        }
        self.table[slot] = entry;
        Ok(reached)
    }

    /// Whether the lead will grow by `needed`, if the cells that are walled in already decide it.
    fn settled(&self, node: &Node<W>, needed: i32) -> Option<bool> {
        let reach = node.fronts.map(|front| self.graph.flood(front, node.free));
        // Walled-in cells are not quite safe: the game may end with the opponent sitting on the
        // one colour that leads to them.
        let is_sure_of = |side: usize, cells: i32| {
            let private = reach[side].1 - reach[1 - side].1;
            cells <= 0
                || cells <= node.free_cells - reach[1 - side].0
                    && self.graph.palette.iter().all(|colour| {
                        let open = private - self.graph.by_colour[usize::from(*colour)];
                        self.graph.flood(node.fronts[side], open).0 >= cells
                    })
        };
        if is_sure_of(0, needed + reach[1].0) {
            Some(true)
        } else {
            is_sure_of(1, reach[0].0 - needed + 1).then_some(false)
        }
    }
}
