//! The tiles, and what one move over them does.

use crate::engine::prelude::*;

pub const PINK: u8 = b'P';
pub const GREEN: u8 = b'G';
pub const RED: u8 = b'R';
pub const YELLOW: u8 = b'Y';
pub const ORANGE: u8 = b'O';
pub const PURPLE: u8 = b'U';
pub const BLUE: u8 = b'B';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smell {
    None,
    Oranges,
    Lemons,
}

impl Smell {
    pub const ALL: [Self; 3] = [Self::None, Self::Oranges, Self::Lemons];

    pub fn name(self) -> &'static str {
        ["none", "oranges", "lemons"][self as usize]
    }
}

/// What stands in a move's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Edge,
    Wall,
    Current,
    LiveWater,
    Piranhas,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub obstacle: Obstacle,
    pub after_slide: bool,
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        let obstacle =
            ["edge", "wall", "current", "live-water", "piranhas"][refusal.obstacle as usize];
        msg!(
            if refusal.after_slide { "tiles-slide-blocked" } else { "tiles-blocked" },
            obstacle = obstacle
        )
    }
}

/// Where the walker stands, and what they smell of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub cell: usize,
    pub smell: Smell,
}

#[derive(Clone, Debug)]
pub struct Floor {
    /// Letters, by rows.
    pub tiles: Vec<u8>,
    pub width: usize,
    /// A blocked slide ends on its last purple tile, instead of being illegal.
    pub stops_short: bool,
}

impl Floor {
    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn neighbour(&self, cell: usize, way: Direction) -> Option<usize> {
        way.from(cell, self.width, self.height())
    }

    pub fn start_cell(&self) -> usize {
        self.height() / 2 * self.width
    }

    pub fn is_goal(&self, cell: usize) -> bool {
        (cell + 1).is_multiple_of(self.width)
    }

    /// Whether a move from `cell` begins by sliding.
    pub fn is_slide(&self, cell: usize, way: Direction) -> bool {
        self.neighbour(cell, way).is_some_and(|next| self.tiles[next] == PURPLE)
    }

    pub fn obstacle(&self, cell: usize, smell: Smell) -> Option<Obstacle> {
        let is_yellow =
            |way| self.neighbour(cell, way).is_some_and(|next| self.tiles[next] == YELLOW);
        match self.tiles[cell] {
            RED => Some(Obstacle::Wall),
            YELLOW => Some(Obstacle::Current),
            BLUE if Direction::ALL.into_iter().any(is_yellow) => Some(Obstacle::LiveWater),
            BLUE if smell == Smell::Oranges => Some(Obstacle::Piranhas),
            _ => None,
        }
    }

    /// Where play begins: the start tile acts as if it were entered moving right.
    pub fn start(&self) -> Result<Place, Refusal> {
        self.enter(Some(self.start_cell()), Direction::Right, Smell::None)
    }

    pub fn step(&self, from: Place, way: Direction) -> Result<Place, Refusal> {
        self.enter(self.neighbour(from.cell, way), way, from.smell)
    }

    fn enter(
        &self,
        mut next: Option<usize>,
        way: Direction,
        mut smell: Smell,
    ) -> Result<Place, Refusal> {
        let mut last_purple = None;
        loop {
            let entered = next
                .ok_or(Obstacle::Edge)
                .and_then(|cell| self.obstacle(cell, smell).map_or(Ok(cell), Err));
            let cell = match (entered, last_purple) {
                (Ok(cell), _) => cell,
                (Err(_), Some(cell)) if self.stops_short => return Ok(Place { cell, smell }),
                (Err(obstacle), _) => {
                    return Err(Refusal { obstacle, after_slide: last_purple.is_some() });
                }
            };
            match self.tiles[cell] {
                ORANGE => smell = Smell::Oranges,
                PURPLE => smell = Smell::Lemons,
                _ => {}
            }
            if self.tiles[cell] != PURPLE || self.is_goal(cell) {
                return Ok(Place { cell, smell });
            }
            (last_purple, next) = (Some(cell), self.neighbour(cell, way));
        }
    }

    /// Where each move of a legal `path` ends.
    pub fn follow(
        &self,
        from: Place,
        path: impl Iterator<Item = Direction>,
    ) -> impl Iterator<Item = Place> {
        path.scan(from, |place, way| {
            *place = self.step(*place, way).ok()?;
            Some(*place)
        })
    }

    /// The cells from one to another in the same row or column, both included.
    pub fn cells_between(&self, one: usize, other: usize) -> impl Iterator<Item = usize> + use<> {
        let stride = if one / self.width == other / self.width { 1 } else { self.width };
        (one.min(other)..=one.max(other)).step_by(stride)
    }
}
