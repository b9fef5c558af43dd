//! A rectangle of numbered tiles with one gap, and where each of them belongs.

use crate::engine::grid::Direction;
use crate::engine::rng::Rng;

/// The number that stands for the gap.
pub const GAP: u8 = 0;

pub const MIN_SIDE: usize = 2;
pub const MAX_SIDE: usize = 8;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    /// By rows.
    tiles: Vec<u8>,
    gap: usize,
    /// By tile: its cell in the goal.
    homes: [u8; MAX_CELLS],
}

impl Board {
    /// A board that is its own goal. `tiles` must hold the gap, and no number twice.
    pub fn solved(width: usize, tiles: Vec<u8>) -> Self {
        let mut homes = [0; MAX_CELLS];
        for (cell, &tile) in tiles.iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        Self { width, tiles, gap: homes[usize::from(GAP)].into(), homes }
    }

    /// The same tiles and goal in another arrangement.
    pub fn rearranged(&self, tiles: Vec<u8>) -> Self {
        Self { homes: self.homes, ..Self::solved(self.width, tiles) }
    }

    /// Uniform over the arrangements that can be solved and are not.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let mut tiles = self.tiles.clone();
        loop {
            rng.shuffle(&mut tiles);
            let board = self.rearranged(tiles.clone());
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    /// The board with every tile at home.
    pub fn goal(&self) -> Self {
        let mut tiles = self.tiles.clone();
        for &tile in &self.tiles {
            tiles[self.home(tile)] = tile;
        }
        Self::solved(self.width, tiles)
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// The width and the height.
    pub fn shape(&self) -> (usize, usize) {
        (self.width, self.height())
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

    /// The tile on one side of the gap.
    pub fn tile_beside_gap(&self, side: Direction) -> Option<u8> {
        side.from(self.gap, self.width, self.height()).map(|cell| self.tiles[cell])
    }

    /// Which way a tile next to the gap slides.
    pub fn direction_of(&self, tile: u8) -> Direction {
        let slides = |way: &Direction| self.tile_beside_gap(way.opposite()) == Some(tile);
        Direction::ALL.into_iter().find(slides).unwrap_or(Direction::Up)
    }

    /// The cell where `tile` belongs.
    pub fn home(&self, tile: u8) -> usize {
        self.homes[usize::from(tile)].into()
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
        let width = self.width;
        (from / width).abs_diff(to / width) + (from % width).abs_diff(to % width)
    }

    /// The steps from every tile to its home. No solution is shorter.
    pub fn manhattan_distance(&self) -> usize {
        let tiles = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        tiles.map(|(cell, &tile)| self.steps(cell, self.home(tile))).sum()
    }

    /// The cells that share a side with `cell`, in reading order.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, column) = (self.width, cell % self.width);
        let ways = [
            (cell >= width, cell.wrapping_sub(width)),
            (column > 0, cell.wrapping_sub(1)),
            (column + 1 < width, cell + 1),
            (cell + width < self.tiles.len(), cell + width),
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
        assert_eq!(self.steps(cell, self.gap), 1);
        let tile = self.tiles[cell];
        self.tiles.swap(cell, self.gap);
        self.gap = cell;
        tile
    }

    /// The board and its goal with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let (width, height) = self.shape();
        self.remapped(height, width, &|column, row| column * width + row)
    }

    /// A new board and goal, with the cell `source(column, row)` of these at each column and row.
    /// The chosen cells must hold the same tiles on the board and in the goal. They keep their numbers.
    pub fn remapped(
        &self,
        width: usize,
        height: usize,
        source: &dyn Fn(usize, usize) -> usize,
    ) -> Self {
        let tiles_of = |board: &Self| {
            (0..width * height)
                .map(|cell| board.tiles[source(cell % width, cell / width)])
                .collect()
        };
        Self::solved(width, tiles_of(&self.goal())).rearranged(tiles_of(self))
    }
}
