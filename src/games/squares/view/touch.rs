//! An entry under a finger: it moves to another cell, changes places with what is there, or is
//! thrown off the square.

use super::mat::{area_of, cell_at};
use crate::engine::view_prelude::*;
use crate::games::squares::rules::{Fill, Grid};
use crate::games::squares::spec::EMPTY;

const TARGET_ID: u32 = u32::MAX;

pub fn held_cell(grid: &Grid, stroke: &Stroke) -> Option<usize> {
    cell_at(grid.spec, stroke.from).filter(|cell| grid.entered.contains(cell))
}

pub fn carried(mut entry: Piece, stroke: &Stroke) -> Piece {
    entry.area.x += stroke.along(Direction::Right);
    entry.area.y += stroke.along(Direction::Down);
    entry.moving(Motion::Instant)
}

/// The outline of the cell under the finger, if the entry may be put there.
pub fn target(grid: &Grid, stroke: &Stroke) -> Option<Piece> {
    let cell = cell_at(grid.spec, stroke.to).filter(|cell| !grid.is_given(*cell))?;
    let look = Look::new(Shape::Cell, Ink::Accent).emphasised(Emphasis::Ghost);
    Some(Piece::new(TARGET_ID, area_of(grid.spec, cell), look).moving(Motion::Instant))
}

pub fn act(grid: &Grid, stroke: &Stroke) -> Option<Action> {
    let (spec, values) = (grid.spec, &grid.values);
    let from = cell_at(spec, stroke.from).filter(|_| stroke.phase == StrokePhase::Lifted)?;
    let to = cell_at(spec, stroke.to);
    if values[from] == EMPTY {
        return Some(Action::Refuse(msg!("squares-touch")));
    }
    if let Some(given) = [Some(from), to].into_iter().flatten().find(|cell| grid.is_given(*cell)) {
        return Some(Action::Refuse(msg!("squares-is-given", cell = spec.name_of(given))));
    }
    let fill = |cell, value| Fill::new(spec, cell, value).to_string();
    // It is erased first, so that it is never in two places and in conflict with itself.
    let mut steps = vec![fill(from, EMPTY)];
    if let Some(to) = to {
        if values[to] == values[from] {
            return None;
        }
        steps.push(fill(to, values[from]));
        steps.extend((values[to] != EMPTY).then(|| fill(from, values[to])));
    }
    Some(Action::Play(steps))
}
