//! The picture of the field, which lies on its side where that fits the screen better.

use super::looks::{LAND, bead, home, ink, tile};
use crate::engine::view_prelude::*;
use crate::games::filler::grid::{Colour, Grid};

/// Ticks in which the absorbed cells join the territory, one after another.
const FLOOD_TICKS: u32 = 14;
/// The longest side of a territory's emblem, in cells.
const MAX_EMBLEM: usize = 5;

/// Rows become columns when it is transposed, which leaves both home corners where they were.
#[derive(Clone, Copy)]
pub struct Layout {
    columns: usize,
    rows: usize,
    is_transposed: bool,
}

impl Layout {
    pub fn new(grid: &Grid, surface: Surface) -> Self {
        let (width, height) = (grid.width, grid.height);
        let cell_size = |shape: f32, columns, rows| (shape / columns as f32).min(1.0 / rows as f32);
        let is_transposed = surface.touch
            && surface.shape().is_some_and(|shape| {
                cell_size(shape, height, width) > 1.15 * cell_size(shape, width, height)
            });
        let (columns, rows) = if is_transposed { (height, width) } else { (width, height) };
        Self { columns, rows, is_transposed }
    }

    /// The field's cell that the board shows as its cell `shown`.
    fn cell(self, shown: usize) -> usize {
        if self.is_transposed {
            shown % self.columns * self.rows + shown / self.columns
        } else {
            shown
        }
    }

    pub fn cell_at(self, point: Point) -> Option<usize> {
        point.cell(self.columns, self.rows).map(|shown| self.cell(shown))
    }

    pub fn area(self, cell: usize) -> Area {
        if self.is_transposed {
            Area::new((cell / self.rows) as f32, (cell % self.rows) as f32, 1.0, 1.0)
        } else {
            Area::cell(cell, self.columns)
        }
    }
}

/// The cells of the latest move that have yet to join their territory.
pub fn joining(grid: &Grid, age: u32) -> &[usize] {
    let gain = grid.latest.as_ref().map_or(&[][..], |(_, gain)| gain);
    &gain[gain.len() * age.min(FLOOD_TICKS) as usize / FLOOD_TICKS as usize..]
}

pub fn winner(grid: &Grid) -> Option<Seat> {
    let leads = |seat: &Seat| grid.count(*seat) > grid.count(seat.other());
    Seat::BOTH.into_iter().find(leads).filter(|_| grid.mover().is_none())
}

pub fn board(grid: &Grid, view: &View) -> Board {
    let layout = Layout::new(grid, view.surface);
    let is_terminal = view.surface.shape().is_none() && !view.on_paper;
    let is_drawn = view.surface.shape().is_some() && !view.on_paper;
    let mut owners = grid.owners.clone();
    for cell in joining(grid, view.age) {
        owners[*cell] = None;
    }
    let offered = offered(grid, layout, view);
    let mut board = Board::new(layout.columns, layout.rows, |shown| {
        let cell = layout.cell(shown);
        let (colour, flat) = (grid.colours[cell], Look::new(Shape::Flat, ink(grid.colours[cell])));
        match owners[cell] {
            Some(seat) if cell == grid.home(seat) && !is_drawn => home(grid, seat),
            Some(seat) if is_terminal => flat.with_sprite(&LAND[seat as usize]),
            Some(_) => flat,
            None if offered.contains(&cell) => tile(colour).emphasised(Emphasis::Strong),
            None if is_drawn => bead(colour),
            None => tile(colour),
        }
    });
    let shown: Vec<_> = (0..owners.len()).map(|shown| owners[layout.cell(shown)]).collect();
    if is_drawn {
        board.rim = Rim::None;
        board.lines = borders(layout, &shown, 0.17);
        board.pieces.extend(Seat::BOTH.map(|seat| emblem(grid, layout, seat, view)));
    } else if !is_terminal {
        board.lines = borders(layout, &shown, 0.14);
    }
    board.focus = Some(layout.area(front(grid, view.seat.unwrap_or(grid.to_move()))).centre());
    board
}

/// The cells that the colour under the finger, or else the hinted one, would bring.
fn offered(grid: &Grid, layout: Layout, view: &View) -> Vec<usize> {
    let touched = view.stroke.and_then(|it| layout.cell_at(it.to)).map(|cell| grid.colours[cell]);
    let colour: Option<Colour> = touched.or_else(|| view.hinted?.parse().ok());
    let mover = grid.to_move();
    let colour = colour.filter(|colour| grid.options(mover).contains(colour));
    colour.map_or_else(Vec::new, |colour| grid.gain(mover, colour))
}

/// The outlines of the territories. `owners` are in the board's order.
fn borders(layout: Layout, owners: &[Option<Seat>], width: f32) -> Vec<Line> {
    let mut lines = Vec::new();
    for (cell, owner) in owners.iter().enumerate() {
        let Area { x, y, .. } = Area::cell(cell, layout.columns);
        for (way, from) in
            [(Direction::Right, Point::new(x + 1.0, y)), (Direction::Down, Point::new(x, y + 1.0))]
        {
            let next = way.from(cell, layout.columns, layout.rows);
            if next.is_some_and(|next| owners[next] != *owner) {
                lines.push(Line::new(vec![from, Point::new(x + 1.0, y + 1.0)], Ink::Text, width));
            }
        }
    }
    lines
}

/// A side's house or tower, which grows to fill the largest square of its land nearest to home.
fn emblem(grid: &Grid, layout: Layout, seat: Seat, view: &View) -> Piece {
    // The second side's land is measured with the field turned half round.
    let last = grid.owners.len() - 1;
    let cell = |index: usize| if seat == Seat::First { index } else { last - index };
    let (mut sides, mut best, width) = (vec![0; last + 1], 0, grid.width);
    for index in (0..=last).filter(|index| grid.owners[cell(*index)] == Some(seat)) {
        let is_inner = index >= width && index % width > 0;
        let before = |back: usize| if is_inner { sides[index - back] } else { 0 };
        sides[index] = MAX_EMBLEM.min(1 + before(1).min(before(width)).min(before(width + 1)));
        if sides[index] > sides[best] {
            best = index;
        }
    }
    let side = sides[best];
    let [one, other] = [best, best - (side - 1) * (width + 1)].map(|it| layout.area(cell(it)));
    let mut area = Area::new(one.x.min(other.x), one.y.min(other.y), side as f32, side as f32);
    let (look, mut motion) = (Look { shape: Shape::Bare, ..home(grid, seat) }, Motion::Slide);
    if winner(grid) == Some(seat) {
        (area, motion) = (art::cheering(area, view.age), Motion::Instant);
    }
    Piece::new(seat as u32, area, look).moving(motion)
}

/// The cell of a territory that is furthest from its home.
fn front(grid: &Grid, seat: Seat) -> usize {
    let place = |cell: usize| cell % grid.width + cell / grid.width;
    let furthest =
        grid.territory(seat).max_by_key(|cell| place(*cell).abs_diff(place(grid.home(seat))));
    furthest.unwrap_or_default()
}
