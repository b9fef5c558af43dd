//! The letters and the knobs: round counters on coloured rails, or tiles on paper and in a terminal.

use super::twist::{Twist, centre_of};
use crate::engine::view_prelude::*;
use crate::games::rotating::part;
use crate::games::rotating::square::{CELLS, Square, name_of};

static KNOB: Sprite =
    Sprite {
        name: "rotating-knob", svg: include_str!("../art/knob.svg"), pixels: &[], glyph: "↻"
    };

/// A letter has the colour of the row that it belongs in.
pub const ROW_INKS: [Ink; 4] = [Ink::Pink, Ink::Yellow, Ink::Cyan, Ink::Purple];
const KNOB_SIZE: f32 = 0.5;
/// Letters have their own numbers as ids.
const KNOB_ID: u32 = 20;
const RAIL_ID: u32 = 40;
const TURNTABLE_ID: u32 = 50;
/// In ticks: the last move ends, then the letters spin, a diagonal after a diagonal.
const SETTLING: u32 = 18;
const STAGGER: u32 = 4;
const SPIN: u32 = 24;
pub const ENDING: u32 = SETTLING + 6 * STAGGER + SPIN;

/// A letter that a level does not ask for is grey.
pub fn tile(letter: usize, view: &View) -> Look {
    let ink = if part::includes(view.part, letter) { ROW_INKS[letter / 4] } else { Ink::Grey };
    Look::new(Shape::Tile, ink).labelled(name_of(letter))
}

pub fn knob_area(corner: usize) -> Area {
    Area::around(centre_of(corner), KNOB_SIZE, KNOB_SIZE)
}

fn letter_piece(square: Square, letter: usize, view: &View) -> Piece {
    let cell = square.cell_of(letter);
    let is_done = cell == letter && part::includes(view.part, letter);
    let emphasis = if is_done && !view.on_paper { Emphasis::Good } else { Emphasis::None };
    Piece::new(letter as u32, Area::cell(cell, 4), tile(letter, view).emphasised(emphasis))
}

fn blank_knob(corner: usize) -> Piece {
    let look = Look::new(Shape::Ball, Ink::White);
    Piece::new(KNOB_ID + corner as u32, knob_area(corner), look).moving(Motion::Instant)
}

/// `knobs` are the corners of the blocks that can be turned.
pub fn tiles(square: Square, knobs: &[usize], view: &View) -> Board {
    let mut board = Board::new(4, 4, |_| Look::new(Shape::Cell, Ink::Brown));
    board.rim = Rim::Wood;
    board.pieces.extend((0..CELLS).map(|letter| letter_piece(square, letter, view)));
    board.pieces.extend(knobs.iter().map(|&corner| {
        let knob = blank_knob(corner);
        Piece { look: knob.look.labelled(corner + 1), ..knob }
    }));
    board
}

pub fn counters(square: Square, knobs: &[usize], twist: Option<Twist>, view: &View) -> Board {
    let mut board = Board::new(4, 4, |_| Look::default());
    for (row, ink) in (0..).zip(ROW_INKS) {
        let look = Look::new(Shape::Bar, ink).emphasised(Emphasis::Dim);
        let rail = Piece::new(RAIL_ID + row, Area::new(0.0, row as f32, 4.0, 1.0), look);
        board.pieces.push(rail.moving(Motion::Instant));
    }
    // What turns lies over all the rest.
    let mut turning = Vec::new();
    if let Some(Twist { corner, .. }) = twist {
        let (area, look) =
            (Area::around(centre_of(corner), 2.3, 2.3), Look::new(Shape::Bar, Ink::Wood));
        turning.push(Piece::new(TURNTABLE_ID + corner as u32, area, look).moving(Motion::Instant));
    }
    for letter in 0..CELLS {
        let mut piece = letter_piece(square, letter, view);
        piece.look.shape = Shape::Ball;
        if square == Square::SOLVED {
            let start = SETTLING + STAGGER * (letter / 4 + letter % 4) as u32;
            let part = (view.age.saturating_sub(start) as f32 / SPIN as f32).min(1.0);
            piece.rotation = 360.0 * part * part * (3.0 - 2.0 * part) % 360.0;
        }
        if let Some(twist) = twist.filter(|twist| twist.holds(square.cell_of(letter))) {
            piece.area = Area::around(twist.carry(piece.area.centre()), 1.0, 1.0);
            turning.push(piece.moving(Motion::Instant));
        } else {
            board.pieces.push(piece);
        }
    }
    for &corner in knobs {
        match twist.filter(|twist| twist.corner == corner) {
            Some(twist) => turning.push(knob(corner, twist.turns, view)),
            None => board.pieces.push(knob(corner, 0.0, view)),
        }
    }
    board.pieces.extend(turning);
    board
}

/// Where there is a keyboard, it bears the number that turns it.
fn knob(corner: usize, turns: f32, view: &View) -> Piece {
    let middle = |size| Area::around(Point::new(KNOB_SIZE / 2.0, KNOB_SIZE / 2.0), size, size);
    let size = if view.surface.touch { 0.5 } else { 0.66 };
    let arrow = Piece::part(middle(size), Look::sprite(&KNOB, Ink::Brown));
    let mut parts = vec![arrow.rotated(turns * 90.0)];
    if !view.surface.touch {
        parts.push(Piece::part(middle(0.27), Look::text(corner + 1, Ink::Black)));
    }
    Piece { parts, ..blank_knob(corner) }
}
