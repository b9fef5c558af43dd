//! How a game's positions look as text.

use super::lines::Comments;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// One of these ASCII characters, in either case.
    Letters(&'static str),
    /// A number, or `.` or `_` for none. If `packed`, a row with no separators is a digit a cell.
    Numbers { packed: bool },
    /// The game reads the lines itself.
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One line, so a file may hold one to a line.
    Line,
    /// Two or more rows of equal width.
    Grid,
    /// A square, as a grid or on one line.
    Square,
    /// A grid of any shape, or a single line, which the game folds.
    Rectangle,
    /// Any lines up to an empty one.
    Lines,
}

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub cells: Cells,
    pub layout: Layout,
    /// The most cells in a line, or along a side of a grid or square.
    pub longest_side: usize,
    /// Words of which one stands before the grid, such as whose turn it is.
    pub headings: &'static [&'static str],
    /// The most characters, spaces aside, of a position that can be played, not just solved.
    pub largest_in_play: usize,
    /// Tells a title from a line of a [`Cells::Free`] position, sound or damaged.
    pub is_title: fn(&str) -> bool,
}

impl Form {
    /// For games whose positions are not rows of cells.
    pub const FREE: Self = Self::new(Cells::Free, Layout::Lines, 0);
    pub const FREE_LINE: Self = Self::new(Cells::Free, Layout::Line, 0);

    const fn new(cells: Cells, layout: Layout, longest_side: usize) -> Self {
        let is_title = |line: &str| line.starts_with("# ") || line.ends_with(':');
        Self { cells, layout, longest_side, headings: &[], largest_in_play: 16_384, is_title }
    }

    pub const fn titled_by(self, is_title: fn(&str) -> bool) -> Self {
        Self { is_title, ..self }
    }

    pub const fn letter_line(alphabet: &'static str, longest: usize) -> Self {
        Self::new(Cells::Letters(alphabet), Layout::Line, longest)
    }

    pub const fn letter_grid(alphabet: &'static str, longest_side: usize) -> Self {
        Self::new(Cells::Letters(alphabet), Layout::Grid, longest_side)
    }

    pub const fn letter_square(alphabet: &'static str, longest_side: usize) -> Self {
        Self::new(Cells::Letters(alphabet), Layout::Square, longest_side)
    }

    pub const fn number_line(longest: usize) -> Self {
        Self::new(Cells::Numbers { packed: false }, Layout::Line, longest)
    }

    pub const fn number_square(longest_side: usize) -> Self {
        Self::new(Cells::Numbers { packed: true }, Layout::Square, longest_side)
    }

    pub const fn number_rectangle(longest_side: usize) -> Self {
        Self::new(Cells::Numbers { packed: true }, Layout::Rectangle, longest_side)
    }

    /// Whether a whole board may stand on one line as well as in rows.
    pub fn folds(&self) -> bool {
        matches!(self.layout, Layout::Square | Layout::Rectangle)
    }

    pub fn comments(&self) -> Comments {
        match self.cells {
            Cells::Letters(alphabet) if alphabet.contains('#') => Comments::Slashes,
            Cells::Free => Comments::Slashes,
            _ => Comments::SlashesAndHash,
        }
    }

    /// The most cells on one line.
    pub fn longest_row(&self) -> usize {
        if self.folds() { self.longest_side.pow(2) } else { self.longest_side }
    }

    /// The most bytes of a line that is no array: so many a cell, and room for padding or a title.
    pub fn longest_line(&self) -> usize {
        self.longest_row().saturating_mul(8).saturating_add(64 << 10)
    }

    pub const fn headed_by(self, headings: &'static [&'static str]) -> Self {
        Self { headings, ..self }
    }

    pub const fn in_play_up_to(self, largest_in_play: usize) -> Self {
        Self { largest_in_play, ..self }
    }
}
