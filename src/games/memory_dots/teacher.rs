//! A long order is remembered as a few shapes of three dots each.

use super::rules::{COLUMNS, Dot, MemoryDots, Move, Phase, State};
use crate::engine::prelude::*;

const GROUP: usize = 3;

/// The length of the round that a part such as `chain-6` asks for.
pub fn chain_of(part: &str) -> Option<usize> {
    part.strip_prefix("chain-")?.parse().ok()
}

/// The id of the technique for a group.
fn shape_of(group: &[Dot]) -> &'static str {
    let step = |from: Dot, to: Dot| {
        let along = |part: fn(usize) -> usize| part(to.cell) as i32 - part(from.cell) as i32;
        (along(|cell| cell % COLUMNS), along(|cell| cell / COLUMNS))
    };
    let is_short = |(across, down): (i32, i32)| across.abs().max(down.abs()) == 1;
    let &[first, second, third] = group else { return "memory-dots-technique-tail" };
    let (one, other) = (step(first, second), step(second, third));
    if one.0 * other.1 == one.1 * other.0 {
        "memory-dots-technique-line"
    } else if is_short(one) && is_short(other) && !is_short(step(first, third)) {
        "memory-dots-technique-path"
    } else {
        "memory-dots-technique-triangle"
    }
}

impl Teacher<Self> for MemoryDots {
    fn teach(&self, seen: &State, _part: Option<&str>, effort: &Effort) -> Hint<Move> {
        let plain = self.hint(seen, effort);
        if plain.next_move().is_none() {
            // A lesson in steps would stop the clock while the dots are coming.
            return plain;
        }
        let group = seen.shown.chunks(GROUP).nth(seen.answered / GROUP);
        let Some(group) = group.filter(|_| seen.phase == Phase::Answering) else {
            return plain.teaching(Technique::new(msg!("memory-dots-technique-watch")));
        };
        let is_repeated = self.keeps_places && seen.score > 0 && seen.answered == 0;
        let id = if is_repeated { "memory-dots-technique-one-more" } else { shape_of(group) };
        // By place, so that the marks do not give the order away.
        let mut cells: Vec<_> = group.iter().map(|dot| dot.cell).collect();
        cells.order();
        plain.teaching(Technique::new(msg!(id)).marking(cells))
    }

    fn part_status(&self, state: &State, part: &str) -> Status {
        let longest = state.length - usize::from(state.phase != Phase::Right);
        let is_done = state.score > 0 && chain_of(part).is_some_and(|chain| longest >= chain);
        if is_done { Status::Won } else { Status::Playing }
    }
}
