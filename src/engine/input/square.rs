//! Gathering rows into small squares, each of which may also stand on one line.

use super::gather::Found;
use super::row::{Lexer, Row};
use super::{Block, Layout};
use crate::engine::error::Error;
use crate::msg;

/// Shorter lines are always rows, so that a 4×4 square that lacks one is not three 2×2 squares.
const SHORTEST_ONE_LINER: usize = 9;
/// A few rows too many are a missing empty line. This many are a sign of an endless input.
const MOST_EXTRA_ROWS: usize = 1000;

fn could_be_whole(row: &Row) -> bool {
    row.len >= SHORTEST_ONE_LINER && is_square_number(row.len)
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
}

impl Squares {
    pub fn row(&mut self, row: Row, lexer: &Lexer, found: &mut Found) {
        let side = lexer.form.longest_side;
        let apart = std::mem::take(&mut self.after_empty_line);
        let all_whole = self.rows.iter().all(could_be_whole);
        let no_row = row.len > side && (row.fault.is_some() || row.len >= SHORTEST_ONE_LINER);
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
        if self.extra > MOST_EXTRA_ROWS {
            self.emit(false, lexer, found);
            found.stopped = true;
        }
    }

    pub fn empty_line(&mut self, mut row: Row, lexer: &Lexer, found: &mut Found) {
        let fields = row.margins.1 + 1;
        let is_empty_row = lexer.has_blanks()
            && fields > self.rows.len()
            && self.rows.first().is_some_and(|first| padded_len(first) == fields);
        if is_empty_row {
            row.margins = (0, fields);
            return self.row(row, lexer, found);
        }
        let is_complete =
            self.rows.first().is_some_and(|first| self.rows.len() >= padded_len(first));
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
        let Self { rows, .. } = std::mem::take(self);
        if one_to_a_line || rows.len() < 2 {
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

fn padded_len(row: &Row) -> usize {
    row.margins.0 + row.len + row.margins.1
}

fn one_line(mut row: Row, lexer: &Lexer) -> Result<Block, Error> {
    if lexer.has_blanks() && !is_square_number(row.len) && is_square_number(padded_len(&row)) {
        row = lexer.with_margins(&row);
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
    if lexer.has_blanks() && rows.iter().all(|row| padded_len(row) == height) {
        rows = rows.iter().map(|row| lexer.with_margins(row)).collect();
    }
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
