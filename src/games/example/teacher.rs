//! The way people solve it: chase the lights down, row by row.

use super::rules::{Lamps, LightsOut};
use super::solver::fewest_presses;
use crate::engine::prelude::*;

impl Teacher<Self> for LightsOut {
    fn teach(&self, lamps: &Lamps, part: Option<&str>, _effort: &Effort) -> Hint<CellName> {
        let above_last_row = 0..lamps.count() - lamps.side;
        let presses = fewest_presses(*lamps).filter(|_| part.is_none());
        let opening = (0..lamps.side).find(|cell| {
            presses.as_ref().is_some_and(|presses| presses.contains(&lamps.name(*cell)))
        });
        if let Some(cell) = opening {
            let technique = Technique::new(msg!("lights-out-technique-top-row"));
            let why = msg!("lights-out-teach-top-row", cell = lamps.name(cell).to_string());
            return Hint::guess(lamps.name(cell), why)
                .teaching(technique.marking((0..lamps.side).collect()));
        }
        let Some(lit) = above_last_row.into_iter().find(|cell| lamps.is_lit(*cell)) else {
            return Hint::dead_end(msg!("lights-out-unsolvable"));
        };
        let below = lamps.name(lit + lamps.side);
        Hint::guess(below, msg!("lights-out-teach-chase", cell = below.to_string()))
            .teaching(Technique::new(msg!("lights-out-technique-chase")).marking(vec![lit]))
    }

    /// The only part is `top-row`.
    fn part_status(&self, lamps: &Lamps, _part: &str) -> Status {
        if (0..lamps.side).any(|cell| lamps.is_lit(cell)) { Status::Playing } else { Status::Won }
    }
}
