//! A maze as blocks, for paper and terminals, and as a garden of hedges.

use super::sight::Sight;
use crate::engine::view_prelude::*;
use crate::games::maze::cell::{EXIT, UNSEEN, WALL};
use crate::games::maze::rules::Walk;

static ARROW: Sprite =
    Sprite { name: "maze-arrow", svg: include_str!("../art/arrow.svg"), pixels: &[], glyph: "↑" };

/// Piece ids. Those of the dots are the four after [`DOTS`], and flags take the rest.
const WALKER: u32 = 0;
const HINT: u32 = 1;
const DOTS: u32 = 2;
const FLAGS: u32 = 6;

fn fog() -> Look {
    Look::new(Shape::Flat, Ink::Grey).emphasised(Emphasis::Dim)
}

/// `cells` are the maze's own, or what the fog leaves of them.
pub fn blocks(walk: &Walk, cells: &[u8], trail: impl Iterator<Item = usize>) -> Board {
    let area = |cell| Area::cell(cell, walk.width);
    let mut board = Board::new(walk.width, walk.height(), |cell| match cells[cell] {
        WALL => Look::new(Shape::Flat, Ink::Accent),
        UNSEEN => fog(),
        EXIT => Look::sprite(&art::FLAG, Ink::Red),
        _ => Look::default(),
    });
    board.rim = Rim::None;
    let points: Vec<Point> = trail.map(|cell| area(cell).centre()).collect();
    if points.len() > 1 {
        board.lines.push(Line::new(points, Ink::Orange, 0.25));
    }
    board.pieces.push(Piece::new(WALKER, area(walk.at), Look::sprite(&art::WALKER, Ink::Yellow)));
    board.focus = Some(area(walk.at).centre());
    board
}

pub fn garden(sight: &Sight, trail: impl Iterator<Item = usize>, view: &View) -> Board {
    let mut board = Board::new(sight.width, sight.height, |cell| match sight.cells[cell] {
        WALL if !sight.has_thin_walls => Look::new(Shape::Flat, Ink::Green),
        UNSEEN => fog(),
        _ => Look::new(Shape::Flat, Ink::Surface),
    });
    board.rim = Rim::None;
    board.focus = Some(sight.centre(sight.at));
    if sight.has_thin_walls {
        board.lines = hedges(sight);
    }
    let size = if sight.has_thin_walls { 1.6 } else { 1.0 };
    let area = |cell, share: f32| Area::around(sight.centre(cell), size * share, size * share);
    let has_arrived = sight.cells[sight.at] == EXIT;

    let thread: Vec<Point> = trail.map(|cell| sight.centre(cell)).collect();
    if has_arrived {
        let lit = art::partly_drawn(&thread, view.age as f32 / art::CHEER_TICKS as f32);
        board.lines.push(Line::new(lit, Ink::Yellow, 0.6 * size));
    }
    if thread.len() > 1 {
        board.lines.push(Line::new(thread, Ink::Orange, 0.2 * size));
    }

    for exit in (0..sight.cells.len()).filter(|cell| sight.cells[*cell] == EXIT) {
        let mut place = area(exit, 1.0);
        if exit == sight.at {
            // The walker holds it up.
            (place.x, place.y) = (place.x + 0.4 * size, place.y - 0.35 * size);
        }
        let flag = Look::sprite(&art::FLAG, Ink::Red);
        board.pieces.push(Piece::new(FLAGS + exit as u32, place, flag));
    }
    for way in Direction::ALL {
        let Some(next) = sight.next_place(way).filter(|_| !has_arrived) else { continue };
        if view.hinted == Some(way.name()) {
            let arrow = Piece::new(HINT, area(next, 0.9), Look::sprite(&ARROW, Ink::Yellow));
            board.pieces.push(arrow.rotated([0.0, 180.0, 270.0, 90.0][way as usize]));
        } else if view.surface.touch && sight.cells[next] != EXIT {
            let dot = Look::new(Shape::Ball, Ink::Orange);
            let dot = Piece::new(DOTS + way as u32, area(next, 0.3), dot);
            board.pieces.push(dot.moving(Motion::Instant));
        }
    }
    let (walker, look) = (area(sight.at, 1.0), Look::sprite(&art::WALKER, Ink::Yellow));
    board.pieces.push(if has_arrived {
        Piece::new(WALKER, art::cheering(walker, view.age), look).moving(Motion::Instant)
    } else {
        Piece::new(WALKER, walker, look)
    });
    board
}

/// A line through each straight run of wall. Only even rows and columns have any.
fn hedges(sight: &Sight) -> Vec<Line> {
    let (width, height) = (sight.width, sight.height);
    let rows = (0..height).step_by(2).map(|row| (row * width, 1, width));
    let columns = (0..width).step_by(2).map(|column| (column, width, height));
    let mut lines = Vec::new();
    for (first, stride, count) in rows.chain(columns) {
        let is_wall = |at: usize| at < count && sight.cells[first + at * stride] == WALL;
        let mut start = 0;
        for at in (0..count).filter(|at| is_wall(*at)) {
            if at == 0 || !is_wall(at - 1) {
                start = at;
            }
            if !is_wall(at + 1) {
                // A wall that runs into the fog ends at a post too.
                let ends = [start - start % 2, at + at % 2];
                let points = ends.map(|end| sight.centre(first + end * stride));
                lines.push(Line::new(points.into(), Ink::Green, 0.4));
            }
        }
    }
    lines
}
