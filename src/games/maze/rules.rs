use std::collections::BTreeSet;
use std::sync::Arc;

use super::cell::{EXIT, UNSEEN, WALL};
use super::generator;
use crate::engine::order::tree_of;
use crate::engine::prelude::*;

/// How far the walker sees in fog, in cells.
pub const SIGHT_RANGE: usize = 2;

pub struct Maze {
    /// Rooms along a side.
    pub size: usize,
    /// Inner walls taken out, in each hundred rooms.
    pub loops: usize,
    pub fog: bool,
}

#[derive(Clone, Debug)]
pub struct Walk {
    /// By rows, without the walker.
    pub cells: Arc<Vec<u8>>,
    pub width: usize,
    pub at: usize,
    /// The cells from the start to the walker. Stepping back removes the last.
    pub trail: Vec<usize>,
    /// Every cell stood on. It is kept only in fog.
    pub visited: BTreeSet<usize>,
}

impl Walk {
    pub fn new(cells: Vec<u8>, width: usize, at: usize) -> Self {
        Self { cells: Arc::new(cells), width, at, trail: Vec::new(), visited: tree_of([at]) }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn step(&self, from: usize, way: Direction) -> Option<usize> {
        way.from(from, self.width, self.height()).filter(|next| self.cells[*next] != WALL)
    }

    pub fn open_ways(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|way| self.step(self.at, *way).is_some())
    }

    /// The cells that `path` leads through.
    pub fn follow(&self, path: impl Iterator<Item = Direction>) -> impl Iterator<Item = usize> {
        path.scan(self.at, |cell, way| {
            *cell = self.step(*cell, way)?;
            Some(*cell)
        })
    }

    /// The cells with [`UNSEEN`] for those never in sight. Exits are always shown.
    pub fn in_fog(&self) -> Vec<u8> {
        let mut known: Vec<u8> =
            self.cells.iter().map(|cell| if *cell == EXIT { EXIT } else { UNSEEN }).collect();
        let around = |middle: usize, count: usize| {
            middle.saturating_sub(SIGHT_RANGE)..(middle + SIGHT_RANGE + 1).min(count)
        };
        for stood in &self.visited {
            for row in around(stood / self.width, self.height()) {
                for cell in
                    around(stood % self.width, self.width).map(|column| row * self.width + column)
                {
                    known[cell] = self.cells[cell];
                }
            }
        }
        known
    }
}

impl Maze {
    pub fn new(settings: &Settings) -> Self {
        Self {
            size: settings.number("size") as usize,
            loops: settings.pick("loops", [0, 6, 20]),
            fog: settings.is_on("fog"),
        }
    }
}

pub enum Event {
    Moved,
}

impl Game for Maze {
    type State = Walk;
    type Move = Direction;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Walk {
        let side = 2 * self.size + 1;
        Walk::new(generator::carve(self.size, self.loops, rng), side, side + 1)
    }

    fn legal_moves(&self, walk: &Walk) -> Vec<Direction> {
        walk.open_ways().collect()
    }

    fn all_moves(&self, _deal: &Walk) -> Vec<Direction> {
        Direction::ALL.into()
    }

    fn apply(
        &self,
        walk: &mut Walk,
        &way: &Direction,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let next = walk.step(walk.at, way).ok_or_else(|| msg!("maze-wall"))?;
        if walk.trail.pop_if(|last| *last == next).is_none() {
            walk.trail.push(walk.at);
        }
        // Only fog needs it, and a long solution is checked far quicker without.
        if self.fog {
            walk.visited.insert(next);
        }
        walk.at = next;
        events.push(Event::Moved);
        Ok(())
    }

    fn status(&self, walk: &Walk) -> Status {
        match walk.cells[walk.at] {
            EXIT => Status::Won,
            _ if walk.open_ways().next().is_some() => Status::Playing,
            _ => Status::Lost,
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        Some(self)
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        Some(self)
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        self.fog.then_some(self)
    }
}

impl Secrets<Self> for Maze {
    fn conceal(&self, walk: &Walk, _seat: Seat) -> Walk {
        Walk { cells: Arc::new(walk.in_fog()), ..walk.clone() }
    }
}
