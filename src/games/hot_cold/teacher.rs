//! The way people search: along one line to its warmest place, and then across it. It goes only
//! by whether a step was warmer or colder.

use super::beach::Place;
use super::rules::{HotCold, State};
use crate::engine::prelude::*;

/// From this warmth the circle is about two steps away.
const BURNING: i32 = 800;

impl Teacher<Self> for HotCold {
    fn teach(&self, seen: &State, _part: Option<&str>, _effort: &Effort) -> Hint<Direction> {
        let (id, way) = self.next_step(seen);
        let latest = seen.readings.iter().rev().take(2);
        let cells = latest.map(|it| (it.at.y * self.beach.columns + it.at.x) as usize).collect();
        Hint::guess(way, msg!(format!("hot-cold-teach-{id}"), way = way.word()))
            .teaching(Technique::new(msg!(format!("hot-cold-technique-{id}"))).marking(cells))
    }
}

impl HotCold {
    /// A colder step is taken back at once, and no place is tried again that was no warmer.
    fn next_step(&self, seen: &State) -> (&'static str, Direction) {
        let (now, middle) = (seen.now(), self.beach.middle());
        let way_to = |place: Place| {
            Direction::ALL.into_iter().find(|way| self.beach.step(now.at, *way) == Some(place))
        };
        let is_worth_trying = |way: &Direction| {
            self.beach.step(now.at, *way).is_some_and(|place| {
                !seen.readings.iter().any(|it| it.at == place && it.warmth <= now.warmth)
            })
        };
        // The side with more beach is the likelier.
        let across = if now.at.x <= middle.x { Direction::Right } else { Direction::Left };
        let along = if now.at.y <= middle.y { Direction::Down } else { Direction::Up };
        let mut ways = [across, across.opposite(), along, along.opposite()];
        let Some(back) = seen.readings.iter().nth_back(1).and_then(|it| way_to(it.at)) else {
            return ("try", ways.into_iter().find(is_worth_trying).unwrap_or(across));
        };
        if ways[..2].contains(&back) {
            ways.rotate_left(2);
        }
        match seen.trend() {
            -1 => ("back", back),
            1 if is_worth_trying(&back.opposite()) => {
                (if now.warmth >= BURNING { "close" } else { "onward" }, back.opposite())
            }
            _ => ("turn", ways.into_iter().find(is_worth_trying).unwrap_or(back)),
        }
    }
}
