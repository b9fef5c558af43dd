//! Using every word of a list before one comes again.

use crate::engine::prelude::*;

/// A word that the present round has not had. `words` are in order, and `past` has the oldest
/// first.
pub fn next_word<'a>(words: &'a [String], past: &[QuizAnswer], rng: &mut Rng) -> &'a str {
    let mut used = vec![false; words.len()];
    let (mut left, mut latest) = (words.len(), None);
    for index in past.iter().filter_map(|answer| words.binary_search(&answer.topic).ok()) {
        left -= usize::from(!std::mem::replace(&mut used[index], true));
        if left == 0 {
            used.fill(false);
            left = words.len();
        }
        latest = Some(index);
    }
    // A new round does not begin with the word that ended the last.
    let is_free = |index: &usize| !used[*index] && Some(*index) != latest;
    // The word that the seed alone would deal is preferred: its share code needs no position.
    let of_seed = rng.index(words.len());
    let free: Vec<_> = (0..words.len()).filter(is_free).collect();
    &words[if is_free(&of_seed) || free.is_empty() { of_seed } else { free[rng.index(free.len())] }]
}
