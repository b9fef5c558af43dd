//! How a person gets through: by ruling branches out, and in fog by a rule that misses none.

use super::cell::{EXIT, UNSEEN, WALL};
use super::rules::{Maze, Walk};
use super::solver::shortest;
use crate::engine::prelude::*;

/// Dead ends of up to so many cells are taken in at a glance.
const GLANCE: usize = 12;

fn taught(id: &str, cells: Vec<usize>, way: Direction, why: Message) -> Hint<Direction> {
    let technique = Technique::new(Message::new(format!("maze-technique-{id}")));
    Hint::guess(way, why.with("way", way.word())).teaching(technique.marking(cells))
}

/// The maze with these cells walled up.
fn without(walk: &Walk, closed: &[usize]) -> Walk {
    let mut cells = walk.cells.to_vec();
    for cell in closed {
        cells[*cell] = WALL;
    }
    Walk::new(cells, walk.width, walk.at)
}

/// All that can be reached by these ways, as far as the first cells of fog, and not past the walker.
fn branches(walk: &Walk, ways: &[Direction]) -> Vec<usize> {
    let mut is_found = vec![false; walk.cells.len()];
    is_found[walk.at] = true;
    let mut found = Vec::new();
    let mut waiting: Vec<_> = ways.iter().filter_map(|way| walk.step(walk.at, *way)).collect();
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut is_found[cell], true) {
            found.push(cell);
            if walk.cells[cell] != UNSEEN {
                waiting.extend(Direction::ALL.into_iter().filter_map(|way| walk.step(cell, way)));
            }
        }
    }
    found
}

/// The way back along the thread.
fn back(walk: &Walk) -> Option<Direction> {
    walk.open_ways().find(|way| walk.step(walk.at, *way) == walk.trail.last().copied())
}

/// The cells of `path` as far as the first fork.
fn passage(walk: &Walk, path: &[Direction]) -> Vec<usize> {
    let mut cells: Vec<_> = walk.follow(path.iter().copied()).collect();
    let is_fork =
        |cell: &usize| Direction::ALL.iter().filter_map(|way| walk.step(*cell, *way)).count() > 2;
    cells.truncate(cells.iter().position(is_fork).map_or(cells.len(), |fork| fork + 1));
    cells
}

/// Says what is wrong with the ways that `path`, a shortest one, does not take.
fn by_daylight(walk: &Walk, path: &[Direction], effort: &Effort) -> Hint<Direction> {
    let (way, back) = (path[0], back(walk));
    let others: Vec<_> = walk.open_ways().filter(|it| *it != way && Some(*it) != back).collect();
    let (wrong, whole) = (branches(walk, &others), || walk.follow(path.iter().copied()).collect());
    if wrong.iter().any(|cell| walk.cells[*cell] == EXIT) {
        let ruled_out = [Some(way), back].into_iter().filter_map(|it| walk.step(walk.at, it?));
        let rival = shortest(&without(walk, &ruled_out.collect::<Vec<_>>()), effort);
        let why = match rival.ok().flatten() {
            Some(rival) if rival.len() > path.len() => {
                msg!("maze-teach-compare", count = path.len(), other = rival.len())
            }
            _ => msg!("maze-hint-fork", left = msg!("moves-to-go", count = path.len())),
        };
        taught("compare", whole(), way, why)
    } else if back == Some(way) {
        taught("turn-back", [wrong, vec![walk.at]].concat(), way, msg!("maze-teach-back"))
    } else if others.is_empty() {
        taught("passage", passage(walk, path), way, msg!("maze-teach-passage"))
    } else if wrong.len() <= GLANCE.max(path.len()) {
        taught("rule-out", wrong, way, msg!("maze-teach-rule-out"))
    } else {
        taught("from-flag", whole(), way, msg!("maze-teach-from-flag"))
    }
}

/// Takes the rightmost branch that still leads into fog, or else goes back. The thread counts as a
/// wall, so this cannot circle even in a maze that has loops after all.
fn hand_on_wall(seen: &Walk) -> Option<Hint<Direction>> {
    use Direction::{Down, Left, Right, Up};
    let (back, ahead) = (back(seen), without(seen, &seen.trail));
    // Anticlockwise from the way back come the walker's right, straight on and left.
    let ring = [Left, Down, Right, Up, Left, Down, Right, Up];
    let first = ring.iter().position(|way| Some(*way) == back).unwrap_or(0) + 1;
    let has_fog =
        |way: &Direction| branches(&ahead, &[*way]).iter().any(|cell| seen.cells[*cell] == UNSEEN);
    let onward = ring[first..first + 4].iter().copied().find(has_fog);
    let way = onward.or(back)?;
    let why = match onward {
        None => "maze-teach-back",
        Some(_) if ahead.open_ways().count() == 1 => "maze-teach-passage",
        Some(_) => "maze-teach-hand",
    };
    let right = ring[ring.iter().position(|it| *it == way)? + 3];
    let beside = [seen.at, seen.step(seen.at, way)?].into_iter();
    let wall = beside.filter_map(|cell| right.from(cell, seen.width, seen.height()));
    let wall = wall.filter(|cell| seen.cells[*cell] == WALL).collect();
    Some(taught("hand-on-wall", wall, way, msg!(why)))
}

impl Teacher<Self> for Maze {
    fn teach(&self, seen: &Walk, _part: Option<&str>, effort: &Effort) -> Hint<Direction> {
        let Ok(Some(hoped)) = shortest(seen, effort) else { return self.hint(seen, effort) };
        if !self.fog {
            return by_daylight(seen, &hoped, effort);
        }
        let fog: Vec<_> = (0..seen.cells.len()).filter(|it| seen.cells[*it] == UNSEEN).collect();
        if let Ok(Some(path)) = shortest(&without(seen, &fog), effort) {
            let cells = seen.follow(path.iter().copied()).collect();
            return taught("in-sight", cells, path[0], msg!("maze-teach-in-sight"));
        }
        (self.loops == 0).then(|| hand_on_wall(seen)).flatten().unwrap_or_else(|| {
            let cells = seen.follow(hoped.iter().copied());
            let cells = cells.take_while(|cell| seen.cells[*cell] != UNSEEN).collect();
            taught("explore", cells, hoped[0], msg!("maze-teach-explore"))
        })
    }
}
