//! A tile under a finger, which pushes all the tiles between it and the gap.

use crate::engine::view_prelude::*;
use crate::games::sliding::board::Board;

/// In cells: a stroke that stays within this is a clumsy tap, and one that ends beyond it slides.
const SLACK: f32 = 0.3;
/// In cells a second: a flick towards the gap slides however short it is.
const FLICK: f32 = 3.0;

/// What a stroke remembers.
const STRAYED: u32 = 1;
const SLID: u32 = 2;

/// The tiles that move together, the one next to the gap first.
pub struct Push {
    pub tiles: Vec<u8>,
    pub way: Direction,
}

impl Push {
    /// There is none from the gap itself, or from outside its row and column.
    pub fn from_cell(shown: &Board, cell: usize) -> Option<Self> {
        let (width, height) = shown.shape();
        Direction::ALL.into_iter().find_map(|side| {
            let next = |at: &usize| side.from(*at, width, height);
            let line = std::iter::successors(next(&shown.gap()), next);
            let count = line.clone().position(|at| at == cell)? + 1;
            let tiles = line.take(count).map(|at| shown.tiles()[at]).collect();
            Some(Self { tiles, way: side.opposite() })
        })
    }

    pub fn of_stroke(shown: &Board, stroke: &Stroke) -> Option<Self> {
        Self::from_cell(shown, stroke.from.cell(shown.width(), shown.height())?)
    }

    pub fn action(&self) -> Action {
        Action::Play(self.tiles.iter().map(u8::to_string).collect())
    }

    /// `point`, so many cells on.
    pub fn shifted(&self, point: Point, cells: f32) -> Point {
        let (right, down) = self.way.offset();
        Point::new(point.x + right as f32 * cells, point.y + down as f32 * cells)
    }
}

pub fn act(shown: &Board, stroke: &mut Stroke) -> Option<Action> {
    let tile = shown.tiles()[stroke.from.cell(shown.width(), shown.height())?];
    let is_lifted = stroke.phase != StrokePhase::Moving;
    let Some(push) = Push::of_stroke(shown, stroke) else {
        // The rules say why not.
        return is_lifted.then(|| Action::play(tile));
    };
    let (gone, strays) = (stroke.along(push.way), stroke.along(stroke.direction()) > SLACK);
    if strays {
        stroke.memo = stroke.memo.max(STRAYED);
    }
    if !is_lifted {
        // The finger keeps its tile, and may take it back.
        return (gone >= 1.0).then(|| {
            (stroke.from, stroke.memo) = (push.shifted(stroke.from, 1.0), SLID);
            push.action()
        });
    }
    let speed = Stroke::new(stroke.phase, Point::default(), stroke.velocity).along(push.way);
    let is_towards_gap = stroke.direction() == push.way;
    if gone > 0.5 || (is_towards_gap && (strays || speed > FLICK)) {
        Some(push.action())
    } else if stroke.memo == STRAYED && strays {
        let way = stroke.direction().word();
        Some(Action::Refuse(msg!("sliding-not-that-way", tile = tile, way = way)))
    } else {
        (stroke.memo == 0).then(|| push.action())
    }
}
