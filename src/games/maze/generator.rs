//! The growing-tree method: dig on from the newest room, and now and then from an older one.

use super::cell::{EXIT, OPEN, WALL};
use crate::engine::prelude::*;

/// One dig in this many goes back to an older room. Without that a maze is one long corridor
/// with few choices; with much more, the way out runs nearly straight.
const BRANCHING: u32 = 12;

/// A grid of `2 * size + 1` a side, with its rooms at odd places and the exit in the last.
pub fn carve(size: usize, loop_percent: usize, rng: &mut Rng) -> Vec<u8> {
    let width = 2 * size + 1;
    let cell_of = |room: usize| (room / size * 2 + 1) * width + room % size * 2 + 1;
    let mut cells = vec![WALL; width * width];
    let first = rng.index(size * size);
    cells[cell_of(first)] = OPEN;
    let mut growing = vec![first as u32];
    while let Some(newest) = growing.len().checked_sub(1) {
        if rng.chance(1, BRANCHING) {
            let older = rng.index(growing.len());
            growing.swap(older, newest);
        }
        let room = growing[newest] as usize;
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        let undug = ways
            .into_iter()
            .filter_map(|way| way.from(room, size, size))
            .find(|next| cells[cell_of(*next)] == WALL);
        if let Some(next) = undug {
            cells[cell_of(room).midpoint(cell_of(next))] = OPEN;
            cells[cell_of(next)] = OPEN;
            growing.push(next as u32);
        } else {
            growing.pop();
        }
    }
    // A tree leaves (size - 1)² inner walls, so there are always enough to take.
    let mut loops = (size * size * loop_percent).div_ceil(100);
    while loops > 0 {
        let room = rng.index(size * size);
        if let Some(next) = Direction::ALL[rng.index(4)].from(room, size, size) {
            let wall = &mut cells[cell_of(room).midpoint(cell_of(next))];
            loops -= usize::from(std::mem::replace(wall, OPEN) == WALL);
        }
    }
    cells[cell_of(size * size - 1)] = EXIT;
    cells
}
