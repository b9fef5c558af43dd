//! A quick way through large boards: an outer row, then an outer column, which leaves a smaller
//! board. Tiles go home two at a time, in the fewest moves that leave placed tiles alone.

use std::collections::VecDeque;
use std::ops::Range;

use crate::games::sliding::board::{Board, GAP};

const UNREACHED: u8 = u8::MAX;

/// The next tiles to bring home.
pub struct Stage {
    /// One or two tiles.
    pub tiles: Vec<u8>,
    /// Their cells in the goal. A single tile is a pair of itself.
    homes: [u8; 2],
    /// Whether they belong to a row, and not to a column.
    pub in_row: bool,
    /// Whether they are the last of their line, and so must go in together.
    pub ends_line: bool,
    /// By cell: the neighbours that no earlier stage has filled.
    pub neighbours: Vec<Vec<u8>>,
}

impl Stage {
    /// The stages that leave a `core` of this width and height around the gap's home, from the
    /// first unfinished one. With them comes the core's top left cell.
    pub fn remaining(board: &Board, core: (usize, usize)) -> (Vec<Self>, usize) {
        let (goal, width, all) = (board.goal(), board.width(), board.tiles().len());
        let (gap_column, gap_row) = (board.home(GAP) % width, board.home(GAP) / width);
        let (mut columns, mut rows) = (0..width, 0..board.height());
        let (mut stages, mut placed) = (Vec::new(), vec![false; all]);
        while (columns.len(), rows.len()) != core {
            let in_row = columns.len() == core.0 || rows.len() >= columns.len().max(core.1 + 1);
            let line: Vec<_> = if in_row {
                let row = take_far_end(&mut rows, gap_row);
                from_far_end(&columns, gap_column).map(|column| row * width + column).collect()
            } else {
                let column = take_far_end(&mut columns, gap_column);
                from_far_end(&rows, gap_row).map(|row| row * width + column).collect()
            };
            for cells in line.rchunks(2).rev() {
                if !stages.is_empty() || !cells.iter().all(|&cell| board.is_home(cell)) {
                    stages.push(Self {
                        tiles: cells.iter().map(|&cell| goal.tiles()[cell]).collect(),
                        homes: [cells[0] as u8, cells[cells.len() - 1] as u8],
                        in_row,
                        ends_line: cells.last() == line.last(),
                        neighbours: open_neighbours(board, &placed),
                    });
                }
                for &cell in cells {
                    placed[cell] = true;
                }
            }
        }
        (stages, rows.start * width + columns.start)
    }

    /// Takes one tile to any cell, and leaves the `placed` cells alone.
    pub fn of_tile(board: &Board, placed: &[bool], tile: u8, to: usize) -> Self {
        let (homes, neighbours) = ([to as u8; 2], open_neighbours(board, placed));
        Self { tiles: vec![tile], homes, in_row: false, ends_line: false, neighbours }
    }

    /// Plays the stage out, and gives the tiles moved. Of equally short ways it takes one that
    /// moves the other tiles homeward. Each move depends on the board alone, so asking again
    /// half-way gives the same way.
    pub fn play(&self, board: &mut Board) -> Vec<u8> {
        let distances = self.distances();
        let mut moves = Vec::new();
        loop {
            let here = self.cells(board.tiles());
            let Some(nearer) = distances.of(here).checked_sub(1) else { return moves };
            let cell = (board.neighbours(board.gap()))
                .filter(|&cell| distances.of(here.after(cell as u8)) == nearer)
                .min_by_key(|&cell| !board.is_homeward(cell))
                .expect("the search came from a neighbour");
            moves.push(board.slide_from(cell));
        }
    }

    pub fn cells(&self, tiles: &[u8]) -> StageCells {
        let cell = |tile| tiles.iter().position(|&it| it == tile).expect("no tile is lost") as u8;
        StageCells { tiles: self.pair().map(cell), gap: cell(0) }
    }

    /// A single tile is a pair of itself.
    fn pair(&self) -> [u8; 2] {
        [self.tiles[0], self.tiles[self.tiles.len() - 1]]
    }

    /// A breadth-first search back from the end of the stage.
    pub fn distances(&self) -> Distances {
        let homes = self.homes;
        let is_open =
            |gap: &u8| !self.neighbours[usize::from(*gap)].is_empty() && !homes.contains(gap);
        let ends = (0..self.neighbours.len() as u8).filter(is_open);
        let mut queue: VecDeque<_> = ends.map(|gap| StageCells { tiles: homes, gap }).collect();
        let mut distances = vec![UNREACHED; self.neighbours.len() << 12];
        for cells in &queue {
            distances[cells.index()] = 0;
        }
        while let Some(cells) = queue.pop_front() {
            for &cell in &self.neighbours[usize::from(cells.gap)] {
                let next = cells.after(cell);
                if distances[next.index()] == UNREACHED {
                    distances[next.index()] = distances[cells.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        Distances(distances)
    }
}

fn open_neighbours(board: &Board, placed: &[bool]) -> Vec<Vec<u8>> {
    let neighbours = |cell: usize| {
        let open = |&next: &usize| !placed[cell] && !placed[next];
        board.neighbours(cell).filter(open).map(|next| next as u8).collect()
    };
    (0..placed.len()).map(neighbours).collect()
}

/// Whether no end of `lines` is further from the gap's line than the first.
fn starts_far(lines: &Range<usize>, gap: usize) -> bool {
    2 * gap + 1 >= lines.start + lines.end
}

pub fn take_far_end(lines: &mut Range<usize>, gap: usize) -> usize {
    if starts_far(lines, gap) { lines.next() } else { lines.next_back() }.unwrap_or(gap)
}

pub fn from_far_end(lines: &Range<usize>, gap: usize) -> impl Iterator<Item = usize> {
    let (forward, last) = (starts_far(lines, gap), lines.start + lines.end - 1);
    lines.clone().map(move |line| if forward { line } else { last - line })
}

/// The fewest moves to the end of a stage.
pub struct Distances(Vec<u8>);

impl Distances {
    pub fn of(&self, cells: StageCells) -> u8 {
        self.0[cells.index()]
    }
}

/// The cells of a stage's tiles and of the gap.
#[derive(Clone, Copy, Default)]
pub struct StageCells {
    tiles: [u8; 2],
    pub gap: u8,
}

impl StageCells {
    fn index(self) -> usize {
        usize::from(self.tiles[0]) << 12 | usize::from(self.tiles[1]) << 6 | usize::from(self.gap)
    }

    /// After the tile in cell `from` has slid into the gap.
    pub fn after(self, from: u8) -> Self {
        Self { tiles: self.tiles.map(|cell| if cell == from { self.gap } else { cell }), gap: from }
    }
}
