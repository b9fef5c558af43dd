//! As much of a maze as the player may see. Pictures and gestures know no more.

use std::sync::Arc;

use crate::engine::view_prelude::*;
use crate::games::maze::cell::{EXIT, UNSEEN, WALL};
use crate::games::maze::rules::{Maze, Walk};

pub struct Sight<'a> {
    /// The maze's own cells, or what the fog leaves of them.
    pub cells: Arc<Vec<u8>>,
    pub width: usize,
    pub height: usize,
    pub at: usize,
    pub trail: &'a [usize],
    /// Rooms lie at the odd places and posts at the even ones, so walls can be drawn as lines.
    /// In any other grid, lines would show gaps where there is no way through.
    pub has_thin_walls: bool,
}

impl<'a> Sight<'a> {
    pub fn new(maze: &Maze, walk: &'a Walk, view: &View) -> Self {
        let fog = maze.fog && !view.on_paper && maze.status(walk) == Status::Playing;
        let cells = if fog { Arc::new(walk.in_fog()) } else { Arc::clone(&walk.cells) };
        let (width, height) = (walk.width, walk.height());
        let fits = |(cell, letter): (usize, &u8)| match (cell % width % 2, cell / width % 2) {
            (0, 0) => matches!(*letter, WALL | UNSEEN),
            (1, 1) => *letter != WALL,
            _ => true,
        };
        let has_thin_walls = view.surface.shape().is_some()
            && (width % 2, height % 2) == (1, 1)
            && cells.iter().enumerate().all(fits);
        Self { cells, width, height, at: walk.at, trail: &walk.trail, has_thin_walls }
    }

    pub fn centre(&self, cell: usize) -> Point {
        Area::cell(cell, self.width).centre()
    }

    /// The next cell that way, unless it is seen to be a wall.
    pub fn step(&self, from: usize, way: Direction) -> Option<usize> {
        way.from(from, self.width, self.height).filter(|next| self.cells[*next] != WALL)
    }

    /// Whether a finger can mean this cell. Between thin walls, a doorway is part of its rooms.
    pub fn is_place(&self, cell: usize) -> bool {
        let is_room = cell % self.width % 2 == 1 && cell / self.width % 2 == 1;
        self.cells[cell] == EXIT || (self.cells[cell] != WALL && (is_room || !self.has_thin_walls))
    }

    /// The first place that way from the walker.
    pub fn next_place(&self, way: Direction) -> Option<usize> {
        let next = self.step(self.at, way)?;
        Some(if self.is_place(next) { next } else { self.step(next, way).unwrap_or(next) })
    }
}
