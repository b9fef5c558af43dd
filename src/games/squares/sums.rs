//! The squares of sums have so few solutions, 7,040 at most, that all are listed once. Every
//! question is then a pass over the list, and no position can take long.

use std::sync::OnceLock;

use super::spec::{Completions, EMPTY, Kind, Spec};
use crate::engine::order::Sorting;

/// Other groups of four cells that have the magic sum in a 4×4 square, as adding and subtracting
/// lines shows: the corners, the centre, and the middles of opposite sides. They prune the search.
pub const IMPLIED_GROUPS: [[usize; 4]; 4] =
    [[0, 3, 12, 15], [5, 6, 9, 10], [1, 2, 13, 14], [4, 8, 7, 11]];

/// Every solution, in ascending order.
pub fn solutions(spec: Spec) -> &'static [Vec<u8>] {
    static LISTS: [OnceLock<Vec<Vec<u8>>>; 4] = [const { OnceLock::new() }; 4];
    let list = match spec.kind {
        Kind::ThreeNumbers { three_of_each } => usize::from(three_of_each),
        _ => spec.side - 1,
    };
    LISTS[list].get_or_init(|| Enumerator::all(spec))
}

pub fn completions(spec: Spec, values: &[u8], limit: u64) -> Completions {
    let agrees = |solution: &&Vec<u8>| {
        values.iter().zip(*solution).all(|(held, value)| [EMPTY, *value].contains(held))
    };
    let mut agreeing = solutions(spec).iter().filter(agrees).take(limit as usize).peekable();
    Completions {
        first: agreeing.peek().map(|first| (*first).clone()),
        count: agreeing.count() as u64,
    }
}

struct Enumerator {
    sum: u32,
    /// The cells in the order of filling, each with the groups that it completes.
    order: Vec<(usize, Vec<Vec<usize>>)>,
    values: Vec<u8>,
    /// How many more times each value may be used; none for [`EMPTY`].
    uses_left: Vec<usize>,
    found: Vec<Vec<u8>>,
}

impl Enumerator {
    fn all(spec: Spec) -> Vec<Vec<u8>> {
        let mut groups: Vec<Vec<usize>> =
            spec.lines().map(|it| spec.cells_of(it).collect()).collect();
        if spec.side == 4 {
            groups.extend(IMPLIED_GROUPS.map(Vec::from));
        }
        let mut uses_left = vec![spec.max_uses(); usize::from(spec.max_value()) + 1];
        uses_left[usize::from(EMPTY)] = 0;
        let mut enumerator = Self {
            sum: spec.sum().unwrap_or_default(),
            order: filling_order(spec.cells(), groups),
            values: vec![EMPTY; spec.cells()],
            uses_left,
            found: Vec::new(),
        };
        enumerator.fill(0);
        enumerator.found.order();
        enumerator.found
    }

    fn fill(&mut self, filled: usize) {
        let Some((cell, completed)) = self.order.get(filled) else {
            self.found.push(self.values.clone());
            return;
        };
        let (cell, mut least, mut most) = (*cell, 1, self.uses_left.len() - 1);
        for group in completed {
            let total: u32 = group.iter().map(|cell| u32::from(self.values[*cell])).sum();
            let lacking = self.sum.saturating_sub(total) as usize;
            (least, most) = (least.max(lacking), most.min(lacking));
        }
        for value in least..=most {
            if self.uses_left[value] > 0 {
                self.uses_left[value] -= 1;
                self.values[cell] = value as u8;
                self.fill(filled + 1);
                self.uses_left[value] += 1;
            }
        }
        self.values[cell] = EMPTY;
    }
}

/// Always goes on with the group that is nearest to full, the later of equals, so that as many
/// values as possible are forced.
fn filling_order(cells: usize, mut groups: Vec<Vec<usize>>) -> Vec<(usize, Vec<Vec<usize>>)> {
    let (mut order, mut is_open) = (Vec::new(), vec![true; cells]);
    while let Some(cell) = groups
        .iter()
        .rev()
        .min_by_key(|group| group.iter().filter(|cell| is_open[**cell]).count())
        .and_then(|group| group.iter().copied().find(|cell| is_open[*cell]))
    {
        is_open[cell] = false;
        let is_full = |group: &mut Vec<usize>| group.iter().all(|cell| !is_open[*cell]);
        order.push((cell, groups.extract_if(.., is_full).collect()));
    }
    order
}
