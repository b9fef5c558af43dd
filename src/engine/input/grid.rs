//! Gathering rows into grids, which may be very large.
//!
//! An empty line ends a grid, except that rows which each stand alone join up: some editors and
//! web pages put an empty line after every row.

use super::block::Block;
use super::found::Found;
use super::row::Row;
use crate::engine::error::Error;
use crate::msg;

#[derive(Debug)]
struct Draft {
    /// Cells are no longer kept after a fault.
    block: Block,
    fault: Option<Error>,
    /// The empty lines between two of its rows, once it has two.
    gap: Option<u64>,
}

impl Draft {
    fn of(row: Row) -> Self {
        Self { block: Block { width: row.len, ..row.cells }, fault: row.fault, gap: None }
    }

    fn add(&mut self, row: Row, gap: u64) {
        self.gap.get_or_insert(gap);
        if self.fault.is_none() {
            let Block { width, line, .. } = self.block;
            let ragged = (row.len != width).then(|| row.ragged(width, line));
            self.fault = row.fault.or(ragged);
        }
        match self.fault {
            None => self.block.add_row(&row.cells),
            Some(_) => self.block.height += 1,
        }
    }
}

#[derive(Debug)]
pub struct Grids {
    longest_side: usize,
    open: Option<Draft>,
    /// The rows before `open`, which have another width. They are a separate grid, unless `open`
    /// turns out to be just one ragged row of theirs.
    before: Option<Draft>,
    /// A row that follows empty lines, with their number, until it is known to stand alone.
    held: Option<(Row, u64)>,
    empty_lines: u64,
}

impl Grids {
    pub fn new(longest_side: usize) -> Self {
        Self { longest_side, open: None, before: None, held: None, empty_lines: 0 }
    }

    pub fn row(&mut self, row: Row, found: &mut Found) {
        if row.len > self.longest_side {
            if self.empty_lines > 0 {
                self.close(found);
            }
            let cause = msg!("input-too-wide", most = self.longest_side);
            return found.stop(row.cells.error_at(self.longest_side, cause));
        }
        if let Some((first, _)) = self.held.take() {
            self.finish(found);
            self.open = Some(Draft::of(first));
        }
        if self.empty_lines > 0 || self.open.is_none() {
            self.held = Some((row, std::mem::take(&mut self.empty_lines)));
        } else {
            self.extend(row, 0, found);
        }
    }

    fn extend(&mut self, row: Row, gap: u64, found: &mut Found) {
        match &mut self.open {
            Some(draft) if draft.block.height == self.longest_side => {
                found.stop(row.cells.error(msg!("input-too-tall", most = self.longest_side)));
            }
            Some(draft) => draft.add(row, gap),
            None => self.open = Some(Draft::of(row)),
        }
    }

    pub fn empty_line(&mut self, found: &mut Found) {
        self.place_lone_row(found);
        self.empty_lines += 1;
        if self.open.as_ref().and_then(|draft| draft.gap).is_some_and(|gap| self.empty_lines > gap)
        {
            self.finish(found);
        }
    }

    fn place_lone_row(&mut self, found: &mut Found) {
        let Some((row, gap)) = self.held.take() else { return };
        let begins_another = self.open.as_ref().is_some_and(|draft| {
            let sound = draft.fault.is_none() && row.fault.is_none();
            sound && draft.block.height > 1 && draft.block.width != row.len
        });
        if begins_another
            && let Some(earlier) = std::mem::replace(&mut self.before, self.open.take())
        {
            found.position(earlier.block);
        }
        self.blame_lone_row(row.len);
        self.extend(row, gap, found);
    }

    /// If `open` is one row that the next, of `width` cells, does not match, it was a ragged row
    /// of the grid before it.
    fn blame_lone_row(&mut self, width: usize) {
        if let Some(open) = &mut self.open
            && open.block.height == 1
            && open.block.width != width
            && let Some(before) = self.before.take()
        {
            let row = Row { len: open.block.width, cells: open.block.clone(), ..Row::default() };
            open.fault.get_or_insert(row.ragged(before.block.width, before.block.line));
        }
    }

    pub fn close(&mut self, found: &mut Found) {
        self.place_lone_row(found);
        self.finish(found);
    }

    fn finish(&mut self, found: &mut Found) {
        self.blame_lone_row(0);
        for draft in [self.before.take(), self.open.take()].into_iter().flatten() {
            match draft.fault {
                Some(fault) => found.fault(fault),
                None if draft.block.height < 2 => {
                    found.fault(draft.block.error(msg!("input-one-row")));
                }
                None => found.position(draft.block),
            }
        }
    }
}
