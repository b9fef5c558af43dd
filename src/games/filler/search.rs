//! Playing for territory: alpha-beta search over who is nearer to each free cell.

use super::grid::Colour;
use super::regions::{Graph, Node, Ranked};
use crate::engine::prelude::*;

/// What one cell of the final margin is worth in an estimate.
pub const CELL_VALUE: i32 = 16;
const INFINITY: i32 = i32::MAX / 2;
/// Only an ending with almost no choices is searched this deep before the budget runs out.
const MAX_DEPTH: u32 = 24;

/// The mover's likely margin at the end. A cell that is only nearer counts for a little less than
/// one that is owned, and having the move is worth a share of those that are equally near.
pub fn estimate<const W: usize>(graph: &Graph<W>, node: &Node<W>) -> i32 {
    let shares = graph.shares(node);
    CELL_VALUE * node.lead + 14 * shares.lead + 4 * shares.tied
}

/// The mover's colours, best first, as seen at the greatest depth that the budget allows, and
/// the margin that the best one promises.
pub fn rank<const W: usize>(
    graph: &Graph<W>,
    node: &Node<W>,
    mut budget: Budget,
) -> (Vec<Colour>, i32) {
    let mut moves: Vec<_> = graph.moves(node).collect();
    moves.order_by_key(|(_, next)| estimate(graph, next));
    let mut margin =
        moves.first().map_or(CELL_VALUE * node.lead, |(_, next)| -estimate(graph, next));
    'deepening: for depth in 1..MAX_DEPTH {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let Ok(score) = search(graph, &moves[index].1, depth, (-INFINITY, -best), &mut budget)
            else {
                break 'deepening;
            };
            if -score > best {
                (best, margin) = (-score, -score);
                moves[..=index].rotate_right(1);
            }
        }
    }
    (moves.into_iter().map(|(colour, _)| colour).collect(), margin)
}

/// The margin in cells that each of the mover's colours promises, all seen at the same depth.
pub fn margins<const W: usize>(
    graph: &Graph<W>,
    node: &Node<W>,
    mut budget: Budget,
) -> Vec<(Colour, i32)> {
    let mut margins = Vec::new();
    for depth in 0..MAX_DEPTH {
        let mut deeper = Vec::new();
        for (colour, next) in graph.moves(node) {
            let Ok(score) = search(graph, &next, depth, (-INFINITY, INFINITY), &mut budget) else {
                return margins;
            };
            deeper.push((colour, -score / CELL_VALUE));
        }
        margins = deeper;
    }
    margins
}

/// The budget is in free cells looked at, so that it means the same time on any field.
fn search<const W: usize>(
    graph: &Graph<W>,
    node: &Node<W>,
    depth: u32,
    (mut floor, ceiling): (i32, i32),
    budget: &mut Budget,
) -> Result<i32, OutOfBudget> {
    let work = node.free_cells as u64 + 32;
    budget.spend(work)?;
    if !graph.can_move(node) {
        let passed = node.passed();
        if !graph.can_move(&passed) {
            return Ok(CELL_VALUE * node.lead);
        }
        return Ok(-search(graph, &passed, depth, (-ceiling, -floor), budget)?);
    }
    if depth == 0 {
        return Ok(estimate(graph, node));
    }
    // Near the leaves an estimate of every move costs more than its better order saves.
    let careful = depth > 1;
    budget.spend(if careful { 4 * work } else { 0 })?;
    let ranked =
        Ranked::new(graph, node, |next| if careful { estimate(graph, next) } else { next.lead });
    for next in ranked.iter() {
        floor = floor.max(-search(graph, next, depth - 1, (-ceiling, -floor), budget)?);
        if floor >= ceiling {
            break;
        }
    }
    Ok(floor)
}
