//! Sorting that takes little room in the program.
//!
//! The standard sorts are compiled anew for each type and key, at about 5 KB a time, which came
//! to an eighth of the browser's download. These share one copy. They are stable, so a seed
//! gives the same game whatever the standard library does with ties. Inner loops of solvers
//! still use the standard sorts.

use std::cmp::Ordering;

/// Up to this many items are sorted in place, with no allocation.
const SHORT: usize = 32;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            for (place, source) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
                self.swap(place, source);
            }
            return;
        }
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place - 1], &self[place]).is_gt() {
                self.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// A `BTreeMap` or `BTreeSet` of these items. `collect` would bring in a sort of its own.
pub fn tree_of<T, Tree: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> Tree {
    let mut tree = Tree::default();
    tree.extend(items);
    tree
}

/// The swaps that put `count` items in order, given how any two compare where they stand now.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_unstable_by(|a, b| compare(*a, *b).then(a.cmp(b)));
    let mut swaps = Vec::new();
    for start in 0..count {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = Rng::new(1);
        for count in 0..4 * SHORT {
            let mut ours: Vec<_> = (0..count).map(|place| (rng.below(9), place)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
