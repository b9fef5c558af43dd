//! The method: row by row until two rows are left, those column by column, and then the last four
//! cells. Only one tile is led at a time.

use crate::games::sliding::board::{Board, GAP};
use crate::games::sliding::part::is_all_but_two;
use crate::games::sliding::solver::stages::{Distances, Stage, from_far_end, take_far_end};

/// Going one way round, the last four cells show every order that they can in so many moves.
const FULL_CIRCLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A tile goes home.
    Carry,
    /// The second of a line's last two leaves the corner, where parking would shut it in.
    LeadAway,
    /// The first of the two goes to the second's place.
    Park,
    /// The second goes next to it, outside the line.
    LineUp,
    TurnIn,
    LastSquare,
}

pub struct Step {
    pub aim: Aim,
    /// The cell of the tile to slide.
    pub from: usize,
    /// The moves until the aim is reached.
    pub moves_left: usize,
    /// The tile in hand, and the other of its pair.
    pub tiles: [u8; 2],
    pub in_row: bool,
    /// Where the tiles in hand are going.
    pub targets: Vec<usize>,
}

/// A row or column that is being filled.
struct Line<'a> {
    board: &'a Board,
    /// By cell: whether it is finished, and so out of bounds.
    placed: &'a [bool],
    in_row: bool,
    /// From a cell to its neighbour in the next line.
    inward: isize,
}

/// There is none once the board is as near its goal as it can get.
pub fn next_step(board: &Board) -> Option<Step> {
    let (goal, width) = (board.goal(), board.width());
    let (gap_column, gap_row) = (board.home(GAP) % width, board.home(GAP) / width);
    let (mut columns, mut rows) = (0..width, 0..board.height());
    let mut placed = vec![false; board.tiles().len()];
    while rows.len() > 2 || columns.len() > 2 {
        let in_row = rows.len() > 2;
        let (cells, inward): (Vec<_>, _) = if in_row {
            let row = take_far_end(&mut rows, gap_row);
            let cells = from_far_end(&columns, gap_column).map(|column| row * width + column);
            (cells.collect(), width.cast_signed() * if row < gap_row { 1 } else { -1 })
        } else {
            let column = take_far_end(&mut columns, gap_column);
            let cells = from_far_end(&rows, gap_row).map(|row| row * width + column);
            (cells.collect(), if column < gap_column { 1 } else { -1 })
        };
        let (singles, pair) = cells.split_at(cells.len() - 2);
        for group in singles.chunks(1).chain([pair]) {
            if !group.iter().all(|&cell| board.is_home(cell)) {
                let line = Line { board, placed: &placed, in_row, inward };
                let tiles = [group[0], group[group.len() - 1]].map(|cell| goal.tiles()[cell]);
                return match group {
                    [home] => line.lead(Aim::Carry, tiles, *home),
                    _ => line.end(tiles),
                };
            }
            for &cell in group {
                placed[cell] = true;
            }
        }
    }
    last_square(board, &placed)
}

impl Line<'_> {
    fn step(&self, aim: Aim, tiles: [u8; 2], to: usize, way: (usize, usize)) -> Step {
        let ((from, moves_left), in_row) = (way, self.in_row);
        Step { aim, from, moves_left, tiles, in_row, targets: vec![to] }
    }

    /// Takes the first of `tiles` towards a cell, unless it is there or cannot get there.
    fn lead(&self, aim: Aim, tiles: [u8; 2], to: usize) -> Option<Step> {
        let way = Way::new(self.board, self.placed, tiles[0], to).next(self.board)?;
        Some(self.step(aim, tiles, to, way))
    }

    /// The last two tiles of the line.
    fn end(&self, [first, second]: [u8; 2]) -> Option<Step> {
        let (board, gap) = (self.board, self.board.gap());
        let (home, corner) = (board.home(first), board.home(second));
        let [mouth, beside] = [home, corner].map(|cell| cell.wrapping_add_signed(self.inward));
        let (first_at, second_at) = (board.cell_of(first)?, board.cell_of(second)?);
        let turn_in = |way| Step {
            targets: vec![home, corner],
            ..self.step(Aim::TurnIn, [first, second], home, way)
        };
        if (first_at, gap, second_at) == (home, corner, beside) {
            return Some(turn_in((beside, 1)));
        }
        if (first_at, second_at) == (corner, beside) {
            let is_open = |cell: &usize| !self.placed[*cell] && ![corner, beside].contains(cell);
            let open = board.neighbours(gap).filter(is_open);
            let from = open.min_by_key(|&cell| board.steps(cell, home)).filter(|_| gap != home);
            return Some(turn_in((from.unwrap_or(corner), board.steps(gap, home) + 2)));
        }
        // Lined up the other way round, they are as plain to see once the gap is near.
        if (second_at, first_at) == (home, mouth) && board.steps(gap, corner) <= 1 {
            let way = if gap == corner { (home, 2) } else { (corner, 3) };
            return Some(Step {
                tiles: [second, first],
                targets: vec![corner, home],
                ..turn_in(way)
            });
        }
        if (second_at, gap, first_at) == (corner, home, mouth) {
            return self.lead(Aim::Carry, [first; 2], home);
        }

        let (parking, mut parked) = (Way::new(board, self.placed, first, corner), board.clone());
        while let Some((from, _)) = parking.next(&parked) {
            parked.slide_from(from);
        }
        // Behind a parked tile, the first's place is a dead end.
        let is_shut_in = [parked.tiles()[home], parked.tiles()[mouth]] == [GAP, second]
            || parked.tiles()[home] == second;
        if is_shut_in {
            self.lead(Aim::LeadAway, [second, first], beside.wrapping_add_signed(self.inward))
        } else if let Some(way) = parking.next(board) {
            Some(self.step(Aim::Park, [first, second], corner, way))
        } else {
            let mut placed = self.placed.to_vec();
            placed[corner] = true;
            Line { placed: &placed, ..*self }.lead(Aim::LineUp, [second, first], beside)
        }
    }
}

/// One tile's way to a cell: the gap goes round in front of it, it slides, and so on.
struct Way {
    stage: Stage,
    distances: Distances,
}

impl Way {
    fn new(board: &Board, placed: &[bool], tile: u8, to: usize) -> Self {
        let stage = Stage::of_tile(board, placed, tile, to);
        Self { distances: stage.distances(), stage }
    }

    /// The cell to slide from, and the moves that are left.
    fn next(&self, board: &Board) -> Option<(usize, usize)> {
        let here = self.stage.cells(board.tiles());
        let nearer = self.distances.of(here).checked_sub(1)?;
        let is_nearer = |cell: &usize| self.distances.of(here.after(*cell as u8)) == nearer;
        Some((board.neighbours(board.gap()).find(is_nearer)?, usize::from(nearer) + 1))
    }
}

/// Three tiles can only go round, so the choice is which way.
fn last_square(board: &Board, placed: &[bool]) -> Option<Step> {
    let is_solvable = board.is_solvable();
    let is_done = |it: &Board| if is_solvable { it.is_solved() } else { is_all_but_two(it) };
    let going_round = |first: usize| {
        let (mut board, mut from) = (board.clone(), first);
        for moves in 1..=FULL_CIRCLE {
            let back = board.gap();
            board.slide_from(from);
            if is_done(&board) {
                return Some((moves, first));
            }
            from = board.neighbours(from).find(|&cell| !placed[cell] && cell != back)?;
        }
        None
    };
    let ways = board.neighbours(board.gap()).filter(|&cell| !placed[cell] && !is_done(board));
    let (moves_left, from) = ways.filter_map(going_round).min()?;
    let targets = (0..placed.len()).filter(|&cell| !placed[cell]).collect();
    Some(Step { aim: Aim::LastSquare, from, moves_left, tiles: [GAP; 2], in_row: false, targets })
}
