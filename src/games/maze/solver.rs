//! The shortest way out. In fog, the shortest that there might be.

use super::flood;
use super::rules::{EXIT, Maze, UNSEEN, Walk};
use crate::engine::view_prelude::*;

/// Unseen cells count as open.
fn shortest(walk: &Walk, effort: &Effort) -> Result<Option<Vec<Direction>>, OutOfBudget> {
    flood::shortest_way(&walk.cells, walk.width, walk.at, &mut effort.budget(u64::MAX, u64::MAX))
}

pub fn follow(walk: &Walk, path: impl Iterator<Item = Direction>) -> impl Iterator<Item = usize> {
    path.scan(walk.at, |cell, way| {
        *cell = walk.step(*cell, way)?;
        Some(*cell)
    })
}

/// In fog each hint either nears the exit or uncovers a wall, so following them always ends.
pub fn hint(seen: &Walk, effort: &Effort) -> Hint<Direction> {
    let path = match shortest(seen, effort) {
        Ok(Some(path)) => path,
        Ok(None) => return Hint::dead_end(msg!("maze-unsolvable")),
        Err(OutOfBudget) => return Hint::wait(msg!("hint-cancelled")),
    };
    let way = path[0];
    if follow(seen, path.iter().copied()).any(|cell| seen.cells[cell] == UNSEEN) {
        return Hint::guess(way, msg!("maze-hint-fog", way = way.word()));
    }
    let exits = Direction::ALL.into_iter().filter(|way| seen.step(seen.at, *way).is_some()).count();
    let id = if seen.step(seen.at, way) == seen.thread.last().copied() {
        "maze-hint-back"
    } else if exits > 2 {
        "maze-hint-fork"
    } else {
        "maze-hint-on"
    };
    let why = msg!(id, way = way.word(), left = msg!("moves-to-go", count = path.len()));
    Hint::route(path, why, true)
}

impl Solver<Self> for Maze {
    fn solve(&self, walk: &Walk, effort: &Effort) -> Answer<Direction> {
        match shortest(walk, effort) {
            Ok(Some(path)) => Answer::path(path, true),
            Ok(None) => Answer::Unsolvable(msg!("maze-unsolvable")),
            Err(OutOfBudget) => Answer::Unknown,
        }
    }

    fn solution_text(
        &self,
        walk: &Walk,
        path: &mut dyn Iterator<Item = Direction>,
    ) -> Option<String> {
        let mut text = self.write_position(walk).into_bytes();
        for cell in follow(walk, path).filter(|cell| walk.cells[*cell] != EXIT) {
            text[cell + cell / walk.width] = b'*';
        }
        String::from_utf8(text).ok()
    }
}
