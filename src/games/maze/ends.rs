//! Finding the start and the exits of a maze that is drawn with other marks, or with none.

use super::cell::{EXIT, OPEN, START, WALL};
use crate::engine::input::Line;
use crate::engine::prelude::*;

/// Marks for the start, the likeliest first: `B` is the exit beside `A`, but the start beside `E`.
const STARTS: &str = "sсaаpп@2imrbo";
const EXITS: &str = "eеgfфxtd3$";
/// A wider gap in the border is open ground, not an entrance or an exit.
const MAX_OPENING: usize = 4;
const MAX_MARKS: usize = 64;

/// The walls and floor of a maze, with its marks not yet understood.
pub struct Drawing {
    pub cells: Vec<u8>,
    width: usize,
    /// The line of the file that each row came from.
    lines: Vec<u64>,
    /// Each mark in lower case, with its cell.
    marks: Vec<(char, usize)>,
}

impl Drawing {
    pub fn new(width: usize, rows: &[Line]) -> Self {
        let lines = rows.iter().map(Line::number).collect();
        Self { cells: Vec::new(), width, lines, marks: Vec::new() }
    }

    /// Adds a cell with a mark, unless `sign` cannot be a mark or two other marks are in use.
    pub fn push_mark(&mut self, sign: char) -> Option<()> {
        let mark = sign.to_lowercase().next()?;
        let first = self.marks.first().map_or(mark, |first| first.0);
        let second = self.marks.iter().map(|it| it.0).find(|it| *it != first).unwrap_or(mark);
        let is_mark = sign.is_alphabetic() || "@$23".contains(sign);
        (is_mark && [first, second].contains(&mark) && self.marks.len() < MAX_MARKS).then(|| {
            self.marks.push((mark, self.cells.len()));
            self.cells.push(OPEN);
        })
    }

    pub fn has_top_wall(&self) -> bool {
        let gaps = self.cells.iter().take(self.width).filter(|cell| **cell != WALL).count();
        gaps <= MAX_OPENING && 3 * gaps <= self.width
    }

    /// The cells of the border, clockwise from the top left.
    fn border(&self) -> Vec<usize> {
        let (width, last) = (self.width, self.cells.len() - 1);
        let half = || (0..width - 1).chain((width - 1..last).step_by(width));
        half().chain(half().map(|cell| last - cell)).collect()
    }

    fn is_marked(&self, cell: usize) -> bool {
        self.marks.iter().any(|mark| mark.1 == cell)
    }

    /// Whether walls and floor seem to be the wrong way round.
    pub fn is_enclosed_by_floor(&self) -> bool {
        let last = self.cells.len() - 1;
        let corners = [0, self.width - 1, last + 1 - self.width, last];
        corners.iter().all(|cell| self.cells[*cell] == OPEN && !self.is_marked(*cell))
            && self.border().iter().filter(|cell| self.cells[**cell] == WALL).count() <= 2
    }

    /// The gaps in a border that is otherwise a wall, nearest to the top left first. Those with a
    /// mark in or beside them belong to that mark, and are left out.
    fn openings(&self) -> Vec<Vec<usize>> {
        let mut border = self.border();
        let first_wall = border.iter().position(|cell| self.cells[*cell] == WALL);
        border.rotate_left(first_wall.unwrap_or(0));
        let runs = border.split(|cell| self.cells[*cell] == WALL).filter(|run| !run.is_empty());
        let mut runs: Vec<_> = runs.map(<[_]>::to_vec).collect();
        if runs.len() > 2 || runs.iter().any(|run| run.len() > MAX_OPENING) {
            return Vec::new();
        }
        let is_near = |cell: &usize| {
            self.marks.iter().any(|mark| [0, 1, self.width].contains(&mark.1.abs_diff(*cell)))
        };
        runs.retain(|run| !run.iter().any(is_near));
        runs.order_by_key(|run| (run[0] / self.width + run[0] % self.width, run[0]));
        runs
    }

    /// The maze in the standard letters. An end that had to be inferred is noted.
    pub fn with_ends(mut self, notes: &mut Vec<Error>) -> Result<Block, Error> {
        let on_line = |cell: usize, cause| Error::at(cause, self.lines[cell / self.width], None);
        let rank = |mark: char| match (STARTS.find(mark), EXITS.contains(mark)) {
            (Some(rank), _) => rank,
            (None, is_exit) => STARTS.len() + usize::from(is_exit),
        };
        let marks = || self.marks.iter().map(|mark| mark.0);
        let first = marks().min_by_key(|mark| rank(*mark));
        let has_two = marks().any(|mark| Some(mark) != first);
        let start_mark = first.filter(|mark| has_two || STARTS.contains(*mark));
        let cells_of = |is_start: bool| -> Vec<usize> {
            let chosen = self.marks.iter().filter(|it| (Some(it.0) == start_mark) == is_start);
            chosen.map(|mark| mark.1).collect()
        };
        let (starts, mut exits) = (cells_of(true), cells_of(false));
        let mut openings = if has_two { Vec::new() } else { self.openings() };
        let start = match starts[..] {
            [start] => start,
            [_, second, ..] => return Err(on_line(second, msg!("maze-two-starts"))),
            [] if openings.len() == 1 + usize::from(exits.is_empty()) => {
                let opening = openings.remove(0);
                opening[opening.len() / 2]
            }
            [] => return Err(on_line(0, msg!("maze-no-start"))),
        };
        if exits.is_empty() {
            exits = openings.concat();
        }
        let Some(&exit) = exits.first() else { return Err(on_line(0, msg!("maze-no-exit"))) };
        if !has_two || !matches!(start_mark, Some('s' | 'a')) {
            let name = |cell: usize| {
                msg!("maze-place", row = cell / self.width + 1, column = cell % self.width + 1)
            };
            notes.push(on_line(0, msg!("maze-ends", start = name(start), exit = name(exit))));
        }
        self.cells[start] = START;
        for exit in &exits {
            self.cells[*exit] = EXIT;
        }
        Ok(Block::of_letters(self.cells, self.lines[0]).with_width(self.width))
    }
}
