//! The square on a page: a coloured mat, with small names along two sides and the sums along the
//! other two.

use super::art::{badge, ink_of};
use crate::engine::view_prelude::*;
use crate::games::squares::rules::Grid;
use crate::games::squares::spec::{Kind, Line, Spec};

const SIDE: f32 = 100.0;
/// The margins for the names and for the sums.
const NAMES: f32 = 6.5;
const SUMS: f32 = 13.5;
/// The size of the names' type.
const TYPE: f32 = 4.6;
/// The hinted entry has id 0, the others come after it, and the background after them.
const BACKGROUND_ID: u32 = 1 << 16;

/// Where the cells end, both across and down.
fn far_edge(spec: Spec) -> f32 {
    SIDE - if spec.sum().is_some() { SUMS } else { 3.0 }
}

fn cell_size(spec: Spec) -> f32 {
    (far_edge(spec) - NAMES) / spec.side as f32
}

pub fn area_of(spec: Spec, cell: usize) -> Area {
    let (on_board, size) = (Area::cell(cell, spec.side), cell_size(spec));
    Area::new(NAMES + on_board.x * size, NAMES + on_board.y * size, size, size)
}

pub fn cell_at(spec: Spec, at: Point) -> Option<usize> {
    let size = cell_size(spec);
    Point::new((at.x - NAMES) / size, (at.y - NAMES) / size).cell(spec.side, spec.side)
}

/// A given value lies flat, and one that can be changed is a raised tile.
pub fn entry(spec: Spec, cell: usize, value: u8, is_given: bool) -> Piece {
    let (area, shape) = (area_of(spec, cell), if is_given { Shape::Cell } else { Shape::Tile });
    let ink = match spec.kind {
        Kind::ThreeNumbers { .. } => ink_of(value),
        _ if is_given => Ink::Sand,
        Kind::Magic => Ink::Yellow,
        Kind::Latin => Ink::White,
    };
    let mut piece = Piece::part(area, Look::new(shape, ink));
    if spec.kind == Kind::Latin {
        // Small cells have no room to spare round their letters.
        let size = area.width * if spec.side > 6 { 0.86 } else { 0.74 };
        let middle = Point::new(area.width / 2.0, area.height * if is_given { 0.5 } else { 0.47 });
        let picture = badge(value, spec.symbol(value));
        piece.parts.push(Piece::part(Area::around(middle, size, size), picture));
    } else {
        piece.look.label = spec.symbol(value);
    }
    piece
}

fn sum_look(grid: &Grid, line: Line) -> Look {
    let (total, empty) = grid.spec.sum_and_empty(&grid.values, line);
    let (ink, emphasis) = match empty {
        _ if grid.spec.misses_sum(&grid.values, line) => (Ink::Pink, Emphasis::Bad),
        0 => (Ink::Green, Emphasis::Good),
        _ => (Ink::White, Emphasis::None),
    };
    Look::new(Shape::Bar, ink).labelled(total).emphasised(emphasis)
}

/// Everything but the entries.
pub fn field(grid: &Grid) -> Field {
    let spec = grid.spec;
    let (backdrop, cells, lettering) = match spec.kind {
        Kind::Latin => (Ink::Grass, Ink::Surface, Ink::Text),
        Kind::ThreeNumbers { .. } => (Ink::Sky, Ink::Surface, Ink::Text),
        Kind::Magic => (Ink::Night, Ink::Purple, Ink::Sand),
    };
    let mut field = Field::new(SIDE, SIDE, Some(backdrop));
    let name = |x, y, name: u8| {
        let area = Area::around(Point::new(x, y), 2.0 * TYPE, 2.0 * TYPE);
        (area, Look::text(char::from(name), lettering))
    };
    let empty = |cell| (area_of(spec, cell), Look::new(Shape::Cell, cells));
    let mut parts: Vec<_> = (0..spec.cells()).map(empty).collect();
    let (near, far) = (NAMES * 0.55, SIDE - SUMS * 0.52);
    for line in spec.lines() {
        let centres = spec.cells_of(line).map(|cell| area_of(spec, cell).centre());
        let mut points: Vec<_> = centres.collect();
        let Point { x, y } = points[0];
        let end = match line {
            Line::Row(row) => {
                parts.push(name(near, y, b'1' + row as u8));
                Point::new(far, y)
            }
            Line::Column(column) => {
                parts.push(name(x, near - 0.4, b'a' + column as u8));
                Point::new(x, far)
            }
            Line::Falling => Point::new(far, far),
            Line::Rising => {
                points.reverse();
                Point::new(far, SIDE - far)
            }
        };
        if spec.sum().is_some() {
            // A thread through its cells ties each sum to its line.
            let look = sum_look(grid, line);
            points.push(end);
            let ink = if look.emphasis == Emphasis::None { Ink::Grey } else { look.ink };
            field.lines.push(crate::engine::scene::Line::new(points, ink, 0.9));
            parts.push((Area::around(end, 11.0, 9.5), look));
        }
    }
    let piece = |(id, (area, look))| Piece::new(id, area, look).moving(Motion::Instant);
    field.pieces = (BACKGROUND_ID..).zip(parts).map(piece).collect();
    field
}
