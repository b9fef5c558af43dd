use super::rules::{Holes, Row, Traffic};
use super::search::{self, Line};
use crate::engine::prelude::*;

/// Positions that a search may visit while a player waits: those of ten balls of each colour.
const QUICK_POSITIONS: u64 = 4_000_000;

/// A shortest way to the goal, if there is any.
pub fn way(game: &Holes, row: &Row, effort: &Effort) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let search = match game.traffic {
        Traffic::TwoWay => search::two_way,
        Traffic::OneWay => search::one_way,
    };
    let holes = search(Line::of(row), &mut effort.budget(QUICK_POSITIONS, u64::MAX))?;
    Ok(holes.map(|holes| holes.iter().map(|hole| hole + 1).collect()))
}

pub fn why_stuck(row: &Row) -> Message {
    match Line::of(row).wall() {
        Some(colour) => msg!("holes-stuck-wall", colour = colour.name()),
        None => msg!("holes-stuck"),
    }
}

pub fn hint(game: &Holes, row: &Row, effort: &Effort) -> Hint<usize> {
    match way(game, row, effort) {
        Ok(Some(way)) => {
            let why = reason(row, &way);
            Hint::route(way, why, true)
        }
        Ok(None) => Hint::dead_end(msg!("holes-hint-undo", cause = why_stuck(row))),
        Err(OutOfBudget) => Hint::wait(msg!("holes-hint-too-large")),
    }
}

fn reason(row: &Row, way: &[usize]) -> Message {
    let mut after = row.clone();
    // The passes left now, and after each of the next two moves.
    let mut passes = [row.passes_left(); 3];
    for (left, number) in passes[1..].iter_mut().zip(way) {
        after.shift(number - 1);
        *left = after.passes_left();
    }
    let jumps = (way[0] - 1).abs_diff(row.empty) == 2;
    let id = match passes {
        [0, ..] => "holes-hint-finish",
        [now, next, _] if next < now => "holes-hint-pass",
        [now, next, _] if next > now => "holes-hint-pass-back",
        _ if jumps => "holes-hint-own-colour",
        [_, next, then] if then < next => "holes-hint-prepare",
        _ => "holes-hint-travel",
    };
    msg!(id, hole = way[0], passes = passes[0])
}

impl Solver<Self> for Holes {
    fn solve(&self, row: &Row, effort: &Effort) -> Answer<usize> {
        match way(self, row, effort) {
            Ok(Some(way)) => Answer::path(way, true),
            Ok(None) => Answer::Unsolvable(why_stuck(row)),
            Err(OutOfBudget) => Answer::Unknown,
        }
    }
}
