//! How large a stage can be in a given room, and where its units then fall on the screen.

use ihroteka::engine::scene::{Area, Board, Field, Look, Point, Rim, Shape, Stage};

use super::look::is_floor;
use super::rect::Rect;
use super::text::width_of;

/// The most pixels to a board's cell: beyond this a small board only looks coarse.
const MAX_CELL: i32 = 20;
/// Pixels are kept within this, far off any screen, so that sums of them cannot overflow.
const MAX_PIXELS: f32 = 1e6;

/// The cells round a board that hold its rim and rulers.
#[derive(Clone, Copy, Debug, Default)]
struct Margins {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// Pixels to a unit, across and down.
    pub scale: (f32, f32),
    /// In cells, with rim and rulers.
    pub width: i32,
    pub height: i32,
    /// Nothing has to be scrolled to.
    pub whole: bool,
    /// There is room for all of the rim.
    pub rimmed: bool,
    /// The pixels of the stage, and how many of them show.
    full: (i32, i32),
    shown: (i32, i32),
    margins: Margins,
}

impl Fit {
    /// The largest that `stage` can be in `width` by `height` cells.
    pub fn of(stage: &Stage, width: i32, height: i32) -> Self {
        match stage {
            Stage::Board(board) => Self::of_board(board, width, height, MAX_CELL),
            Stage::Field(field) => Self::of_field(field, width.max(1), height.max(1)),
        }
    }

    pub fn of_board(board: &Board, width: i32, height: i32, largest_cell: i32) -> Self {
        let (columns, rows) = (board.columns.max(1) as i32, board.rows.max(1) as i32);
        let mut margins = Margins::default();
        if board.rulers {
            (margins.left, margins.top) = (width_of(&rows.to_string()) + 1, 1);
        }
        let room = ((width - margins.left).max(1), 2 * (height - margins.top).max(1));
        let scale = cell_size(board, room, largest_cell);
        let full = (columns * scale.0, rows * scale.1);
        let shown = (full.0.min(room.0), full.1.min(room.1));
        let mut rimmed = true;
        if board.rim != Rim::None {
            let side = ((room.0 - shown.0) / 2).min(if scale.1 >= 4 { 2 } else { 1 });
            margins.left += side;
            margins.right = side;
            // The rulers' letters stand on the rim.
            let needed = 2 - margins.top;
            rimmed = (room.1 - shown.1) / 2 >= needed && side > 0;
            if rimmed {
                (margins.top, margins.bottom) = (1, 1);
            } else if room.1 - shown.1 >= 2 && margins.top == 0 {
                // A single spare row keeps the board, and the marks on it, off the header.
                margins.top = 1;
            }
        }
        Self { rimmed, ..Self::new((scale.0 as f32, scale.1 as f32), full, shown, margins) }
    }

    fn of_field(field: &Field, width: i32, height: i32) -> Self {
        let most =
            (width as f32 / field.width.max(0.01), 2.0 * height as f32 / field.height.max(0.01));
        let exact = most.0.min(most.1);
        // Whole and half pixels to a unit keep evenly spaced things even, which is worth some
        // room, or a slight stretch.
        let round =
            [exact.floor(), (exact * 2.0).floor() / 2.0].into_iter().find(|it| *it >= exact * 0.84);
        let stretched =
            Some((exact * 2.0).ceil() / 2.0).filter(|it| *it <= most.0.min(exact * 1.07));
        let scale = match (round, stretched) {
            (Some(round), _) => (round, round),
            (None, Some(across)) => (across, exact),
            (None, None) => (exact, exact),
        };
        let full =
            ((field.width * scale.0).round() as i32, (field.height * scale.1).round() as i32);
        Self::new(scale, full, full, Margins::default())
    }

    fn new(scale: (f32, f32), full: (i32, i32), shown: (i32, i32), margins: Margins) -> Self {
        Self {
            scale,
            width: margins.left + shown.0 + margins.right,
            height: margins.top + (shown.1 + 1) / 2 + margins.bottom,
            whole: full == shown,
            rimmed: true,
            full,
            shown,
            margins,
        }
    }

    /// Puts the stage in the middle of `room`, scrolled to keep `focus` in sight.
    pub fn place(self, room: Rect, focus: Option<Point>) -> Placement {
        let cells = room.centred(self.width, self.height);
        let (x, y) = (cells.x + self.margins.left, 2 * (cells.y + self.margins.top));
        let focus = focus.unwrap_or_default();
        let scroll = |focus: f32, scale: f32, full: i32, shown: i32| {
            let cell = (scale as i32).max(1);
            (((focus * scale) as i32 - shown / 2) / cell * cell).clamp(0, full - shown)
        };
        let origin = (
            x - scroll(focus.x, self.scale.0, self.full.0, self.shown.0),
            y - scroll(focus.y, self.scale.1, self.full.1, self.shown.1),
        );
        Placement {
            scale: self.scale,
            cells,
            window: Rect::new(x, y, self.shown.0, self.shown.1),
            full: Rect::new(origin.0, origin.1, self.full.0, self.full.1),
        }
    }
}

/// The pixels across and down of one cell. Pieces come and go, so only the width of their labels
/// counts.
fn cell_size(board: &Board, room: (i32, i32), largest: i32) -> (i32, i32) {
    let (across, down) = (room.0 / board.columns.max(1) as i32, room.1 / board.rows.max(1) as i32);
    let looks = board.cells.iter().chain(board.pieces.iter().map(|piece| &piece.look));
    let longest = looks.map(|look| width_of(&look.label)).max().unwrap_or(0);
    let to_fill = board.cells.iter().any(|look| matches!(look.shape, Shape::Cell | Shape::Hole));
    let marked = |look: &Look| !look.label.is_empty() || (look.sprite.is_some() && !is_floor(look));
    // Text sits on whole rows, so only a board without any can have cells of odd height.
    let wordless = !(board.rulers || to_fill || longest > 1 || board.cells.iter().any(marked));
    match across.min(down).min(largest) {
        side @ 1.. if wordless => (side, side),
        side @ 4.. => (side / 2 * 2, side / 2 * 2),
        _ if longest > 1 => (across.clamp(2, 4), 2),
        _ if board.rulers || (to_fill && largest > 2) => (across.clamp(2, 3), 2),
        _ => (2, 2),
    }
}

/// A stage at its place on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub scale: (f32, f32),
    /// With rim and rulers.
    pub cells: Rect,
    /// The pixels that show, and those that the whole stage would take.
    pub window: Rect,
    pub full: Rect,
}

impl Placement {
    pub fn pixel(&self, point: Point) -> (f32, f32) {
        let along = |start: i32, units: f32, scale: f32| {
            (start as f32 + units * scale).clamp(-MAX_PIXELS, MAX_PIXELS)
        };
        (along(self.full.x, point.x, self.scale.0), along(self.full.y, point.y, self.scale.1))
    }

    /// The pixels of an area, rounded so that neighbours join with neither gap nor overlap.
    pub fn joined(&self, area: Area) -> Rect {
        let edge = |x, y| {
            let (x, y) = self.pixel(Point::new(x, y));
            (nearest(x), nearest(y))
        };
        let (start, end) = (edge(area.x, area.y), edge(area.x + area.width, area.y + area.height));
        Rect::new(start.0, start.1, (end.0 - start.0).max(1), (end.1 - start.1).max(1))
    }

    /// The pixels of an area, rounded to the same size wherever it is, so that a moving piece does
    /// not wobble.
    pub fn rigid(&self, area: Area) -> Rect {
        let size = |length: f32, scale: f32| nearest(length * scale).max(1);
        let (width, height) = (size(area.width, self.scale.0), size(area.height, self.scale.1));
        let (x, y) = self.pixel(area.centre());
        Rect::new(nearest(x - width as f32 / 2.0), nearest(y - height as f32 / 2.0), width, height)
    }

    /// The place on the stage in the middle of a cell of the screen.
    pub fn point(&self, x: i32, row: i32) -> Point {
        let (x, y) = ((x - self.full.x) as f32 + 0.5, (2 * row - self.full.y) as f32 + 1.0);
        Point::new(x / self.scale.0, y / self.scale.1)
    }
}

fn nearest(pixels: f32) -> i32 {
    (pixels + 0.501).floor().clamp(-MAX_PIXELS, MAX_PIXELS) as i32
}
