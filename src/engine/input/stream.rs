//! Cutting text that arrives in pieces into lines.

use super::lines::unify_line_ends;

/// Holds the text that has arrived, and gives each line as soon as it has ended.
#[derive(Debug, Default)]
pub struct LineBuffer {
    text: String,
    /// Where the next line begins, and how far it is known not to end.
    start: usize,
    searched: usize,
    after_return: bool,
    lines_given: u64,
}

impl LineBuffer {
    /// For text that follows so many lines.
    pub fn after_lines(lines_given: u64) -> Self {
        Self { lines_given, ..Self::default() }
    }

    pub fn push(&mut self, piece: &str) {
        if piece.is_empty() {
            return;
        }
        self.text.drain(..self.start);
        self.searched -= std::mem::take(&mut self.start);
        let ends_pair = std::mem::replace(&mut self.after_return, piece.ends_with('\r'));
        let piece = piece.strip_prefix('\n').filter(|_| ends_pair).unwrap_or(piece);
        self.text.push_str(&unify_line_ends(piece));
    }

    /// Ends a last line that has no newline.
    pub fn finish(&mut self) {
        if !self.rest().is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    /// The next whole line, with its number.
    pub fn next_line(&mut self) -> Option<(u64, &str)> {
        let Some(length) = memchr::memchr(b'\n', &self.text.as_bytes()[self.searched..]) else {
            self.searched = self.text.len();
            return None;
        };
        let line = self.start..self.searched + length;
        self.skip(line.len() + 1, 1);
        Some((self.lines_given, self.text.get(line)?))
    }

    /// All that has not been given yet.
    pub fn rest(&self) -> &str {
        self.text.split_at(self.start).1
    }

    pub fn into_rest(mut self) -> String {
        self.text.drain(..self.start);
        self.text
    }

    /// Passes over whole lines that the caller has read from [`Self::rest`] itself.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.searched = self.searched.max(self.start);
        self.lines_given += lines;
    }

    pub fn lines_given(&self) -> u64 {
        self.lines_given
    }
}

/// Counts the lines in a row that gave a reader nothing, since such input may be endless.
#[derive(Debug, Default)]
pub struct IdleLines {
    lines: u64,
    bytes: usize,
}

impl IdleLines {
    pub const MAX_LINES: u64 = 100_000;
    pub const MAX_MEGABYTES: usize = 8;

    /// Counts one more, and says whether that is past the limit.
    pub fn add(&mut self, line: &str) -> bool {
        (self.lines, self.bytes) = (self.lines + 1, self.bytes + line.len());
        self.lines > Self::MAX_LINES || self.bytes > Self::MAX_MEGABYTES << 20
    }
}
