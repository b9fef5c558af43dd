//! Solutions: shortest on small boards, and short ones beyond.

mod beam;
mod four;
mod manhattan;
mod rectangle;
pub mod stages;

use self::stages::Stage;
use super::board::Board;
use super::rules::Sliding;
use crate::engine::prelude::*;
use crate::engine::stored_table::StoredTable;

pub static TABLES: &[&StoredTable] = &[&four::TABLE];

/// 8×8 then takes about a tenth of a second.
const BEAM_WIDTH: usize = 400;
/// How many of the beam's results are solved to the end, since it only estimates the core's cost.
const MAX_FINALISTS: usize = 16;
/// No proof is tried for a large board with a greater Manhattan distance.
const MAX_PROVABLE_DISTANCE: usize = 60;

/// The tiles to slide, and whether no solution is shorter.
pub struct Route {
    pub moves: Vec<u8>,
    pub optimal: bool,
}

/// What to do when no shortest solution is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    /// As few moves as a quick search finds.
    Short,
    /// Stage by stage, in a way that a person can follow and learn.
    ByStages,
}

impl Solver<Self> for Sliding {
    fn solve(&self, board: &Board, effort: &Effort) -> Answer<u8> {
        solve(board, effort, |tile| tile)
    }

    fn goal(&self, board: &Board) -> Option<Message> {
        Some(self.goal_in_words(board))
    }

    fn estimate(&self, board: &Board) -> Option<u64> {
        board.is_solvable().then(|| board.manhattan_distance() as u64)
    }
}

/// `as_move` is given each tile to slide, in order.
pub fn solve<M: ToString + Send + 'static>(
    board: &Board,
    effort: &Effort,
    as_move: impl FnMut(u8) -> M,
) -> Answer<M> {
    if !board.is_solvable() {
        return Answer::Unsolvable(why_unsolvable(board));
    }
    match route(board, Fallback::Short, effort) {
        Ok(route) => Answer::path(route.moves.into_iter().map(as_move).collect(), route.optimal),
        Err(OutOfBudget) => Answer::Unknown,
    }
}

/// Why a board has no solution, and the exchange that would give it one.
pub fn why_unsolvable(board: &Board) -> Message {
    let last = board.tiles().len() - 1;
    msg!("sliding-unsolvable", first = last - 1, second = last)
}

/// A solution of a solvable board, unless the search is cancelled.
pub fn route(board: &Board, fallback: Fallback, effort: &Effort) -> Result<Route, OutOfBudget> {
    if let Ok(moves) = shortest(board, effort) {
        return Ok(Route { moves, optimal: true });
    }
    let (width, height) = core_shape(board);
    let (stages, corner) = Stage::remaining(board, (width, height));
    let with_core_solved = |mut moves: Vec<u8>, rest: &Board| {
        let core =
            rest.remapped(width, height, &|column, row| corner + row * rest.width() + column);
        moves.extend(route(&core, Fallback::Short, &Effort::quick())?.moves);
        Ok(moves)
    };
    let mut budget = effort.budget(u64::MAX, u64::MAX);
    budget.spend(0)?;
    let mut solutions = Vec::new();
    if fallback == Fallback::Short {
        for cells in beam::search(board, &stages, BEAM_WIDTH, &mut budget)?.take(MAX_FINALISTS) {
            let mut rest = board.clone();
            let moves = cells.into_iter().map(|cell| rest.slide_from(cell)).collect();
            solutions.push(with_core_solved(moves, &rest)?);
        }
    }
    let stage_by_stage = || {
        let mut rest = board.clone();
        let moves = stages.iter().flat_map(|stage| stage.play(&mut rest)).collect();
        with_core_solved(moves, &rest)
    };
    let moves = solutions.into_iter().min_by_key(Vec::len).map_or_else(stage_by_stage, Ok)?;
    let optimal = moves.len() == board.manhattan_distance();
    Ok(Route { moves, optimal })
}

/// The width and height of the part that the stages leave to an exact search.
pub fn core_shape(board: &Board) -> (usize, usize) {
    let (width, height) = board.shape();
    let max_side = match (width, height) {
        (4, 4) => 3,
        (2, _) | (_, 2) => 6,
        _ => 4,
    };
    (width.min(max_side), height.min(max_side))
}

fn shortest(board: &Board, effort: &Effort) -> Result<Vec<u8>, OutOfBudget> {
    match board.tiles().len() {
        ..=9 => manhattan::shortest(board, &mut effort.budget(u64::MAX, u64::MAX)),
        16 if board.width() == 4 => four::shortest(board, effort),
        10..=12 => rectangle::shortest(board, &mut effort.budget(u64::MAX, u64::MAX)),
        13..=16 => rectangle::shortest(board, &mut effort.budget(4_000_000, 30_000_000)),
        _ if board.manhattan_distance() > MAX_PROVABLE_DISTANCE => Err(OutOfBudget),
        _ => manhattan::shortest(board, &mut effort.budget(500_000, 10_000_000)),
    }
}
