//! Finds a sequence of exactly so many turns that solves any one of several squares.
//!
//! It is a depth-first search that expands a batch of nodes at a time. Nearly all its time goes
//! on waiting for table entries, and a batch is pruned by loops with no branch on an entry, so
//! the processor waits for many at once. The order is still that of a plain search, so the
//! solution found is the same whichever tables are used.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::bounds::{Bounds, Keys, VIEWS};
use super::square::{BLOCKS, Square};
use super::table::DISTANCE_OFFSET;
use crate::engine::effort::{Budget, Host, OutOfBudget};

/// Nodes expanded together, and the most children that they can have.
const BATCH: usize = 64;
const MAX_NODES: usize = BATCH * BLOCKS.len();

/// A solution: which of the starts it is from, and the corners of the blocks to turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: usize,
    pub turns: Vec<usize>,
}

impl Path {
    pub fn new(start: usize, mut last_first: Vec<usize>) -> Self {
        last_first.reverse();
        Self { start, turns: last_first }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub keys: Keys,
    pub square: Square,
    /// Its place in the level above, or among the starts.
    pub parent: u32,
    /// A bit for each block that is worth turning next.
    open: u16,
    /// The block whose turn led here, and how many times running it has been turned.
    pub block: u8,
    run: u8,
}

/// For each block, a bit for every block that shares a cell with it.
const OVERLAPS: [u16; BLOCKS.len()] = {
    let (mut overlaps, mut pair) = ([0; BLOCKS.len()], 0);
    while pair < 81 {
        let (one, other): (usize, usize) = (pair / 9, pair % 9);
        if (one / 3).abs_diff(other / 3) < 2 && (one % 3).abs_diff(other % 3) < 2 {
            overlaps[one] |= 1 << other;
        }
        pair += 1;
    }
    overlaps
};

impl Node {
    pub fn starts(bounds: &Bounds, squares: &[Square]) -> Vec<Self> {
        let start = |(parent, &square)| Self {
            keys: bounds.keys(square),
            square,
            parent,
            open: 0x1ff,
            block: 0,
            run: 0,
        };
        (0..).zip(squares).map(start).collect()
    }

    /// Blocks that share no cell can be turned in either order, so only the order that has the
    /// lower one first is tried; and a fourth turn of one block would undo the three before it.
    #[inline]
    pub fn add_children(&self, bounds: &Bounds, place: usize, children: &mut Vec<Self>) {
        let mut blocks = self.open;
        while blocks != 0 {
            let block = blocks.trailing_zeros() as usize;
            blocks &= blocks - 1;
            let run = if block as u8 == self.block { self.run + 1 } else { 1 };
            let open =
                (OVERLAPS[block] | self.open >> block << block) ^ u16::from(run == 3) << block;
            children.push(Self {
                keys: bounds.keys_after(self.square, self.keys, block),
                square: self.square.turned(BLOCKS[block]),
                parent: place as u32,
                open,
                block: block as u8,
                run,
            });
        }
    }
}

struct Search<'a> {
    bounds: &'a [&'a Bounds],
    budget: &'a mut Budget,
    /// Buffers for the nodes of each level, by the turns left.
    levels: Vec<Vec<Node>>,
    /// A buffer for a batch's keys in the later tables, which few nodes reach.
    keys: Vec<Keys>,
}

/// The first solution, in the order of starts and blocks, that takes exactly `turns` turns.
pub fn solve_in(
    bounds: &[&Bounds],
    starts: &[Square],
    turns: usize,
    budget: &mut Budget,
) -> Result<Option<Path>, OutOfBudget> {
    let found =
        Search::new(bounds, turns, budget).descend(&Node::starts(bounds[0], starts), turns)?;
    Ok(found.map(|(start, turns)| Path::new(start, turns)))
}

/// The same solution as [`solve_in`] finds, with each start's first turns shared out among threads.
/// Every thread has a copy of the budget.
pub fn solve_in_parallel(
    bounds: &[&Bounds],
    starts: &[Square],
    turns: usize,
    budget: &Budget,
    host: &dyn Host,
) -> Result<Option<Path>, OutOfBudget> {
    let mut tasks = Vec::new();
    for (place, start) in Node::starts(bounds[0], starts).iter().enumerate() {
        start.add_children(bounds[0], place, &mut tasks);
    }
    let outcomes: Vec<_> = tasks.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    host.in_parallel(&|_| {
        let mut budget = budget.clone();
        let mut search = Search::new(bounds, turns, &mut budget);
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(task) = tasks.get(index)
        {
            if let Some(outcome) = search.descend(&[*task], turns - 1).transpose() {
                // Earlier tasks are all under way, and later ones no longer matter.
                next.store(tasks.len(), Ordering::Relaxed);
                outcomes[index].get_or_init(|| outcome);
            }
        }
    });
    let first = tasks.iter().zip(outcomes).find_map(|(task, outcome)| {
        Some(outcome.into_inner()?.map(|(_, mut turns)| {
            turns.push(BLOCKS[usize::from(task.block)]);
            Path::new(task.parent as usize, turns)
        }))
    });
    first.transpose()
}

impl<'a> Search<'a> {
    fn new(bounds: &'a [&'a Bounds], turns: usize, budget: &'a mut Budget) -> Self {
        Self { bounds, budget, levels: vec![Vec::new(); turns], keys: vec![[0; VIEWS]; MAX_NODES] }
    }

    /// The place of the first of `nodes` that `left` turns solve, and those turns, last first.
    fn descend(
        &mut self,
        nodes: &[Node],
        left: usize,
    ) -> Result<Option<(usize, Vec<usize>)>, OutOfBudget> {
        if left == 0 {
            let solved = nodes.iter().position(|node| node.square == Square::SOLVED);
            return Ok(solved.map(|place| (place, Vec::new())));
        }
        self.budget.spend(nodes.len() as u64)?;
        let mut places = [0; MAX_NODES];
        let survivors = self.prune(nodes, left, &mut places);
        let mut children = std::mem::take(&mut self.levels[left - 1]);
        for batch in survivors.chunks(BATCH) {
            children.clear();
            for place in batch.iter().copied().map(usize::from) {
                nodes[place].add_children(self.bounds[0], place, &mut children);
            }
            if let Some((place, mut turns)) = self.descend(&children, left - 1)? {
                turns.push(BLOCKS[usize::from(children[place].block)]);
                return Ok(Some((children[place].parent as usize, turns)));
            }
        }
        self.levels[left - 1] = children;
        Ok(None)
    }

    /// The places of the nodes that no table, in any view, puts more than `left` turns away.
    fn prune<'p>(&mut self, nodes: &[Node], left: usize, places: &'p mut [u16]) -> &'p [u16] {
        let limit = left.saturating_sub(DISTANCE_OFFSET) as u8;
        places.iter_mut().zip(0..nodes.len() as u16).for_each(|(place, index)| *place = index);
        let first = &self.bounds[0].table;
        let mut kept = retain(&mut places[..nodes.len()], limit, |place, view| {
            first.excess(nodes[place].keys[view])
        });
        for bounds in &self.bounds[1..] {
            for place in kept.iter().copied().map(usize::from) {
                self.keys[place] = bounds.keys(nodes[place].square);
            }
            kept = retain(kept, limit, |place, view| bounds.table.excess(self.keys[place][view]));
        }
        kept
    }
}

/// Keeps the places whose `excess` is at most `limit` in every view.
fn retain(places: &mut [u16], limit: u8, excess: impl Fn(usize, usize) -> u8) -> &mut [u16] {
    let (mut count, mut excesses) = (places.len(), [0; MAX_NODES]);
    for view in 0..VIEWS {
        for (found, place) in excesses.iter_mut().zip(&places[..count]) {
            *found = excess(usize::from(*place), view);
        }
        let mut kept = 0;
        for (index, found) in excesses[..count].iter().enumerate() {
            places[kept] = places[index];
            kept += usize::from(*found <= limit);
        }
        count = kept;
    }
    &mut places[..count]
}
