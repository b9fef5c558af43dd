//! The computer's play: the best place that a person could reach, and the first move towards it.
//!
//! Nothing is remembered between hints. Each move along the way keeps the chosen place in reach
//! and brings no better one into it, so the next hint chooses it again.

use super::piece::Tetromino;
use super::rules::{FALL_PER_TICK, MOVE_TICKS, Move, State, Tetrominoes};
use super::well::{FULL_ROW, HEIGHT, HIDDEN_ROWS, ROWS, WIDTH, Well};
use crate::engine::prelude::*;

/// A piece that has been moved this often is dropped, so that hints can never circle.
const MAX_MOVES: u32 = 80;

pub struct Plan {
    first: Move,
    pub target: Tetromino,
    evaluation: Evaluation,
}

#[derive(Clone, Copy)]
struct Evaluation {
    score: i32,
    rows: u32,
    new_holes: bool,
}

impl Advisor for Tetrominoes {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        let plan = plan(self, seen);
        let reason = match plan.evaluation {
            Evaluation { rows: rows @ 1.., .. } => msg!("tetrominoes-why-rows", rows = rows),
            Evaluation { new_holes: false, .. } => msg!("tetrominoes-why-even"),
            _ => msg!("tetrominoes-why-least-harm"),
        };
        let why = msg!("tetrominoes-hint", step = plan.first.to_string(), reason = reason);
        Hint::guess(plan.first, why)
    }
}

impl Plan {
    /// Ties are broken by the place alone, so that the choice stays the same on the way there.
    fn rank(&self) -> (i32, [(i32, i32); 4]) {
        let mut squares = self.target.squares();
        squares.order();
        (self.evaluation.score, squares)
    }
}

pub fn plan(game: &Tetrominoes, seen: &State) -> Plan {
    let (well, piece) = (&seen.well, seen.falling.piece);
    if seen.falling.moves >= MAX_MOVES {
        return dropping(well, piece, Move::Drop);
    }
    let per_row = game.fall_per_row(seen);
    let drift = (MOVE_TICKS * FALL_PER_TICK + per_row * 3 / 4) / per_row;
    let own = best_reachable(well, piece, drift);
    let other = seen.held.or(seen.next.first().copied()).map(Tetromino::entering);
    other
        .filter(|other| game.can_hold(seen) && other.kind != piece.kind && well.fits(*other))
        .map(|other| best_reachable(well, well.fallen(other, drift), drift))
        .filter(|swapped| swapped.evaluation.score > own.evaluation.score)
        .map_or(own, |swapped| Plan { first: Move::Hold, ..swapped })
}

fn dropping(well: &Well, piece: Tetromino, first: Move) -> Plan {
    let target = well.landed(piece);
    Plan { first, target, evaluation: evaluate(well, target) }
}

/// Breadth first over shifts, turns and soft drops to the floor, with a fall of `drift` rows
/// after each.
fn best_reachable(well: &Well, start: Tetromino, drift: i32) -> Plan {
    // A bit for each column of the box, which may stick out past the walls and the ceiling.
    let mut reached = [[0_u16; ROWS + 4]; 4];
    let mut is_new = |piece: Tetromino| {
        let (row, bit) =
            (&mut reached[piece.turns][(piece.y + HIDDEN_ROWS + 2) as usize], 1 << (piece.x + 2));
        let fresh = *row & bit == 0;
        *row |= bit;
        fresh
    };
    is_new(start);
    let mut queue = vec![(start, None)];
    let mut best = dropping(well, start, Move::Drop);
    let mut tried = vec![best.target];
    let mut index = 0;
    while let Some(&(piece, first)) = queue.get(index) {
        index += 1;
        let landed = well.landed(piece);
        if !tried.contains(&landed) {
            tried.push(landed);
            let plan = dropping(well, landed, first.unwrap_or(Move::Drop));
            if plan.rank() > best.rank() {
                best = plan;
            }
        }
        for step in [Move::Clockwise, Move::Anticlockwise, Move::Left, Move::Right, Move::Down] {
            let next =
                if step == Move::Down { Some(landed) } else { step.destination(piece, well) };
            let next = next.map(|next| well.fallen(next, drift)).filter(|next| is_new(*next));
            queue.extend(next.map(|next| (next, first.or(Some(step)))));
        }
    }
    best
}

/// Pierre Dellacherie's six features with his weights, all doubled to keep half rows whole.
fn evaluate(before: &Well, piece: Tetromino) -> Evaluation {
    let mut well = *before;
    let cleared = well.settle(piece);
    let rows = cleared.count_ones();
    let own_cleared =
        piece.squares().into_iter().filter(|(_, y)| cleared >> (y + HIDDEN_ROWS) & 1 == 1);
    let eroded = rows as i32 * own_cleared.count() as i32;
    let ((_, top), (_, bottom)) = piece.bounds();
    let holes = holes_in(&well);
    let score = top + bottom - 2 * HEIGHT + 2 * (eroded - roughness(&well) - 4 * holes);
    let blocks_entry =
        well.0[HIDDEN_ROWS as usize..][..2].iter().any(|row| row & 0b00_0111_1000 != 0);
    Evaluation {
        score: score - if blocks_entry { 1000 } else { 0 },
        rows,
        new_holes: holes > holes_in(before),
    }
}

/// Empty squares with something above them.
fn holes_in(well: &Well) -> i32 {
    let (mut covered, mut holes) = (0, 0);
    for row in well.0 {
        holes += (covered & !row).count_ones();
        covered |= row;
    }
    holes as i32
}

/// Changes between full and empty along rows and down columns, plus 1 + 2 + … for the depth of
/// each shaft one square wide.
fn roughness(well: &Well) -> i32 {
    let (mut total, mut above) = (0, 0);
    let mut depths = [0; WIDTH as usize];
    for row in well.0 {
        let walled = row << 1 | 1 | 1 << (WIDTH + 1);
        total += ((walled ^ walled >> 1) & (FULL_ROW << 1 | 1)).count_ones();
        total += (row ^ above).count_ones();
        let shafts = !row & walled & walled >> 2;
        if row != 0 {
            for (x, depth) in depths.iter_mut().enumerate() {
                *depth = if shafts >> x & 1 == 1 { *depth + 1 } else { 0 };
                total += *depth;
            }
        }
        above = row;
    }
    (total + (above ^ FULL_ROW).count_ones()) as i32
}
