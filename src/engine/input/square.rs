//! Gathering rows into small squares, each of which may also stand on one line.

use super::block::Block;
use super::form::Layout;
use super::found::Found;
use super::row::{Lexer, Row};
use crate::engine::error::Error;
use crate::msg;

/// Shorter lines are always rows, so that a 4×4 square that lacks one is not three 2×2 squares.
const MIN_ONE_LINER: usize = 9;
/// A few rows too many are a missing empty line. This many are a sign of an endless input.
const MAX_EXTRA_ROWS: usize = 1000;

fn could_be_whole(row: &Row) -> bool {
    row.len >= MIN_ONE_LINER && is_square_number(row.len)
}

fn is_square_number(cells: usize) -> bool {
    cells.isqrt().pow(2) == cells
}

#[derive(Debug, Default)]
pub struct Squares {
    rows: Vec<Row>,
    /// The rows past the limit, which are not kept.
    extra: usize,
    /// Whether an empty line stands between `rows`, and whether one follows them.
    spaced: bool,
    after_empty_line: bool,
    /// Since the last empty line there have been whole squares, one to a line.
    one_to_a_line: bool,
    /// A spreadsheet's empty rows above `rows`, which may be the top of the square.
    empty_above: Vec<Row>,
}

impl Squares {
    pub fn row(&mut self, row: Row, lexer: &Lexer, found: &mut Found) {
        let side = lexer.form.longest_side;
        let apart = std::mem::take(&mut self.after_empty_line);
        let all_whole = self.rows.iter().all(could_be_whole);
        let no_row = row.len > side && (row.fault.is_some() || row.len >= MIN_ONE_LINER);
        let too_many_for_rows = all_whole && self.rows.len() == side;
        if self.one_to_a_line || too_many_for_rows || (no_row && (apart || all_whole)) {
            self.emit(all_whole, lexer, found);
            self.one_to_a_line = true;
            return give(one_line(row, lexer), found);
        }
        if self.spaced && !apart {
            let first = self.rows.pop();
            self.close(lexer, found);
            self.rows.extend(first);
        }
        self.spaced = apart && !self.rows.is_empty();
        // One row past the limit is enough to refuse the square.
        if self.rows.len() <= side {
            return self.rows.push(row);
        }
        self.extra += 1;
        if self.extra > MAX_EXTRA_ROWS {
            self.emit(false, lexer, found);
            found.stopped = true;
        }
    }

    pub fn empty_line(&mut self, row: Row, lexer: &Lexer, found: &mut Found) {
        let fields = row.by_fields().len;
        if row.fields.is_some() && lexer.form.layout == Layout::Square {
            match self.rows.first() {
                Some(first) if fields > self.rows.len() && first.by_fields().len == fields => {
                    return self.row(row, lexer, found);
                }
                None if self.empty_above.len() < lexer.form.longest_side => {
                    self.empty_above.push(row);
                }
                _ => {}
            }
        }
        let is_complete =
            self.rows.first().is_some_and(|first| self.rows.len() >= first.by_fields().len);
        if (self.rows.len() > 1 && (!self.spaced || self.after_empty_line)) || is_complete {
            self.close(lexer, found);
        }
        (self.after_empty_line, self.one_to_a_line) = (true, false);
    }

    pub fn close(&mut self, lexer: &Lexer, found: &mut Found) {
        let is_square = self.rows.first().is_some_and(|first| first.len == self.rows.len());
        self.emit(!is_square && self.rows.iter().all(could_be_whole), lexer, found);
    }

    fn emit(&mut self, one_to_a_line: bool, lexer: &Lexer, found: &mut Found) {
        let Self { rows, empty_above, .. } = std::mem::take(self);
        let by_fields = (!one_to_a_line).then(|| by_fields(&rows, &empty_above, lexer)).flatten();
        if let Some(block) = by_fields {
            found.position(block);
        } else if one_to_a_line || rows.len() < 2 {
            for row in rows {
                give(one_line(row, lexer), found);
            }
        } else {
            give(as_grid(rows, lexer), found);
        }
    }
}

fn give(square: Result<Block, Error>, found: &mut Found) {
    match square {
        Ok(block) => found.position(block),
        Err(fault) => found.fault(fault),
    }
}

/// The board whose empty fields are empty cells, if the rows make one so. Empty columns to the
/// right of it are left out.
fn by_fields(rows: &[Row], empty_above: &[Row], lexer: &Lexer) -> Option<Block> {
    let fields = rows.first()?.by_fields().len;
    let filled = rows.iter().map(|row| row.by_fields().filled_len()).max()?;
    let is_table = rows.iter().all(|row| row.fault.is_none() && row.by_fields().len == fields);
    let (width, above) = match lexer.form.layout {
        Layout::Rectangle if rows.iter().all(|row| row.len == rows[0].len) => return None,
        Layout::Rectangle => (filled, 0),
        _ if empty_above.len() + rows.len() >= fields => {
            (fields, fields.saturating_sub(rows.len()))
        }
        _ => (rows.len(), 0),
    };
    let height = above + rows.len();
    let has_shape = (width == height || lexer.form.layout == Layout::Rectangle)
        && (filled..=fields).contains(&width)
        && (2..=lexer.form.longest_side).contains(&width.max(height));
    if !is_table || !has_shape || rows.iter().all(|row| row.fields.is_none()) {
        return None;
    }
    let mut block = Block { line: rows[0].line(), width, ..Block::default() };
    for row in empty_above[..above].iter().chain(rows) {
        let mut cells = row.by_fields().cells.clone();
        cells.letters.truncate(width);
        cells.numbers.truncate(width);
        block.add_row(&cells);
    }
    Some(block).filter(|block| block.len() == width * height)
}

fn one_line(mut row: Row, lexer: &Lexer) -> Result<Block, Error> {
    if !is_square_number(row.len)
        && let Some(fields) = row.fields.take_if(|fields| is_square_number(fields.len))
    {
        row = *fields;
    }
    let (side, longest_side) = (row.len.isqrt(), lexer.form.longest_side);
    match row.fault {
        Some(fault) => Err(fault),
        None if row.len > longest_side * longest_side => {
            Err(row.cells.error(msg!("input-square-too-large", most = longest_side)))
        }
        None if lexer.form.layout == Layout::Rectangle => Ok(Block { width: row.len, ..row.cells }),
        None if side * side != row.len => {
            let above = (side + 1).pow(2);
            let cause =
                msg!("input-not-a-square", found = row.len, below = side * side, above = above);
            Err(row.cells.error(cause))
        }
        None => Ok(Block { width: side, height: side, ..row.cells }),
    }
}

fn as_grid(mut rows: Vec<Row>, lexer: &Lexer) -> Result<Block, Error> {
    if let Some(fault) = rows.iter_mut().find_map(|row| row.fault.take()) {
        return Err(fault);
    }
    let (height, most) = (rows.len(), lexer.form.longest_side);
    let votes =
        |row: &&Row| (rows.iter().filter(|it| it.len == row.len).count(), row.len == height);
    let usual = rows.iter().rev().max_by_key(votes).unwrap_or(&rows[0]);
    if let Some(odd) = rows.iter().find(|row| row.len != usual.len) {
        return Err(odd.ragged(usual.len, usual.line()));
    }
    let mut block = Block { line: rows[0].line(), width: usual.len, ..Block::default() };
    if height.max(block.width) > most {
        return Err(block.error(msg!("input-square-too-large", most = most)));
    }
    if block.width != height && lexer.form.layout == Layout::Square {
        return Err(block.error(msg!("input-oblong", rows = height, columns = block.width)));
    }
    for row in &rows {
        block.add_row(&row.cells);
    }
    Ok(block)
}
