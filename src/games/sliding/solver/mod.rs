//! Ways to the goal: shortest on small boards, and short ones beyond.

mod beam;
pub mod four;
pub mod manhattan;
mod rectangle;
pub mod stages;

use self::stages::Stage;
use super::board::Board;
use crate::engine::effort::{Effort, OutOfBudget};

/// 8×8 then takes about a tenth of a second.
const BEAM_WIDTH: usize = 400;
/// How many of the beam's ways are played to the end, since it judges the last square roughly.
const FINALISTS: usize = 16;
/// A large board whose tiles are further than this from home in all is past proving.
const PROVABLE_STEPS: usize = 60;

/// The tiles to slide, and whether no way is shorter.
pub struct Route {
    pub moves: Vec<u8>,
    pub optimal: bool,
}

/// How to go on where no shortest way is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guess {
    /// As few moves as a quick search finds.
    Short,
    /// Stage by stage, in a way that a person can follow and learn.
    Plain,
}

/// A way to solve a solvable board, unless the search is cancelled.
pub fn route(board: &Board, guess: Guess, effort: &Effort) -> Result<Route, OutOfBudget> {
    if let Ok(moves) = shortest(board, effort) {
        return Ok(Route { moves, optimal: true });
    }
    let (width, height) = core_shape(board);
    let (stages, corner) = Stage::remaining(board, (width, height));
    let with_core_solved = |mut moves: Vec<u8>, rest: &Board| {
        let core =
            rest.remapped(width, height, &|column, row| corner + row * rest.width() + column);
        moves.extend(route(&core, Guess::Short, &Effort::quick())?.moves);
        Ok(moves)
    };
    let mut budget = effort.budget(u64::MAX, u64::MAX);
    budget.spend(0)?;
    let mut ways = Vec::new();
    if guess == Guess::Short {
        for cells in beam::search(board, &stages, BEAM_WIDTH, &mut budget)?.take(FINALISTS) {
            let mut rest = board.clone();
            let moves = cells.into_iter().map(|cell| rest.slide_from(cell)).collect();
            ways.push(with_core_solved(moves, &rest)?);
        }
    }
    let stage_by_stage = || {
        let mut rest = board.clone();
        let moves = stages.iter().flat_map(|stage| stage.play(&mut rest)).collect();
        with_core_solved(moves, &rest)
    };
    let moves = ways.into_iter().min_by_key(Vec::len).map_or_else(stage_by_stage, Ok)?;
    let optimal = moves.len() == board.manhattan_distance();
    Ok(Route { moves, optimal })
}

/// The width and height of the part that the stages leave to an exact search.
pub fn core_shape(board: &Board) -> (usize, usize) {
    let (width, height) = board.shape();
    let most = match (width, height) {
        (4, 4) => 3,
        (2, _) | (_, 2) => 6,
        _ => 4,
    };
    (width.min(most), height.min(most))
}

fn shortest(board: &Board, effort: &Effort) -> Result<Vec<u8>, OutOfBudget> {
    match board.tiles().len() {
        ..=9 => manhattan::shortest(board, &mut effort.budget(u64::MAX, u64::MAX)),
        16 if board.width() == 4 => four::shortest(board, effort),
        10..=12 => rectangle::shortest(board, &mut effort.budget(u64::MAX, u64::MAX)),
        13..=16 => rectangle::shortest(board, &mut effort.budget(4_000_000, 30_000_000)),
        _ if board.manhattan_distance() > PROVABLE_STEPS => Err(OutOfBudget),
        _ => manhattan::shortest(board, &mut effort.budget(500_000, 10_000_000)),
    }
}
