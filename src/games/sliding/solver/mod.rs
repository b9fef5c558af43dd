//! Ways to the goal: shortest up to 4×4, and short ones beyond.

mod beam;
pub mod four;
pub mod manhattan;
pub mod stages;

use self::stages::Stage;
use super::board::{Board, GAP};
use crate::engine::effort::{Effort, Spent};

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
pub fn route(board: &Board, guess: Guess, effort: &Effort) -> Result<Route, Spent> {
    if let Ok(moves) = shortest(board, effort) {
        return Ok(Route { moves, optimal: true });
    }
    let stages = Stage::remaining(board, core_side(board));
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
    let optimal = moves.len() == manhattan::bound(board);
    Ok(Route { moves, optimal })
}

/// The side of the square that the stages leave to an exact search.
pub fn core_side(board: &Board) -> usize {
    if board.side() > 4 { 4 } else { 3 }
}

fn shortest(board: &Board, effort: &Effort) -> Result<Vec<u8>, Spent> {
    match board.side() {
        3 => manhattan::shortest(board, &mut effort.budget(u64::MAX, u64::MAX)),
        4 => four::shortest(board, effort),
        _ if manhattan::bound(board) > PROVABLE_STEPS => Err(Spent),
        _ => manhattan::shortest(board, &mut effort.budget(500_000, 10_000_000)),
    }
}

/// Adds the moves for the bottom right square, which is all that `board` has left to order.
fn with_core_solved(mut moves: Vec<u8>, board: &Board) -> Result<Vec<u8>, Spent> {
    let core = core_side(board);
    let (side, margin) = (board.side(), board.side() - core);
    let outer_cell = |cell: usize| (cell / core + margin) * side + cell % core + margin;
    let inner_tile = |tile| match (tile, board.home(tile)) {
        (GAP, _) => GAP,
        (_, home) => ((home / side - margin) * core + home % side - margin + 1) as u8,
    };
    let tiles = (0..core * core).map(|cell| inner_tile(board.tiles()[outer_cell(cell)]));
    let inner = route(&Board::new(tiles.collect()), Guess::Short, &Effort::quick())?;
    moves.extend(inner.moves.into_iter().map(|tile| outer_cell(usize::from(tile) - 1) as u8 + 1));
    Ok(moves)
}
