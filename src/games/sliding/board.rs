//! A square of numbered tiles with one gap.

use crate::engine::rng::Rng;

/// The number that stands for the gap.
pub const GAP: u8 = 0;

/// Each of the numbers below `side * side` once, by rows. Its goal reads 1, 2, 3… by rows, gap last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    side: usize,
    tiles: Vec<u8>,
    gap: usize,
}

impl Board {
    /// `tiles` must hold each number once.
    pub fn new(tiles: Vec<u8>) -> Self {
        let gap = tiles.iter().position(|&tile| tile == GAP).expect("a board has a gap");
        Self { side: tiles.len().isqrt(), tiles, gap }
    }

    pub fn solved(side: usize) -> Self {
        Self::new((1..(side * side) as u8).chain([GAP]).collect())
    }

    /// Uniform over the boards that can be solved and are not.
    pub fn shuffled(side: usize, rng: &mut Rng) -> Self {
        let mut tiles = Self::solved(side).tiles;
        loop {
            rng.shuffle(&mut tiles);
            let board = Self::new(tiles.clone());
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn cell_of(&self, tile: u8) -> Option<usize> {
        self.tiles.iter().position(|&other| other == tile)
    }

    /// The cell where `tile` belongs.
    pub fn home(&self, tile: u8) -> usize {
        if tile == GAP { self.tiles.len() - 1 } else { usize::from(tile) - 1 }
    }

    pub fn is_home(&self, cell: usize) -> bool {
        self.home(self.tiles[cell]) == cell
    }

    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).all(|cell| self.is_home(cell))
    }

    /// A move is one exchange and one step of the gap, so it keeps the parity of their sum.
    pub fn is_solvable(&self) -> bool {
        let homes: Vec<_> = self.tiles.iter().map(|&tile| self.home(tile)).collect();
        let inversions: usize = (homes.iter().enumerate())
            .map(|(cell, home)| homes[..cell].iter().filter(|&before| before > home).count())
            .sum();
        (inversions + self.steps(self.gap, self.home(GAP))).is_multiple_of(2)
    }

    /// The steps between two cells.
    pub fn steps(&self, from: usize, to: usize) -> usize {
        (from / self.side).abs_diff(to / self.side) + (from % self.side).abs_diff(to % self.side)
    }

    /// The cells that share a side with `cell`, in reading order.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, row, column) = (self.side, cell / self.side, cell % self.side);
        let ways = [
            (row > 0, cell.wrapping_sub(side)),
            (column > 0, cell.wrapping_sub(1)),
            (column + 1 < side, cell + 1),
            (row + 1 < side, cell + side),
        ];
        ways.into_iter().filter_map(|(fits, cell)| fits.then_some(cell))
    }

    /// Whether the tile in `cell` would be nearer its home in the gap.
    pub fn is_homeward(&self, cell: usize) -> bool {
        let home = self.home(self.tiles[cell]);
        self.steps(self.gap, home) < self.steps(cell, home)
    }

    /// Slides the tile from a cell next to the gap, and says which tile it was.
    pub fn slide_from(&mut self, cell: usize) -> u8 {
        debug_assert_eq!(self.steps(cell, self.gap), 1);
        let tile = self.tiles[cell];
        self.tiles.swap(cell, self.gap);
        self.gap = cell;
        tile
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let cells = 0..self.tiles.len();
        Self::new(cells.map(|cell| self.tiles[self.transposed_cell(cell)]).collect())
    }

    pub fn transposed_cell(&self, cell: usize) -> usize {
        cell % self.side * self.side + cell / self.side
    }
}
