//! The picture itself: a board of cells, or a field with coordinates of its own.

use serde::{Deserialize, Serialize};

use super::{Ink, Look};

/// A place on a stage: x to the right, y down, in square units. A board's unit is one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// A cell of a board, numbered by rows.
    pub fn cell(cell: usize, columns: usize) -> Self {
        Self::new((cell % columns) as f32, (cell / columns) as f32, 1.0, 1.0)
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }
}

/// How a piece gets to a new place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Motion {
    #[default]
    Slide,
    /// In an arc.
    Hop,
    /// Up to the top of the stage, across and down.
    Lift,
    /// At once, because the game moves it every tick, or it never moves.
    Instant,
}

/// A thing that keeps its `id` from scene to scene, so that front ends can move it smoothly,
/// and show it come and go. Later pieces lie on top.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: u32,
    pub area: Area,
    pub look: Look,
    pub motion: Motion,
}

impl Piece {
    pub fn new(id: u32, area: Area, look: Look) -> Self {
        Self { id, area, look, motion: Motion::Slide }
    }

    pub fn moving(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }
}

/// A path through points, under the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub points: Vec<Point>,
    pub ink: Ink,
    /// In the stage's units.
    pub width: f32,
    pub dashed: bool,
}

impl Line {
    pub fn new(points: Vec<Point>, ink: Ink, width: f32) -> Self {
        Self { points, ink, width, dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// A point of light or a speck, over the lines and under the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Dot {
    pub at: Point,
    pub radius: f32,
    pub ink: Ink,
}

/// What surrounds a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rim {
    None,
    #[default]
    Plain,
    /// A wooden tray, which also shows between the cells.
    Wood,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub columns: usize,
    pub rows: usize,
    /// By rows.
    pub cells: Vec<Look>,
    pub lines: Vec<Line>,
    pub pieces: Vec<Piece>,
    pub rim: Rim,
    /// Letters over the columns and numbers beside the rows.
    pub rulers: bool,
    /// What to keep in sight when the board is larger than the screen.
    pub focus: Option<Point>,
}

impl Board {
    pub fn new(columns: usize, rows: usize, look_of_cell: impl FnMut(usize) -> Look) -> Self {
        Self {
            columns,
            rows,
            cells: (0..columns * rows).map(look_of_cell).collect(),
            lines: Vec::new(),
            pieces: Vec::new(),
            rim: Rim::Plain,
            rulers: false,
            focus: None,
        }
    }
}

/// Pieces that reach past its edges are cut off there.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub width: f32,
    pub height: f32,
    /// `None` leaves the page showing.
    pub backdrop: Option<Ink>,
    pub lines: Vec<Line>,
    pub dots: Vec<Dot>,
    pub pieces: Vec<Piece>,
}

impl Field {
    pub fn new(width: f32, height: f32, backdrop: Option<Ink>) -> Self {
        Self { width, height, backdrop, lines: Vec::new(), dots: Vec::new(), pieces: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Board(Board),
    Field(Field),
}

impl Stage {
    /// Width and height in the stage's own units.
    pub fn size(&self) -> (f32, f32) {
        match self {
            Self::Board(board) => (board.columns as f32, board.rows as f32),
            Self::Field(field) => (field.width, field.height),
        }
    }

    pub fn pieces(&self) -> &[Piece] {
        match self {
            Self::Board(board) => &board.pieces,
            Self::Field(field) => &field.pieces,
        }
    }

    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Board(board) => &board.lines,
            Self::Field(field) => &field.lines,
        }
    }
}

impl From<Board> for Stage {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Field> for Stage {
    fn from(field: Field) -> Self {
        Self::Field(field)
    }
}
