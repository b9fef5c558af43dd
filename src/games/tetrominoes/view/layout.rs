//! Where the well and the things beside it stand in a browser. One unit is one square.

use crate::engine::view_prelude::*;
use crate::games::tetrominoes::rules::Tetrominoes;
use crate::games::tetrominoes::well::{HEIGHT, WIDTH};

/// The columns of one side.
const SIDE: usize = 4;
/// From this shape on, a second side does not make the well smaller.
const TWO_SIDES: f32 = 0.92;
const BOX_WIDTH: f32 = 3.4;
/// The height of a title, and of the place for one piece in a box.
pub const TITLE: f32 = 1.4;
pub const SLOT: f32 = 2.0;

pub struct Layout {
    pub columns: usize,
    /// The well's first column.
    pub left: usize,
    pub hold: Option<Area>,
    pub next: Option<Area>,
    /// A tap anywhere else turns clockwise, so a finger needs a button for the other way.
    pub turn_back: Option<Area>,
    /// The size of one CSS pixel.
    pub pixel: f32,
}

impl Layout {
    /// A terminal has none: it shows the well alone, with panels.
    pub fn of(game: &Tetrominoes, surface: Surface) -> Option<Self> {
        let left = if surface.shape()? >= TWO_SIDES { SIDE } else { 0 };
        let (right, columns) = (left + WIDTH as usize, left + WIDTH as usize + SIDE);
        let boxed = |column: usize, top: f32, height: f32| {
            Area::new(column as f32 + (SIDE as f32 - BOX_WIDTH) / 2.0, top, BOX_WIDTH, height)
        };
        let hold = game.has_hold.then(|| boxed(if left == 0 { right } else { 0 }, TITLE, 2.8));
        let above = hold.filter(|_| left == 0).map_or(0.0, |hold| hold.y + hold.height);
        let next = boxed(right, above + TITLE, SLOT * game.preview as f32 + 0.6);
        Some(Self {
            columns,
            left,
            hold,
            next: (game.preview > 0).then_some(next),
            turn_back: surface.touch.then(|| boxed(right, HEIGHT as f32 - 3.7, BOX_WIDTH)),
            pixel: surface.units(1.0, (columns as f32, HEIGHT as f32)),
        })
    }
}
