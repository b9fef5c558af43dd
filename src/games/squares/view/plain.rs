//! The square on paper and in a terminal.

use super::art::ink_of;
use crate::engine::view_prelude::*;
use crate::games::squares::rules::Grid;
use crate::games::squares::spec::{Kind, Line, Spec};

/// A given value lies flat, and one that can be changed is a raised tile.
pub fn entry(grid: &Grid, cell: usize) -> Look {
    let (spec, value, given) = (grid.spec, grid.values[cell], grid.is_given(cell));
    let ink = match spec.kind {
        Kind::Magic if given => Ink::Wood,
        Kind::Magic => Ink::Sand,
        _ => ink_of(value),
    };
    Look::new(if given { Shape::Cell } else { Shape::Tile }, ink).labelled(spec.symbol(value))
}

/// A square of sums is this many field units wide, inside margins for the names of its rows and
/// columns and for its sums. The units are terminal pixels at 80×24.
const SUMS_WIDTH: f32 = 24.0;
const MARGIN: f32 = 4.0;
const SUM_WIDTH: f32 = 6.0;
/// Entries have ids below this, and the parts of the background above.
const BACKGROUND_ID: u32 = 1 << 16;

pub fn area_of(spec: Spec, cell: usize) -> Area {
    let on_board = Area::cell(cell, spec.side);
    if spec.sum().is_none() {
        return on_board;
    }
    let size = SUMS_WIDTH / spec.side as f32;
    Area::new(MARGIN + on_board.x * size, MARGIN + on_board.y * size, size, size)
}

fn sum_look(grid: &Grid, line: Line, view: &View) -> Look {
    let (total, empty) = grid.spec.sum_and_empty(&grid.values, line);
    if view.on_paper {
        Look::text(grid.spec.sum().unwrap_or_default(), Ink::Accent)
    } else if grid.spec.misses_sum(&grid.values, line) {
        Look::text(format!("{total}!"), Ink::Red)
    } else if empty == 0 {
        Look::text(format!("{total}✓"), Ink::Green)
    } else {
        Look::text(total, Ink::Accent)
    }
}

/// The empty cells, with each line's name at its start and its sum at its end.
fn background_with_sums(grid: &Grid, view: &View) -> Field {
    let (spec, far) = (grid.spec, MARGIN + SUMS_WIDTH);
    let (top, bottom, right) = (MARGIN / 2.0, far + MARGIN / 2.0, far + SUM_WIDTH / 2.0);
    let name = |x, y, name| (Area::around(Point::new(x, y), 3.0, 3.0), Look::text(name, Ink::Grey));
    let empty = |cell| (area_of(spec, cell), Look::new(Shape::Cell, Ink::Surface));
    let mut parts: Vec<_> = (0..spec.cells()).map(empty).collect();
    for line in spec.lines() {
        let (x, y) = match line {
            Line::Row(row) => {
                let y = area_of(spec, row * spec.side).centre().y;
                parts.push(name(MARGIN / 2.0, y, char::from(b'1' + row as u8)));
                (right, y)
            }
            Line::Column(column) => {
                let x = area_of(spec, column).centre().x;
                parts.push(name(x, top, char::from(b'a' + column as u8)));
                (x, bottom)
            }
            Line::Falling => (right, bottom),
            Line::Rising => (right, top),
        };
        parts.push((Area::around(Point::new(x, y), SUM_WIDTH, MARGIN), sum_look(grid, line, view)));
    }
    let mut field = Field::new(far + SUM_WIDTH, far + MARGIN, None);
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    field.pieces = (BACKGROUND_ID..).zip(parts).map(piece).collect();
    field
}

pub fn stage(grid: &Grid, entries: Vec<Piece>, view: &View) -> Stage {
    if grid.spec.sum().is_some() {
        let mut field = background_with_sums(grid, view);
        field.pieces.extend(entries);
        return field.into();
    }
    let side = grid.spec.side;
    let board = Board::new(side, side, |_| Look::new(Shape::Cell, Ink::Surface));
    Board { pieces: entries, rulers: true, ..board }.into()
}
