//! Mazes as text. In the notations other than the standard one, a step is one character too, and
//! any two letters, or two openings in the border, mark the start and the exit.

use super::cell::{ARRIVED, EXIT, OPEN, START, WALL};
use super::ends::Drawing;
use super::rules::{Maze, Walk};
use crate::engine::grid::{MAX_SIDE, rows_of_letters};
use crate::engine::input::boards::misfit;
use crate::engine::input::{
    Fit, Line, LineKind, PositionNotation, Reading, Text, is_separator_or_bracket, is_space,
};
use crate::engine::prelude::*;

impl TextFormat for Maze {
    fn form(&self) -> Form {
        Form::letter_grid("#.SE@", MAX_SIDE)
    }

    fn notations(&self) -> Notations<Self, Walk, Direction> {
        NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Walk, Error> {
        let mut walkers = memchr::memchr2_iter(START, ARRIVED, block.letters());
        let at = walkers.next().ok_or_else(|| block.error(msg!("maze-no-start")))?;
        if let Some(second) = walkers.next() {
            return Err(block.error_at(second, msg!("maze-two-starts")));
        }
        if memchr::memchr2(EXIT, ARRIVED, block.letters()).is_none() {
            return Err(block.error(msg!("maze-no-exit")));
        }
        let (width, mut cells) = (block.width(), block.into_letters());
        cells[at] = if cells[at] == ARRIVED { EXIT } else { OPEN };
        Ok(Walk::new(cells, width, at))
    }

    fn write_position(&self, walk: &Walk) -> String {
        let mut text = rows_of_letters(&walk.cells, walk.width).into_bytes();
        text[walk.at + walk.at / walk.width] =
            if walk.cells[walk.at] == EXIT { ARRIVED } else { START };
        String::from_utf8(text).unwrap_or_default()
    }

    fn read_move(&self, text: &str) -> Result<Direction, Message> {
        Direction::read(text)
    }
}

/// One way to draw a maze. Of several floor signs, a maze uses the one that it has most of.
#[derive(Clone, Copy)]
struct Signs {
    walls: &'static str,
    floors: &'static str,
}

/// Where the cells stand in the lines of a drawing.
struct Frame {
    indent: usize,
    /// The characters from one cell to the next.
    step: usize,
    width: usize,
}

const SPACES: Signs = Signs { walls: "#", floors: " " };
const LETTERS: Signs = Signs { walls: "#", floors: ".O0o_-·" };
const BLOCKS: Signs = Signs { walls: "█▓■%XxW", floors: " .O0o_-·" };
const STARS: Signs = Signs { walls: "*", floors: " ." };
const DIGITS: Signs = Signs { walls: "1", floors: "0" };
const ZERO_WALLS: Signs = Signs { walls: "0", floors: "1" };
const LINES: Signs = Signs { walls: "+-|", floors: " " };
const BARS: Signs = Signs { walls: "|+-", floors: "." };

/// A notation with its signs, the marks that it writes, and how well a file that it reads fits it.
macro_rules! notation {
    ($name:literal, $signs:expr, $marks:expr, $fit:expr) => {
        PositionNotation {
            name: $name,
            about: concat!("maze-notation-", $name),
            read: |text, form| $signs.read(text, form, $fit),
            write: |block, _| $signs.write(block, $marks),
        }
    };
}

const NOTATIONS: Notations<Maze, Walk, Direction> = Notations {
    sample: "#####\n#S..#\n###.#\n#E..#\n#####",
    positions: &[
        notation!("spaces", SPACES, ['S', 'E'], Fit::Likely),
        notation!("letters", LETTERS, ['A', 'B'], Fit::Possible),
        notation!("blocks", BLOCKS, ['S', 'E'], Fit::Possible),
        notation!("stars", STARS, ['S', 'E'], Fit::Likely),
        notation!("digits", DIGITS, ['S', 'E'], Fit::Likely),
        notation!("zero-walls", ZERO_WALLS, ['S', 'E'], Fit::Likely),
        // The standard notation would take these walls for the lines of a table.
        notation!("lines", LINES, ['S', 'E'], Fit::Certain),
        notation!("bars", BARS, ['S', 'E'], Fit::Possible),
    ],
    moves: &[],
};

impl Signs {
    fn are_digits(self) -> bool {
        self.walls.starts_with(['0', '1'])
    }

    fn read(self, text: Text, form: Form, fit: Fit) -> Result<Reading, Error> {
        let mut reading = Reading::default().with_fit(fit);
        let mut drawings = self.drawings_in(text, &mut reading.notes);
        // Some editors and web pages put an empty line after every row.
        if drawings.iter().all(|rows| rows.len() == 1) {
            drawings = vec![drawings.concat()];
        }
        for mut rows in drawings.into_iter().filter(|rows| !rows.is_empty()) {
            if is_size_line(&rows)
                && !(self.are_digits() && rows[0].text.len() == rows[1].text.len())
            {
                reading.notes.push(rows.remove(0).title_note());
            }
            let drawing = self.cells_of(&rows, form)?;
            // Digits can be read either way round, unless one of them encloses the maze.
            if self.are_digits() && drawing.as_ref().is_ok_and(Drawing::is_enclosed_by_floor) {
                reading.fit = Fit::Unlikely;
            }
            reading
                .positions
                .push(drawing.and_then(|drawing| drawing.with_ends(&mut reading.notes)));
        }
        Ok(reading)
    }

    /// The rows of each maze, without the titles above it.
    fn drawings_in<'a>(self, text: Text<'a>, notes: &mut Vec<Error>) -> Vec<Vec<Line<'a>>> {
        let (mut drawings, mut rows) = (Vec::new(), Vec::<Line>::new());
        for line in text.all_lines() {
            // In a maze without a border, a row may be all floor.
            let is_as_top = |top: &Line| {
                top.text.len() == line.text.len()
                    && top.text.contains(|sign| !self.walls.contains(sign))
            };
            match line.kind {
                LineKind::Comment => {}
                LineKind::Blank if self.floors == " " && rows.first().is_some_and(is_as_top) => {
                    rows.push(line);
                }
                LineKind::Blank | LineKind::Fence => drawings.push(std::mem::take(&mut rows)),
                _ if rows.is_empty() && self.is_title(&line) => notes.push(line.title_note()),
                _ => rows.extend(self.rows_in(line)),
            }
        }
        drawings.push(rows);
        drawings.retain(|rows| !rows.is_empty());
        drawings
    }

    fn is_title(self, line: &Line) -> bool {
        let count = |is: &dyn Fn(char) -> bool| line.text.chars().filter(|sign| is(*sign)).count();
        let is_wall = |sign| self.walls.contains(sign);
        line.has_prose_besides(self.walls)
            && !line.bare().ends_with(']')
            && count(&|sign| sign.is_alphabetic() && !is_wall(sign)) > count(&is_wall)
    }

    /// The rows of a line, which is one row unless it is part of a program's array.
    fn rows_in(self, line: Line) -> Vec<Line> {
        let part = |text| Line { text, start: line.place_of(text), ..line };
        let value = line.text.rsplit('=').next().unwrap_or_default();
        let has_cells = |text: &&str| !text.chars().all(is_separator_or_bracket);
        if self.are_digits() {
            value.split([']', '}', ')']).filter(has_cells).map(part).collect()
        } else if value.contains(['"', '\'', '[', ']']) {
            value.split(['"', '\'']).skip(1).step_by(2).map(part).collect()
        } else {
            vec![line]
        }
    }

    fn signs_in(self, row: &Line) -> impl Iterator<Item = char> {
        let signs = row.text.trim_end_matches(is_space).chars();
        let signs =
            signs.filter(move |sign| !(self.are_digits() && is_separator_or_bracket(*sign)));
        signs.map(|sign| if sign == '\u{a0}' { ' ' } else { sign })
    }

    fn frame_of(self, rows: &[Line], floor: char) -> Frame {
        let indent = |row: &Line| self.signs_in(row).position(|sign| !is_space(sign));
        let indent = rows.iter().filter_map(indent).min().unwrap_or(0);
        let signs = |row| self.signs_in(row).skip(indent);
        // A space after every cell only spreads the drawing out.
        let is_spread =
            rows.iter().all(|row| signs(row).skip(1).step_by(2).all(|sign| sign == ' '));
        let step = if is_spread { 2 } else { 1 };
        let width = rows.iter().map(|row| signs(row).step_by(step).count()).max().unwrap_or(0);
        let is_wall = |sign: Option<char>| sign.is_some_and(|sign| self.walls.contains(sign));
        let has_corners =
            |row| is_wall(signs(row).next()) && is_wall(signs(row).nth(width.max(1) - 1));
        if floor != ' '
            || is_spread
            || [&rows[0], &rows[rows.len() - 1]].into_iter().all(has_corners)
        {
            return Frame { indent, step, width };
        }
        // Without a wall around the maze, the spaces at its sides are floor.
        let shortest = rows.iter().map(|row| row.text.chars().count()).min().unwrap_or(0);
        Frame { indent: 0, step, width: shortest.max(indent + width) }
    }

    /// The outer error says that the rows are not in this notation.
    fn cells_of(self, rows: &[Line], form: Form) -> Result<Result<Drawing, Error>, Error> {
        let count = |wanted: char| {
            rows.iter().take(64).map(|row| row.text.matches(wanted).count()).sum::<usize>()
        };
        if rows.len() < 2 || self.walls.chars().all(|wall| count(wall) == 0) {
            return Err(misfit(&rows[0]));
        }
        let floor = self.floors.chars().rev().max_by_key(|floor| count(*floor)).unwrap_or(' ');
        let Frame { indent, step, width } = self.frame_of(rows, floor);
        let floor = match floor {
            ' ' if step > 1 => self.floors.chars().skip(1).find(|it| count(*it) > 0).unwrap_or(' '),
            _ => floor,
        };
        if width.max(rows.len()) > form.longest_side {
            return Ok(
                Err(rows[0].error(msg!("input-square-too-large", most = form.longest_side))),
            );
        }
        let (mut drawing, mut ragged) = (Drawing::new(width, rows), None);
        for row in rows {
            let start = drawing.cells.len();
            for sign in self.signs_in(row).skip(indent).step_by(step) {
                match sign {
                    _ if self.walls.contains(sign) => drawing.cells.push(WALL),
                    _ if sign == floor => drawing.cells.push(OPEN),
                    _ => drawing.push_mark(sign).ok_or_else(|| misfit(row))?,
                }
            }
            // Editors drop spaces at the end of a row, but a lone one beside a wall leads nowhere,
            // so there a sign is missing.
            let found = drawing.cells.len() - start;
            let is_cut = found + 1 == width
                && !row.text.ends_with(' ')
                && drawing.cells.last() == Some(&WALL)
                && drawing.has_top_wall();
            if found < width && (floor != ' ' || is_cut) {
                ragged.get_or_insert(row.error(msg!(
                    "maze-short-row",
                    found = found,
                    wanted = width
                )));
            }
            drawing.cells.resize(start + width, OPEN);
        }
        Ok(ragged.map_or(Ok(drawing), Err))
    }

    fn write(self, block: &Block, [start, exit]: [char; 2]) -> Option<String> {
        let first = |signs: &str| signs.chars().next();
        let mut text = String::new();
        for (y, row) in block.letters().chunks(block.width()).enumerate() {
            text += if y > 0 { "\n" } else { "" };
            for (x, cell) in row.iter().enumerate() {
                text.push(match *cell {
                    WALL if self.walls == LINES.walls => [['+', '-'], ['|', '|']][y % 2][x % 2],
                    WALL => first(self.walls)?,
                    OPEN => first(self.floors)?,
                    START => start,
                    EXIT => exit,
                    _ => return None,
                });
            }
        }
        Some(text)
    }
}

/// Whether the first line gives the height and width of the rest, as contest files do.
fn is_size_line(rows: &[Line]) -> bool {
    let numbers: Option<Vec<usize>> = rows[0].words().take(3).map(|it| it.1.parse().ok()).collect();
    numbers
        .is_some_and(|sides| sides.len() < 3 && rows.len() > 2 && sides.contains(&(rows.len() - 1)))
}
