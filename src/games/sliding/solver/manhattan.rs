//! Plain iterative-deepening A* for any size. It proves boards up to 3×3, and large ones that
//! are nearly solved.

use crate::engine::effort::{Budget, OutOfBudget};
use crate::games::sliding::board::{Board, MAX_CELLS};

/// The tiles to slide, in a shortest solution of a solvable board. The budget counts boards.
pub fn shortest(board: &Board, budget: &mut Budget) -> Result<Vec<u8>, OutOfBudget> {
    let cells = 0..board.tiles().len();
    let mut steps_home = vec![Vec::new(); MAX_CELLS];
    for &tile in board.tiles() {
        let steps = cells.clone().map(|cell| board.steps(cell, board.home(tile)));
        steps_home[usize::from(tile)] = steps.collect();
    }
    let mut search = Search {
        tiles: board.tiles().to_vec(),
        neighbours: &cells.clone().map(|cell| board.neighbours(cell).collect()).collect::<Vec<_>>(),
        steps_home,
        moves: Vec::new(),
        budget,
    };
    let bound = board.manhattan_distance();
    let mut left = bound;
    while !search.finishes(board.gap(), bound, left)? {
        left += 2;
    }
    Ok(search.moves)
}

struct Search<'a> {
    tiles: Vec<u8>,
    neighbours: &'a [Vec<usize>],
    /// By tile and then by cell.
    steps_home: Vec<Vec<usize>>,
    moves: Vec<u8>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn finishes(&mut self, gap: usize, bound: usize, left: usize) -> Result<bool, OutOfBudget> {
        if bound == 0 {
            return Ok(true);
        }
        self.budget.spend(1)?;
        for &from in &self.neighbours[gap] {
            let tile = self.tiles[from];
            let steps = &self.steps_home[usize::from(tile)];
            let bound = bound + steps[gap] - steps[from];
            if bound < left && self.moves.last() != Some(&tile) {
                self.tiles.swap(gap, from);
                self.moves.push(tile);
                if self.finishes(from, bound, left - 1)? {
                    return Ok(true);
                }
                self.moves.pop();
                self.tiles.swap(gap, from);
            }
        }
        Ok(false)
    }
}
