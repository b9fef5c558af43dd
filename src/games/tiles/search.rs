//! Translates a floor into the terrain that the breadth-first search runs on.

use super::floor::{BLUE, Floor, GREEN, ORANGE, PINK, PURPLE, Place, Smell, YELLOW};
use super::terrain::{Ground, Start, Terrain};
use crate::engine::prelude::*;

/// The generator also solves a board without smells, to see whether they matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RuleSet {
    Real,
    NoSmells,
}

#[inline]
fn ground(tile: u8, touches_yellow: bool, orange: Ground) -> Ground {
    Ground::FLOOR.when(tile == PINK || tile == GREEN)
        | orange.when(tile == ORANGE)
        | Ground::SLIDE.when(tile == PURPLE)
        | Ground::WATER.when(tile == BLUE && !touches_yellow)
}

pub fn shortest(
    floor: &Floor,
    from: Place,
    rule_set: RuleSet,
    effort: &Effort,
) -> Result<Option<Vec<Direction>>, OutOfBudget> {
    let (width, height) = (floor.width, floor.height());
    let orange = if rule_set == RuleSet::NoSmells { Ground::FLOOR } else { Ground::SCENT };
    let ground_of = |cell| {
        let plain = ground(floor.tiles[cell], floor.obstacle(cell, Smell::None).is_some(), orange);
        if floor.is_goal(cell) { plain.as_exit() } else { plain }
    };
    let terrain = Terrain::new(width, height, |y, cells| {
        let row = |y: usize| &floor.tiles[y * width..][..width];
        // At an edge the row stands in for its missing neighbour: a blue tile is not yellow.
        let (above, here, below) = (row(y.saturating_sub(1)), row(y), row((y + 1).min(height - 1)));
        let cells = &mut cells[..width];
        for x in 1..width - 1 {
            let sides = [above[x], below[x], here[x - 1], here[x + 1]];
            let yellow: u8 = sides.map(|tile| u8::from(tile == YELLOW)).iter().sum();
            cells[x] = ground(here[x], yellow > 0, orange);
        }
        for x in [0, width - 1] {
            cells[x] = ground_of(y * width + x);
        }
    });
    let walker = Start {
        cell: from.cell,
        scented: from.smell == Smell::Oranges && rule_set != RuleSet::NoSmells,
        stops_short: floor.stops_short.then_some(&ground_of),
    };
    terrain.shortest_walk(walker, &mut effort.budget(u64::MAX, u64::MAX))
}
