//! Iterative-deepening A* over additive pattern databases, for small boards of any shape.
//!
//! On a narrow board tiles can hardly pass each other, which the Manhattan distance does not see.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::effort::{Budget, OutOfBudget};
use crate::games::sliding::board::{Board, GAP};

const MAX_CELLS: usize = 16;
/// Tiles to a group. Five would leave a tenth of the search, but take a second to build.
const GROUP_SIZE: usize = 4;
const MAX_GROUPS: usize = MAX_CELLS / GROUP_SIZE;
const UNREACHED: u8 = u8::MAX;

/// The two tables made last. A game or a batch needs those of one board and of its core.
static CACHE: Mutex<[Option<Arc<Tables>>; 2]> = Mutex::new([None, None]);

/// A group's position is a number of four-bit digits: the gap's cell lowest, then its tiles' cells.
struct Tables {
    /// The width, the height and the gap's home.
    key: ((usize, usize), usize),
    /// By cell.
    neighbours: Vec<Vec<usize>>,
    /// By group and then by position: the fewest moves of the group's own tiles.
    distances: Vec<Vec<u8>>,
    /// By a tile's home: its group, and the place of its digit.
    digits: [(usize, usize); MAX_CELLS],
}

/// The tiles to slide, in a shortest solution of a solvable board. The budget counts boards.
pub fn shortest(board: &Board, budget: &mut Budget) -> Result<Vec<u8>, OutOfBudget> {
    // On an upright board, cells that follow each other lie close together and make good groups.
    let board = &if board.width() > board.height() { board.transposed() } else { board.clone() };
    let tables = &*Tables::shared(board);
    let mut search = Search {
        tables,
        homes: [0; MAX_CELLS],
        positions: [0; MAX_GROUPS],
        moves: Vec::new(),
        budget,
    };
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
        let (group, shift) = tables.digits[board.home(tile)];
        search.homes[cell] = board.home(tile) as u8;
        search.positions[group] += cell << shift;
    }
    let groups = tables.distances.iter().zip(search.positions);
    let bound = groups.map(|(table, position)| usize::from(table[position + board.gap()])).sum();
    let mut left = bound;
    while !search.finishes(board.gap(), usize::MAX, bound, left)? {
        left += 2;
    }
    let goal = board.goal();
    Ok(search.moves.iter().rev().map(|&home| goal.tiles()[usize::from(home)]).collect())
}

impl Tables {
    fn shared(board: &Board) -> Arc<Self> {
        let mut latest = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (board.shape(), board.home(GAP));
        if let Some(tables) = latest.iter().flatten().find(|tables| tables.key == key) {
            return tables.clone();
        }
        latest.swap(0, 1);
        latest[0].insert(Arc::new(Self::new(board))).clone()
    }

    fn new(board: &Board) -> Self {
        let (cells, gap_home) = (0..board.tiles().len(), board.home(GAP));
        let mut tables = Self {
            key: (board.shape(), gap_home),
            neighbours: cells.clone().map(|cell| board.neighbours(cell).collect()).collect(),
            distances: Vec::new(),
            digits: [(0, 0); MAX_CELLS],
        };
        let homes: Vec<_> = cells.filter(|&cell| cell != gap_home).collect();
        for (group, homes) in homes.chunks(GROUP_SIZE).enumerate() {
            let mut goal = gap_home;
            for (&home, digit) in homes.iter().zip(1..) {
                tables.digits[home] = (group, 4 * digit);
                goal += home << (4 * digit);
            }
            tables.distances.push(tables.distances_from(goal, homes.len()));
        }
        tables
    }

    /// A breadth-first search in which the moves of other tiles are free.
    fn distances_from(&self, goal: usize, tiles: usize) -> Vec<u8> {
        let mut distances = vec![UNREACHED; self.neighbours.len() << (4 * tiles)];
        distances[goal] = 0;
        let mut queue = VecDeque::from([goal]);
        while let Some(position) = queue.pop_front() {
            let gap = position & 15;
            for &from in &self.neighbours[gap] {
                let moved = (1..=tiles).find(|digit| position >> (4 * digit) & 15 == from);
                // The gap's digit and the moved tile's are exchanged.
                let digits = 1 + moved.map_or(0, |digit| 1 << (4 * digit));
                let next = position ^ ((gap ^ from) * digits);
                let distance = distances[position] + u8::from(moved.is_some());
                if distance < distances[next] {
                    distances[next] = distance;
                    if moved.is_some() { queue.push_back(next) } else { queue.push_front(next) }
                }
            }
        }
        distances
    }
}

struct Search<'a> {
    tables: &'a Tables,
    /// By cell: the home of its tile.
    homes: [u8; MAX_CELLS],
    /// By group, with 0 for the gap's digit.
    positions: [usize; MAX_GROUPS],
    /// The homes of the tiles moved, last first.
    moves: Vec<u8>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn finishes(
        &mut self,
        gap: usize,
        before: usize,
        bound: usize,
        left: usize,
    ) -> Result<bool, OutOfBudget> {
        if bound == 0 {
            return Ok(true);
        }
        self.budget.spend(1)?;
        let tables = self.tables;
        for &from in tables.neighbours[gap].iter().filter(|&&from| from != before) {
            let home = self.homes[from];
            let (group, shift) = tables.digits[usize::from(home)];
            let (table, old) = (&tables.distances[group], self.positions[group]);
            let new = old ^ (gap ^ from) << shift;
            let bound = bound + usize::from(table[new + from]) - usize::from(table[old + gap]);
            if bound < left {
                (self.homes[gap], self.positions[group]) = (home, new);
                if self.finishes(from, gap, bound, left - 1)? {
                    self.moves.push(home);
                    return Ok(true);
                }
                (self.homes[from], self.positions[group]) = (home, old);
            }
        }
        Ok(false)
    }
}
