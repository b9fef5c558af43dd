//! Completing Latin squares, as an exact cover: every cell needs one letter, and every letter
//! needs one place in each row and one in each column.
//!
//! The search branches on the constraint with the fewest options, divided by how often it has been
//! left with none. The weights lead it straight back to a contradiction that it has met, where a
//! plain search would meet it again for every way of filling the rest of the square.

use super::spec::{Completions, EMPTY};
use crate::engine::prelude::*;

pub const MAX_SIDE: usize = 9;
const CONSTRAINTS: usize = 3 * MAX_SIDE * MAX_SIDE;

/// A row, a column and a letter, each from 0.
type Placement = [usize; 3];

/// The constraint that `placement` satisfies when its coordinate `axis` is left open.
fn constraint_of(placement: Placement, axis: usize) -> usize {
    (axis * MAX_SIDE + placement[(axis + 1) % 3]) * MAX_SIDE + placement[(axis + 2) % 3]
}

fn placement_of(constraint: usize, option: usize) -> Placement {
    let (axis, mut placement) = (constraint / (MAX_SIDE * MAX_SIDE), [option; 3]);
    placement[(axis + 1) % 3] = constraint / MAX_SIDE % MAX_SIDE;
    placement[(axis + 2) % 3] = constraint % MAX_SIDE;
    placement
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[derive(Clone)]
struct Cover {
    /// A bit for each option of each constraint.
    options: [u16; CONSTRAINTS],
    /// A bit for each constraint that is not yet satisfied, in groups of [`MAX_SIDE`].
    open: [u16; CONSTRAINTS / MAX_SIDE],
}

impl Cover {
    fn new(side: usize) -> Self {
        let all = (1 << side) - 1;
        let open = std::array::from_fn(|group| if group % MAX_SIDE < side { all } else { 0 });
        Self { options: [all; CONSTRAINTS], open }
    }

    fn allows(&self, placement: Placement) -> bool {
        self.options[constraint_of(placement, 2)] >> placement[2] & 1 == 1
    }

    fn place(&mut self, placement: Placement) {
        for axis in 0..3 {
            let constraint = constraint_of(placement, axis);
            self.open[constraint / MAX_SIDE] &= !(1 << (constraint % MAX_SIDE));
            for option in bits(self.options[constraint]) {
                let mut excluded = placement;
                excluded[axis] = option;
                for (axis, coordinate) in excluded.into_iter().enumerate() {
                    self.options[constraint_of(excluded, axis)] &= !(1 << coordinate);
                }
            }
        }
    }
}

struct Search<'a> {
    side: usize,
    values: Vec<u8>,
    failures: [u64; CONSTRAINTS],
    found: Completions,
    limit: u64,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn tightest_constraint(&self, cover: &Cover) -> Option<usize> {
        let mut best: Option<(usize, u64)> = None;
        for (group, open) in cover.open.iter().enumerate() {
            for constraint in bits(*open).map(|index| group * MAX_SIDE + index) {
                let options = u64::from(cover.options[constraint].count_ones());
                if options < 2 {
                    return Some(constraint);
                }
                if best.is_none_or(|(other, its_options)| {
                    options * self.failures[other] < its_options * self.failures[constraint]
                }) {
                    best = Some((constraint, options));
                }
            }
        }
        best.map(|(constraint, _)| constraint)
    }

    fn fill(&mut self, cover: &Cover) -> Result<(), OutOfBudget> {
        self.budget.spend(1)?;
        let Some(constraint) = self.tightest_constraint(cover) else {
            self.found.count += 1;
            self.found.first.get_or_insert_with(|| self.values.clone());
            return Ok(());
        };
        self.failures[constraint] += u64::from(cover.options[constraint] == 0);
        for placement in
            bits(cover.options[constraint]).map(|option| placement_of(constraint, option))
        {
            let mut next = cover.clone();
            next.place(placement);
            self.values[placement[0] * self.side + placement[1]] = placement[2] as u8 + 1;
            self.fill(&next)?;
            if self.found.count == self.limit {
                break;
            }
        }
        Ok(())
    }
}

pub fn completions(
    side: usize,
    values: &[u8],
    limit: u64,
    budget: &mut Budget,
) -> Result<Completions, OutOfBudget> {
    let mut cover = Cover::new(side);
    for (cell, value) in values.iter().enumerate().filter(|(_, value)| **value != EMPTY) {
        let placement = [cell / side, cell % side, usize::from(value - 1)];
        if !cover.allows(placement) {
            return Ok(Completions::default());
        }
        cover.place(placement);
    }
    let (values, found) = (values.to_vec(), Completions::default());
    let mut search = Search { side, values, failures: [1; CONSTRAINTS], found, limit, budget };
    search.fill(&cover)?;
    Ok(search.found)
}
