//! The game as it is played with felt pens: each mark is drawn, and the winning line struck through.

use crate::engine::view_prelude::*;
use crate::games::tic_tac_toe::lines::{Cells, cells_of};
use crate::games::tic_tac_toe::rules::Grid;

/// Ticks that a mark takes to draw, and then a strike.
pub const MARK_TICKS: u32 = 14;
pub const STRIKE_TICKS: u32 = 24;

pub fn ink(seat: Seat) -> Ink {
    [Ink::Red, Ink::Blue][seat as usize]
}

/// From -1 to 1, and always the same for a number, so that no two strokes are quite alike.
fn wobble(number: usize) -> f32 {
    (number * 37 % 11) as f32 / 5.0 - 1.0
}

pub fn board(grid: &Grid, winning: &[Cells], view: &View) -> Board {
    let side = grid.side;
    let mut board = Board::new(side, side, |cell| {
        let name = grid.name(cell).to_string();
        if view.hinted == Some(&name) && view.surface.touch {
            // A hint names its cell, and there are no rulers to read the name from.
            Look::text(name, Ink::Text)
        } else if grid.latest == Some(cell) && winning.is_empty() {
            Look::new(Shape::Cell, Ink::Surface)
        } else {
            Look::default()
        }
    });
    board.rulers = !view.surface.touch;
    for across in 1..side {
        let off = |step: usize| across as f32 + 0.012 * wobble(across * 3 + step);
        let along = |step: usize| (step as f32).clamp(0.1, side as f32 - 0.1);
        let column = (0..=side).map(|step| Point::new(off(step), along(step)));
        let row = (0..=side).map(|step| Point::new(along(step), off(step + 4)));
        board
            .lines
            .extend([column.collect(), row.collect()].map(|it| Line::new(it, Ink::Grey, 0.035)));
    }

    let struck = view.age.saturating_sub(MARK_TICKS) as f32 / STRIKE_TICKS as f32;
    let won = winning.iter().filter(|_| struck > 0.0);
    let crossings: Vec<_> =
        won.map(|line| art::partly_drawn(&strike(*line, side), struck)).collect();
    board.lines.extend(crossings.iter().map(|it| Line::new(it.clone(), Ink::Yellow, 0.62)));
    for cell in 0..side * side {
        let Some(seat) = grid.owner(cell) else { continue };
        let age = if grid.latest == Some(cell) { view.age } else { MARK_TICKS };
        let strokes = strokes(seat, cell, Area::cell(cell, side).centre());
        let drawn = strokes.len() as f32 * age as f32 / MARK_TICKS as f32;
        for (index, points) in strokes.iter().enumerate().filter(|it| drawn > it.0 as f32) {
            let points = art::partly_drawn(points, drawn - index as f32);
            board.lines.push(Line::new(points, ink(seat), 0.115));
        }
    }
    board.lines.extend(crossings.into_iter().map(|it| Line::new(it, Ink::Black, 0.055)));
    board
}

fn strokes(seat: Seat, cell: usize, centre: Point) -> Vec<Vec<Point>> {
    let tilt = 0.025 * wobble(cell);
    let at = |x: f32, y: f32| Point::new(centre.x + x + 3.0 * tilt * y, centre.y + y);
    if seat == Seat::First {
        return vec![
            vec![at(-0.24, -0.25), at(0.01, -0.01), at(0.24, 0.26 + tilt)],
            vec![at(0.24, -0.27 + tilt), at(-0.01, -0.01), at(-0.24, 0.25)],
        ];
    }
    // The pen goes a little more than once round, and ends inside its start.
    let ring = (0..=26).map(|step| {
        let (sin, cos) = (wobble(cell) * 0.4 - 1.2 - step as f32 * 0.26).sin_cos();
        let radius = 0.295 - 0.0014 * step as f32;
        at(0.95 * radius * cos, radius * sin)
    });
    vec![ring.collect()]
}

/// It runs a little past the marks at its ends.
fn strike(line: Cells, side: usize) -> [Point; 2] {
    let ends = [cells_of(line).next(), cells_of(line).last()];
    let [from, to] = ends.map(|cell| Area::cell(cell.unwrap_or_default(), side).centre());
    let past = 0.2 / (line.count_ones() - 1) as f32;
    let (x, y) = ((to.x - from.x) * past, (to.y - from.y) * past);
    [Point::new(from.x - x, from.y - y), Point::new(to.x + x, to.y + y)]
}
