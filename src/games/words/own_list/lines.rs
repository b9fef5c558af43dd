//! The lines of a list that the readers look at.

use crate::engine::input::{Line, Text};

/// A list's form is judged by so many of its first lines.
pub const SAMPLE_LINES: usize = 200;

/// The lines that may have entries. No word begins with `#`, so here `#1` is a comment too.
pub fn entry_lines(text: Text<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().filter(|line| !line.bare().starts_with('#'))
}
