//! Hunspell's `.dic`: a count, and then a word to a line, as in `badger/MS po:noun`.

use super::collector::Collector;
use super::lines::entry_lines;
use crate::engine::input::{Text, is_space};

/// The word of a line, without its flags and its morphological fields.
fn word_of(line: &str) -> &str {
    let word = line.split(['/', '\t']).next().unwrap_or_default();
    let before_field = word.split_once(':').and_then(|(before, _)| before.rsplit_once(is_space));
    before_field.map_or(word, |(word, _)| word)
}

/// A dictionary with no flags is read as a plain list.
pub fn is_dictionary(text: Text) -> bool {
    let mut lines = entry_lines(text);
    lines.next().is_some_and(|count| count.bare().parse::<u32>().is_ok())
        && lines.any(|line| line.text.contains('/'))
}

pub fn read(text: Text, collector: &mut Collector) {
    // A line that begins with a tab is a comment, and has an empty word.
    for line in entry_lines(text).skip(1) {
        collector.add(word_of(line.text), Some(line.number()));
    }
}
