//! The meadow, the bearings and the foxes.

use crate::engine::view_prelude::*;
use crate::games::fox_hunt::clues::{Bearing, CELLS, Clues, LINES, SIDE, contains};

pub static FOX: Sprite = Sprite {
    name: "fox-hunt-fox",
    svg: include_str!("../art/fox.svg"),
    pixels: &[
        &["o..o", "oooo", "kook", ".ww."],
        &["o....o", "oooooo", "okooko", "oooooo", "wwooww", ".wkkw."],
    ],
    glyph: "▼",
};

pub static FLAG: Sprite = Sprite {
    name: "fox-hunt-flag",
    svg: include_str!("../art/flag.svg"),
    pixels: &[&[".trr", ".trr", ".t..", ".t.."]],
    glyph: "⚑",
};

static TUFT: Sprite =
    Sprite {
        name: "fox-hunt-tuft", svg: include_str!("../art/tuft.svg"), pixels: &[], glyph: "·"
    };

/// Several foxes in a terminal's cell, which has no room to draw each.
pub static FOXES: Sprite = Sprite {
    name: "fox-hunt-foxes",
    svg: include_str!("../art/fox.svg"),
    pixels: &[&["o.o...", "ooo...", "kwko.o", "...ooo", "...kwk", "......"]],
    glyph: "W",
};

/// Ticks by which each column's foxes start their dance later than the last's.
const DANCE_DELAY: u32 = 2;
pub const DANCE_TICKS: u32 = art::CHEER_TICKS + DANCE_DELAY * SIDE as u32;

/// The ink of a cell from this chance up, in percent.
const HEAT: [(u32, Ink); 4] =
    [(50, Ink::Red), (25, Ink::Orange), (12, Ink::Yellow), (0, Ink::Grass)];

pub fn grass() -> Look {
    Look::new(Shape::Cell, Ink::Grass).with_sprite(&TUFT)
}

pub fn ruled_out() -> Look {
    Look::new(Shape::Cell, Ink::Surface)
}

pub fn reading(foxes: usize) -> Look {
    Look::new(Shape::Tile, Ink::White).labelled(foxes)
}

pub fn heat(percent: u32) -> Look {
    let ink = HEAT.iter().find(|(least, _)| percent >= *least).map_or(Ink::Grass, |band| band.1);
    match percent {
        0 => ruled_out(),
        100 => Look::new(Shape::Cell, ink).labelled('!'),
        // Two digits tell a chance from a bearing where there is no colour.
        _ => Look::new(Shape::Cell, ink).labelled(format!("{percent:02}")),
    }
}

pub fn draw_bearing(board: &mut Board, clues: &Clues, bearing: Bearing, view: &View) {
    let (cell, area) = (bearing.cell, Area::cell(bearing.cell, SIDE));
    let id = |layer: usize| (layer * CELLS + cell) as u32;
    board.cells[cell] = Look::new(Shape::Cell, Ink::Sand);
    let caught = clues.found_at(cell);
    if caught == 0 {
        board.pieces.push(Piece::new(id(1), area, reading(bearing.foxes)));
        return;
    }
    board.cells[cell].ink = Ink::Brown;
    let corner = Area::new(area.x + 0.5, area.y + 0.5, 0.5, 0.5);
    if view.on_paper || view.surface.shape().is_none() {
        let sprite = if caught > 1 && !view.on_paper { &FOXES } else { &FOX };
        board.pieces.push(Piece::new(id(2), area, Look::sprite(sprite, Ink::Orange)));
        board.pieces.push(Piece::new(id(1), corner, reading(bearing.foxes)));
        return;
    }
    // Heads that overlap are easier to count on a light ground.
    board.cells[cell].ink = Ink::Sand;
    let mut foxes = Piece::group(id(2), area, heads(caught));
    if clues.missing == 0 {
        let age = view.age.saturating_sub(DANCE_DELAY * (cell % SIDE) as u32);
        (foxes.area, foxes.motion) = (art::cheering(area, age), Motion::Instant);
    }
    // A tile's own label would be too small to read on a phone.
    let digit = Look::text(bearing.foxes, Ink::Black);
    let badge = vec![
        Piece::part(Area::new(0.08, 0.02, 0.42, 0.48), Look::new(Shape::Cell, Ink::White)),
        Piece::part(Area::around(Point::new(0.29, 0.26), 0.92, 0.62), digit),
    ];
    board.pieces.extend([foxes, Piece::group(id(1), corner, badge)]);
}

/// A head for each fox, in a row that slants past the corner where the bearing stands.
fn heads(count: usize) -> Vec<Piece> {
    let size = if count == 1 { 0.86 } else { 0.58 };
    let head = |index: usize| {
        let along = (1.04 - size) * index as f32 / (count - 1).max(1) as f32;
        let x = if count == 1 { 0.02 } else { 1.02 - size - along };
        Piece::part(Area::new(x, along - 0.01, size, size), Look::sprite(&FOX, Ink::Orange))
    };
    (0..count).map(head).collect()
}

/// The row, column and diagonals of a cell.
pub fn rays(cell: usize) -> Vec<Line> {
    let place = |cell: usize| ((cell % SIDE) as i32, (cell / SIDE) as i32);
    let ray = |(right, down): (i32, i32)| {
        let on_it = |other: &usize| {
            let (across, along) =
                (place(*other).0 - place(cell).0, place(*other).1 - place(cell).1);
            contains(LINES[cell], *other) && across * down == along * right
        };
        let ends = [(0..CELLS).find(on_it)?, (0..CELLS).rfind(on_it)?];
        let points = ends.map(|end| Area::cell(end, SIDE).centre());
        (ends[0] != ends[1]).then(|| Line::new(points.into(), Ink::Text, 0.03))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(ray).collect()
}
