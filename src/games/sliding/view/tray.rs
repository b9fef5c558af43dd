//! The wooden tray, its tiles, and the signs of the goal on it.

use super::touch::Push;
use crate::engine::view_prelude::*;
use crate::games::sliding::board::{self, GAP, MAX_SIDE};
use crate::games::sliding::part;
use crate::games::sliding::rules::Order;

/// A colour for each row of the goal, or each column, so that order shows as stripes.
const STRIPES: [Ink; MAX_SIDE] =
    [Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue, Ink::Purple, Ink::Orange, Ink::Cyan, Ink::Pink];
/// Tiles have their numbers as ids, and the star has the gap's.
const INLAY_ID: u32 = 100;
const TAG_ID: u32 = 200;
/// In ticks: the last tile arrives, a ripple runs through the numbers, and each swells for so long.
const ARRIVAL: u32 = 10;
const RIPPLE: u32 = 32;
const SWELL: u32 = 16;
pub const ENDING: u32 = ARRIVAL + RIPPLE + SWELL;

static STAR: Sprite =
    Sprite {
        name: "sliding-star", svg: include_str!("../art/star.svg"), pixels: &[], glyph: "★"
    };

/// `shown` is the board as the player sees it. A tile that a level does not ask for is grey.
pub fn look(tile: u8, shown: &board::Board, order: Order, view: &View) -> Look {
    let (home, width) = (shown.home(tile), shown.width());
    let stripe = if order == Order::Rows { home / width } else { home % width };
    let ink = if part::includes(view.part, tile) { STRIPES[stripe] } else { Ink::Grey };
    Look::new(Shape::Tile, ink).labelled(tile)
}

pub fn tray(shown: &board::Board, order: Order, view: &View) -> Board {
    let ((width, height), goal) = (shown.shape(), shown.goal());
    let is_inlaid = view.surface.medium == Medium::Vector && !view.on_paper;
    let mut tray = Board::new(width, height, |cell| match goal.tiles()[cell] {
        tile if tile != GAP && is_inlaid => Look::text(tile, Ink::Brown).emphasised(Emphasis::Dim),
        _ => Look::default(),
    });
    tray.rim = Rim::Wood;
    if is_inlaid {
        tray.pieces = inlays(width, height, order);
    }
    let is_solved = shown.is_solved() && !view.on_paper;
    let stroke = view.stroke.filter(|_| !is_solved);
    let pushed = stroke.and_then(|stroke| Some((Push::of_stroke(shown, &stroke)?, stroke)));
    for (cell, &tile) in shown.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
        let mut piece =
            Piece::new(tile.into(), Area::cell(cell, width), look(tile, shown, order, view));
        if shown.is_home(cell) && !view.on_paper && part::includes(view.part, tile) {
            piece.look.emphasis = Emphasis::Good;
        }
        if let Some((push, stroke)) = pushed.as_ref().filter(|it| it.0.tiles.contains(&tile)) {
            let at = push.shifted(piece.area.centre(), stroke.along(push.way).clamp(0.0, 1.0));
            (piece.area, piece.motion) = (Area::around(at, 1.0, 1.0), Motion::Instant);
        }
        if is_solved && is_inlaid {
            let start = ARRIVAL + RIPPLE * u32::from(tile) / shown.tiles().len() as u32;
            let part = (view.age.saturating_sub(start) as f32 / SWELL as f32).min(1.0);
            piece.scale = 1.0 + 0.6 * part * (1.0 - part);
        }
        tray.pieces.push(piece);
    }
    if is_solved && view.age >= ARRIVAL + RIPPLE {
        let star = Look::new(Shape::Tile, Ink::White).with_sprite(&STAR);
        tray.pieces.push(Piece::new(GAP.into(), Area::cell(shown.gap(), width), star));
    }
    tray
}

/// A strip of each stripe's colour in the rim, at both ends of its row or column.
fn inlays(width: usize, height: usize, order: Order) -> Vec<Piece> {
    // The rim grows with a large board.
    let rim = (width.max(height) as f32 / 50.0).max(0.09);
    let (stripes, length) = if order == Order::Rows { (height, width) } else { (width, height) };
    let strip = |index: usize| {
        let along = (index / 2) as f32 + 0.5;
        let across = [-1.3 * rim, length as f32 + 1.3 * rim][index % 2];
        let area = match order {
            Order::Rows => Area::around(Point::new(across, along), rim, 0.7),
            Order::Columns => Area::around(Point::new(along, across), 0.7, rim),
        };
        let look = Look::new(Shape::Bar, STRIPES[index / 2]);
        Piece::new(INLAY_ID + index as u32, area, look).moving(Motion::Instant)
    };
    (0..2 * stripes).map(strip).collect()
}

/// In the corner of each cell that holds a wrong tile, the number that belongs there. There are none
/// where they would hide the tiles' own numbers.
pub fn tags(shown: &board::Board, surface: Surface) -> Option<Vec<Piece>> {
    let ((width, height), goal) = (shown.shape(), shown.goal());
    let size = surface.units(28.0, (width as f32 + 0.6, height as f32 + 0.6)).max(0.26);
    let tag = |cell: usize| {
        let tile = Some(goal.tiles()[cell]).filter(|tile| *tile != GAP && !shown.is_home(cell))?;
        let area = Area { width: size, height: size, ..Area::cell(cell, width) };
        let look = Look::new(Shape::Cell, Ink::White).labelled(tile);
        Some(Piece::new(TAG_ID + cell as u32, area, look).moving(Motion::Instant))
    };
    (size < 0.47).then(|| (0..width * height).filter_map(tag).collect())
}
