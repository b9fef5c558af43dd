//! The rules that people play by, in their order: win, block, fork, stop a fork, take a busy cell.
//! The prover vetoes a move that would worsen the result.

use super::lines::{Cells, Lines, cells_of};
use super::proof::{UNLIMITED, has_two};
use super::rules::{Grid, TicTacToe};
use super::strategy::{by_weight, prover, quickest_win};
use crate::engine::prelude::*;

/// The cells where `own` would make two threats at once.
fn forks(lines: &Lines, own: Cells, other: Cells) -> Cells {
    let is_fork = |cell: &usize| has_two(lines.threats(own | 1 << cell, other));
    cells_of(lines.gaps(own, other, 2)).filter(is_fork).map(|cell| 1 << cell).sum()
}

/// All the cells of the lines through `cell` that `own` needs `missing` more marks to fill.
fn lines_at(lines: &Lines, (own, other): (Cells, Cells), cell: usize, missing: u32) -> Cells {
    let fits = |line: &Cells| line >> cell & 1 == 1 && (line & !own).count_ones() == missing;
    lines.open(other).filter(fits).fold(0, |all, line| all | line)
}

/// A move, the technique's id, the cells to mark, and why.
type Explanation = (usize, &'static str, Cells, Message);

fn attack(lines: &Lines, grid: &Grid, (cell, why): (usize, Message)) -> Explanation {
    let (own, other) = grid.sides();
    let threats = lines.threats(own | 1 << cell, other);
    let (id, missing) = match threats {
        0 => ("tic-tac-toe-technique-prepare", 3),
        _ if has_two(threats) => ("tic-tac-toe-technique-fork", 2),
        _ => ("tic-tac-toe-technique-force", 2),
    };
    (cell, id, lines_at(lines, (own, other), cell, missing), why)
}

fn busy_cell(lines: &Lines, grid: &Grid, cell: usize) -> Explanation {
    let (own, other) = grid.sides();
    let is_open =
        |line: &&Cells| **line >> cell & 1 == 1 && (**line & own == 0 || **line & other == 0);
    let (count, marked) =
        lines.all.iter().filter(is_open).fold((0, 0), |(count, all), line| (count + 1, all | line));
    let (id, marked) = match count {
        0 => ("tic-tac-toe-technique-blocked", 0),
        _ if 2 * cell + 1 == grid.side * grid.side => ("tic-tac-toe-technique-centre", 1 << cell),
        _ => ("tic-tac-toe-technique-open-lines", marked),
    };
    (cell, id, marked, msg!("tic-tac-toe-teach-open-lines", count = count))
}

fn explain(
    lines: &Lines,
    grid: &Grid,
    mut order: Vec<usize>,
    effort: &Effort,
) -> Result<Explanation, OutOfBudget> {
    let (own, other) = grid.sides();
    if let Some(cell) = cells_of(lines.threats(own, other)).next() {
        let why = msg!("tic-tac-toe-hint-complete", line = lines.length);
        return Ok((
            cell,
            "tic-tac-toe-technique-win",
            lines_at(lines, (own, other), cell, 1),
            why,
        ));
    }
    let threats = lines.threats(other, own);
    if let Some(cell) = cells_of(threats).next() {
        let id =
            if has_two(threats) { "tic-tac-toe-hint-late-block" } else { "tic-tac-toe-hint-block" };
        let marked = lines_at(lines, (other, own), cell, 1);
        return Ok((cell, "tic-tac-toe-technique-block", marked, msg!(id)));
    }
    let mut prover = prover(lines, effort);
    if prover.attack(own, other, UNLIMITED)? {
        return Ok(attack(lines, grid, quickest_win(lines, &mut prover, grid, &order, effort)?));
    }
    let danger = forks(lines, other, own);
    let stops = |cell: usize| forks(lines, other, own | 1 << cell) == 0;
    order.order_by_key(|cell| (!stops(*cell), danger >> cell & 1 == 0));
    let forked = cells_of(danger).fold(0, |all, cell| all | lines_at(lines, (other, own), cell, 2));
    for cell in order.iter().copied() {
        if prover.attack(other, own | 1 << cell, UNLIMITED)? {
            continue;
        }
        return Ok(if !stops(cell) {
            let why = msg!("tic-tac-toe-teach-counter");
            (cell, "tic-tac-toe-technique-counter", danger, why)
        } else if danger != 0 {
            (cell, "tic-tac-toe-technique-stop-fork", forked, msg!("tic-tac-toe-teach-stop-fork"))
        } else if cell == order[0] {
            busy_cell(lines, grid, cell)
        } else {
            let why = msg!("tic-tac-toe-teach-hold", tempting = grid.name(order[0]).to_string());
            (cell, "tic-tac-toe-technique-hold", 1 << cell | 1 << order[0], why)
        });
    }
    Ok((order[0], "tic-tac-toe-technique-resist", forked, msg!("tic-tac-toe-teach-resist")))
}

impl Teacher<Self> for TicTacToe {
    fn teach(&self, grid: &Grid, _part: Option<&str>, effort: &Effort) -> Hint<CellName> {
        let lines = self.lines(grid);
        let order = by_weight(lines, grid, None);
        let busiest = order[0];
        let found = explain(lines, grid, order, effort);
        let is_proven = found.is_ok();
        let (cell, id, marked, why) = found.unwrap_or_else(|_| busy_cell(lines, grid, busiest));
        let (step, technique) = (grid.name(cell), Technique::new(msg!(id, line = lines.length)));
        let why = why.with("cell", step.to_string());
        let hint = if is_proven { Hint::exact(step, why) } else { Hint::guess(step, why) };
        hint.teaching(technique.marking(cells_of(marked).collect()))
    }
}
