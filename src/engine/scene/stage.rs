//! The picture itself: a board of cells, or a field with coordinates of its own.

use super::geometry::{Area, Point};
use super::ink::Ink;
use super::look::Look;
use super::piece::Piece;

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

    /// A board's cell, by rows.
    pub fn cell_area(&self, cell: usize) -> Option<Area> {
        let Self::Board(board) = self else { return None };
        (cell < board.cells.len()).then(|| Area::cell(cell, board.columns))
    }

    pub fn piece_area(&self, id: u32) -> Option<Area> {
        self.pieces().iter().find(|piece| piece.id == id).map(|piece| piece.area)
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
