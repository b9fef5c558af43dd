use std::collections::BTreeSet;
use std::sync::Arc;

use super::{generator, notation, solver, view};
use crate::engine::grid::MAX_SIDE;
use crate::engine::grid::rows_of_letters;
use crate::engine::order::tree_of;
use crate::engine::view_prelude::*;

pub const WALL: u8 = b'#';
pub const OPEN: u8 = b'.';
pub const EXIT: u8 = b'E';
pub const START: u8 = b'S';
/// The walker on an exit.
const ARRIVED: u8 = b'@';
/// A cell that is still in the fog.
pub const UNSEEN: u8 = b'?';

/// How far the walker sees in fog, in cells.
pub const SIGHT: usize = 2;

pub struct Maze {
    /// Rooms along a side.
    size: usize,
    /// Inner walls taken out, in each hundred rooms.
    loops: usize,
    pub fog: bool,
}

#[derive(Clone, Debug)]
pub struct Walk {
    /// By rows, without the walker.
    pub cells: Arc<Vec<u8>>,
    pub width: usize,
    pub at: usize,
    /// The thread behind the walker, wound up again on the way back.
    pub thread: Vec<usize>,
    /// Every cell stood on.
    pub trodden: BTreeSet<usize>,
}

impl Walk {
    fn new(cells: Vec<u8>, width: usize, at: usize) -> Self {
        Self { cells: Arc::new(cells), width, at, thread: Vec::new(), trodden: tree_of([at]) }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn step(&self, from: usize, way: Direction) -> Option<usize> {
        way.from(from, self.width, self.height()).filter(|next| self.cells[*next] != WALL)
    }

    /// The cells with [`UNSEEN`] for those never in sight. Exits shine through the fog.
    pub fn in_fog(&self) -> Vec<u8> {
        let mut known: Vec<u8> =
            self.cells.iter().map(|cell| if *cell == EXIT { EXIT } else { UNSEEN }).collect();
        let around = |middle: usize, count: usize| {
            middle.saturating_sub(SIGHT)..(middle + SIGHT + 1).min(count)
        };
        for stood in &self.trodden {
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

impl Game for Maze {
    type State = Walk;
    type Move = Direction;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Walk {
        let side = 2 * self.size + 1;
        Walk::new(generator::carve(self.size, self.loops, rng), side, side + 1)
    }

    fn legal_moves(&self, walk: &Walk) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|way| walk.step(walk.at, *way).is_some()).collect()
    }

    fn apply(&self, walk: &mut Walk, &way: &Direction, events: &mut Events) -> Result<(), Message> {
        let next = walk.step(walk.at, way).ok_or_else(|| msg!("maze-wall"))?;
        if walk.thread.pop_if(|last| *last == next).is_none() {
            walk.thread.push(walk.at);
        }
        // Only fog needs it, and a long solution is checked far quicker without.
        if self.fog {
            walk.trodden.insert(next);
        }
        walk.at = next;
        events.cue(Cue::Step);
        Ok(())
    }

    fn status(&self, walk: &Walk) -> Status {
        match walk.cells[walk.at] {
            EXIT => Status::Won,
            _ if Direction::ALL.into_iter().any(|way| walk.step(walk.at, way).is_some()) => {
                Status::Playing
            }
            _ => Status::Lost,
        }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn secrets(&self) -> Option<&dyn Secrets<Self>> {
        self.fog.then_some(self)
    }
}

impl TextFormat for Maze {
    fn form(&self) -> Form {
        Form::letter_grid("#.SE@", MAX_SIDE)
    }

    fn notations(&self) -> Notations<Self, Walk, Direction> {
        notation::NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Walk, Error> {
        let mut walkers = memchr::memchr2_iter(START, ARRIVED, block.letters());
        let at = walkers.next().ok_or_else(|| block.error(msg!("maze-no-start")))?;
        if let Some(second) = walkers.next() {
            return Err(block.error_at(second, msg!("maze-two-starts")));
        }
        if memchr::memchr2(EXIT, ARRIVED, block.letters()).is_none() {
            return Err(block.error(msg!("maze-no-exit")));
        }
        let (width, mut cells) = (block.width(), block.into_letters());
        cells[at] = if cells[at] == ARRIVED { EXIT } else { OPEN };
        Ok(Walk::new(cells, width, at))
    }

    fn write_position(&self, walk: &Walk) -> String {
        let mut text = rows_of_letters(&walk.cells, walk.width).into_bytes();
        text[walk.at + walk.at / walk.width] =
            if walk.cells[walk.at] == EXIT { ARRIVED } else { START };
        String::from_utf8(text).unwrap_or_default()
    }

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

impl Advisor for Maze {
    fn hint(&self, seen: &Walk, effort: &Effort) -> Hint<Direction> {
        solver::hint(seen, effort)
    }
}

impl Presenter for Maze {
    fn scene(&self, walk: &Walk, view: &View) -> Scene {
        view::scene(walk, self.fog && !view.on_paper && self.status(walk) == Status::Playing, view)
    }

    fn solution_scene(&self, walk: &Walk, path: &[Direction], _view: &View) -> Option<Scene> {
        let way_out = [walk.at].into_iter().chain(solver::follow(walk, path.iter().copied()));
        Some(Scene::new(view::board(walk, &walk.cells, way_out)))
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}

impl Secrets<Self> for Maze {
    fn conceal(&self, walk: &Walk, _seat: Seat) -> Walk {
        Walk { cells: Arc::new(walk.in_fog()), ..walk.clone() }
    }
}
