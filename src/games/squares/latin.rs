//! Completing Latin squares, as an exact cover: every cell needs one letter, and every letter
//! needs one place in each row and one in each column.
//!
//! The search branches on the need with the fewest options, weighed by how often that need has
//! been left with none. The weights lead it straight back to a contradiction that it has met,
//! where a plain search would meet it again for every way of filling the rest of the square.

use super::plan::{Completions, EMPTY};
use crate::engine::prelude::*;

pub const LARGEST: usize = 9;
const NEEDS: usize = 3 * LARGEST * LARGEST;

/// A row, a column and a letter, each from 0.
type Entry = [usize; 3];

/// The need that `entry` meets when its coordinate `axis` is left open.
fn need_of(entry: Entry, axis: usize) -> usize {
    (axis * LARGEST + entry[(axis + 1) % 3]) * LARGEST + entry[(axis + 2) % 3]
}

fn entry_of(need: usize, option: usize) -> Entry {
    let (axis, mut entry) = (need / (LARGEST * LARGEST), [option; 3]);
    entry[(axis + 1) % 3] = need / LARGEST % LARGEST;
    entry[(axis + 2) % 3] = need % LARGEST;
    entry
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
    /// A bit for each option of each need.
    options: [u16; NEEDS],
    /// A bit for each need that is not yet met, in groups of [`LARGEST`].
    open: [u16; NEEDS / LARGEST],
}

impl Cover {
    fn new(side: usize) -> Self {
        let all = (1 << side) - 1;
        let open = std::array::from_fn(|group| if group % LARGEST < side { all } else { 0 });
        Self { options: [all; NEEDS], open }
    }

    fn allows(&self, entry: Entry) -> bool {
        self.options[need_of(entry, 2)] >> entry[2] & 1 == 1
    }

    fn place(&mut self, entry: Entry) {
        for axis in 0..3 {
            let need = need_of(entry, axis);
            self.open[need / LARGEST] &= !(1 << (need % LARGEST));
            for option in bits(self.options[need]) {
                let mut rival = entry;
                rival[axis] = option;
                for (axis, coordinate) in rival.into_iter().enumerate() {
                    self.options[need_of(rival, axis)] &= !(1 << coordinate);
                }
            }
        }
    }
}

struct Search<'a> {
    side: usize,
    values: Vec<u8>,
    failures: [u64; NEEDS],
    found: Completions,
    most: u64,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn most_pressing(&self, cover: &Cover) -> Option<usize> {
        let mut best: Option<(usize, u64)> = None;
        for (group, open) in cover.open.iter().enumerate() {
            for need in bits(*open).map(|index| group * LARGEST + index) {
                let options = u64::from(cover.options[need].count_ones());
                if options < 2 {
                    return Some(need);
                }
                if best.is_none_or(|(other, its_options)| {
                    options * self.failures[other] < its_options * self.failures[need]
                }) {
                    best = Some((need, options));
                }
            }
        }
        best.map(|(need, _)| need)
    }

    fn fill(&mut self, cover: &Cover) -> Result<(), OutOfBudget> {
        self.budget.spend(1)?;
        let Some(need) = self.most_pressing(cover) else {
            self.found.count += 1;
            self.found.first.get_or_insert_with(|| self.values.clone());
            return Ok(());
        };
        self.failures[need] += u64::from(cover.options[need] == 0);
        for entry in bits(cover.options[need]).map(|option| entry_of(need, option)) {
            let mut next = cover.clone();
            next.place(entry);
            self.values[entry[0] * self.side + entry[1]] = entry[2] as u8 + 1;
            self.fill(&next)?;
            if self.found.count == self.most {
                break;
            }
        }
        Ok(())
    }
}

pub fn completions(
    side: usize,
    values: &[u8],
    most: u64,
    budget: &mut Budget,
) -> Result<Completions, OutOfBudget> {
    let mut cover = Cover::new(side);
    for (cell, value) in values.iter().enumerate().filter(|(_, value)| **value != EMPTY) {
        let entry = [cell / side, cell % side, usize::from(value - 1)];
        if !cover.allows(entry) {
            return Ok(Completions::default());
        }
        cover.place(entry);
    }
    let (values, found) = (values.to_vec(), Completions::default());
    let mut search = Search { side, values, failures: [1; NEEDS], found, most, budget };
    search.fill(&cover)?;
    Ok(search.found)
}
