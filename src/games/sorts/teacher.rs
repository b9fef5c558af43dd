//! Swaps that bring two balls home come first, and then rings of three.

use super::rules::{Row, Sort, Swap};
use super::solver::swaps;
use crate::engine::prelude::*;

impl Teacher<Self> for Sort {
    fn teach(&self, row: &Row, _part: Option<&str>, effort: &Effort) -> Hint<Swap> {
        let plan = swaps(row);
        let Some(&Swap(one, other)) = plan.first() else { return self.hint(row, effort) };
        let kind = |place: usize| (row.balls[place].colour, row.goal[place]);
        let (colour, part) = kind(one - 1);
        if kind(other - 1) != (part, colour) {
            // The next swap closes the ring.
            let mut ring = vec![one - 1, other - 1];
            let closing = plan.get(1).into_iter().flat_map(|swap| [swap.0 - 1, swap.1 - 1]);
            ring.extend(closing.filter(|place| ![one, other].contains(&(place + 1))));
            let why = msg!("sorts-hint-ring", one = one, other = other);
            let technique = Technique::new(msg!("sorts-technique-ring")).marking(ring);
            return Hint::exact(plan[0], why).teaching(technique);
        }

        let is_stray = |place: &usize| [(colour, part), (part, colour)].contains(&kind(*place));
        let strays: Vec<_> = (0..row.balls.len()).filter(is_stray).collect();
        let (id, other) = match strays[..] {
            [_, _, .., _, last] if self.colours.len() == 2 => {
                ("sorts-technique-both-ends", last + 1)
            }
            _ => ("sorts-technique-two-home", other),
        };
        Hint::exact(Swap(one, other), msg!("sorts-hint-pair", one = one, other = other))
            .teaching(Technique::new(msg!(id)).marking(strays))
    }
}
