//! The order that the tiles must reach.

use super::board::{Board, GAP};
use crate::engine::grid::Direction::{Down, Left, Right, Up};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// 1, 2, 3… by rows, then the gap.
    GapLast,
    /// The gap, then 1, 2, 3… by rows.
    GapFirst,
    /// 1, 2, 3… clockwise from the top left, then the gap.
    Spiral,
    Own(Board),
}

impl Goal {
    /// The values of the setting `goal`.
    pub const NAMES: [&str; 3] = ["gap-last", "gap-first", "spiral"];

    pub fn named(name: &str) -> Option<Self> {
        let place = Self::NAMES.iter().position(|&known| known == name)?;
        [Self::GapLast, Self::GapFirst, Self::Spiral].into_iter().nth(place)
    }

    /// The solved board of this shape. An own goal has only the shape that it was given.
    pub fn board(&self, width: usize, height: usize) -> Board {
        let cells = (width * height) as u8;
        let tiles = match self {
            Self::GapLast => (1..cells).chain([GAP]).collect(),
            Self::GapFirst => (0..cells).collect(),
            Self::Spiral => spiral(width, height),
            Self::Own(board) => return board.clone(),
        };
        Board::solved(width, tiles)
    }
}

fn spiral(width: usize, height: usize) -> Vec<u8> {
    let mut tiles = vec![GAP; width * height];
    let (mut cell, mut turns) = (0, 0);
    for tile in 1..tiles.len() as u8 {
        tiles[cell] = tile;
        cell = loop {
            match [Right, Down, Left, Up][turns % 4].from(cell, width, height) {
                Some(next) if tiles[next] == GAP => break next,
                _ => turns += 1,
            }
        };
    }
    tiles
}
