//! The computer's play: the best place that a person could reach, and the first move towards it.
//!
//! Nothing is remembered between hints. Each move along the way keeps the chosen place in reach
//! and brings no better one into it, so the next hint chooses it again.

use super::piece::Tetromino;
use super::rules::{FALL_PER_TICK, Falling, MOVE_TICKS, Move, State, Tetrominoes};
use super::scoring::Spin;
use super::well::{FULL_ROW, HEIGHT, HIDDEN_ROWS, ROWS, WIDTH, Well};
use crate::engine::prelude::*;

/// A piece that has been moved this often is dropped, so that hints can never circle.
const MAX_MOVES: u32 = 80;

pub struct Plan {
    pub first: Move,
    pub target: Tetromino,
    pub evaluation: Evaluation,
}

#[derive(Clone, Copy)]
pub struct Evaluation {
    pub score: i32,
    pub rows: u32,
    /// Below 0 if it opens or fills holes.
    pub new_holes: i32,
    pub is_spin: bool,
    /// The well afterwards.
    pub well: Well,
}

/// Weighs a place in a well, given whether the piece makes a full T-spin there.
pub type Rating<'a> = &'a dyn Fn(&Well, Tetromino, bool) -> Evaluation;

impl Advisor for Tetrominoes {
    fn hint(&self, seen: &State, _effort: &Effort) -> Hint<Move> {
        let (own, swapped) = plans(self, seen, &evaluate);
        swapped.filter(|it| it.evaluation.score > own.evaluation.score).unwrap_or(own).hint()
    }
}

impl Plan {
    pub fn hint(&self) -> Hint<Move> {
        let why = msg!("tetrominoes-hint", step = self.first.to_string(), place = self.place());
        Hint::guess(self.first, why)
    }

    /// Where the piece goes, and what it does there.
    pub fn place(&self) -> Message {
        let ((left, _), (right, _)) = self.target.bounds();
        let outcome = match self.evaluation {
            Evaluation { rows: rows @ 1.., .. } => msg!("tetrominoes-why-rows", rows = rows),
            Evaluation { new_holes: ..=0, .. } => msg!("tetrominoes-why-even"),
            _ => msg!("tetrominoes-why-least-harm"),
        };
        let (width, left, right) = (right - left + 1, left + 1, right + 1);
        msg!("tetrominoes-place", width = width, left = left, right = right, outcome = outcome)
    }

    /// Ties are broken by the place alone, so that the choice stays the same on the way there.
    fn rank(&self) -> (i32, [(i32, i32); 4]) {
        let mut squares = self.target.squares();
        squares.order();
        (self.evaluation.score, squares)
    }
}

/// The plan for the falling piece, and for the one that hold would bring.
pub fn plans(game: &Tetrominoes, seen: &State, rate: Rating) -> (Plan, Option<Plan>) {
    let (well, piece, drift) = (&seen.well, seen.falling.piece, drift(game, seen));
    if seen.falling.moves >= MAX_MOVES {
        return (dropping(well, &seen.falling, rate), None);
    }
    let other = seen.held.or(seen.next.first().copied()).map(Tetromino::entering);
    let swapped = other
        .filter(|other| game.can_hold(seen) && other.kind != piece.kind && well.fits(*other))
        .map(|other| best_reachable(well, &Falling::new(well.fallen(other, drift)), drift, rate))
        .map(|plan| Plan { first: Move::Hold, ..plan });
    (best_reachable(well, &seen.falling, drift, rate), swapped)
}

/// The rows that a piece falls between two moves.
pub fn drift(game: &Tetrominoes, seen: &State) -> i32 {
    let per_row = game.fall_per_row(seen);
    (MOVE_TICKS * FALL_PER_TICK + per_row * 3 / 4) / per_row
}

pub fn dropping(well: &Well, falling: &Falling, rate: Rating) -> Plan {
    let target = well.landed(falling.piece);
    let is_spin = target == falling.piece && falling.spin(well) == Spin::Full;
    Plan { first: Move::Drop, target, evaluation: rate(well, target, is_spin) }
}

/// Breadth first over shifts, turns and soft drops to the floor, with a fall of `drift` rows
/// after each.
pub fn best_reachable(well: &Well, falling: &Falling, drift: i32, rate: Rating) -> Plan {
    let start = falling.piece;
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
    let mut best = dropping(well, falling, rate);
    let mut tried = vec![best.target];
    let mut weigh = |first, target, is_spin| {
        let plan = Plan { first, target, evaluation: rate(well, target, is_spin) };
        if plan.rank() > best.rank() {
            best = plan;
        }
    };
    let mut index = 0;
    while let Some(&(piece, first)) = queue.get(index) {
        index += 1;
        let landed = well.landed(piece);
        if !tried.contains(&landed) {
            tried.push(landed);
            weigh(first.unwrap_or(Move::Drop), landed, false);
        }
        for step in [Move::Clockwise, Move::Anticlockwise, Move::Left, Move::Right, Move::Down] {
            let next =
                if step == Move::Down { Some(landed) } else { step.destination(piece, well) };
            if let Some(next) = next.filter(|next| is_full_spin(well, piece, *next)) {
                weigh(first.unwrap_or(step), next, true);
            }
            let next = next.map(|next| well.fallen(next, drift)).filter(|next| is_new(*next));
            queue.extend(next.map(|next| (next, first.or(Some(step)))));
        }
    }
    best
}

/// Whether going from `before` to `piece` is a turn that leaves it at rest in a full T-spin.
pub fn is_full_spin(well: &Well, before: Tetromino, piece: Tetromino) -> bool {
    before.turns != piece.turns
        && Spin::of(well, before, piece) == Spin::Full
        && !well.fits(piece.shifted(0, 1))
}

/// Pierre Dellacherie's six features with his weights, all doubled to keep half rows whole.
pub fn evaluate(before: &Well, piece: Tetromino, is_spin: bool) -> Evaluation {
    let mut well = *before;
    let cleared = well.settle(piece);
    let rows = cleared.count_ones();
    let own_cleared =
        piece.squares().into_iter().filter(|(_, y)| cleared >> (y + HIDDEN_ROWS) & 1 == 1);
    let eroded = rows as i32 * own_cleared.count() as i32;
    let ((_, top), (_, bottom)) = piece.bounds();
    let holes = well.holes();
    let score = top + bottom - 2 * HEIGHT + 2 * (eroded - roughness(&well) - 4 * holes);
    let blocks_entry =
        well.0[HIDDEN_ROWS as usize..][..2].iter().any(|row| row & 0b00_0111_1000 != 0);
    Evaluation {
        score: score - if blocks_entry { 1000 } else { 0 },
        rows,
        new_holes: holes - before.holes(),
        is_spin,
        well,
    }
}

/// Changes between full and empty along rows and down columns, plus 1 + 2 + … for the depth of
/// each shaft one square wide.
pub fn roughness(well: &Well) -> i32 {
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
