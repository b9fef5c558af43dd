//! A text that is all in memory, and the parts into which readers cut it.

use super::lines::{Comments, Line, LineKind, MAX_TITLES, offset_in};
use super::places::Place;
use crate::engine::error::Error;

/// A file, or a part of one, that is all in memory.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    content: &'a str,
    start: Place,
    comments: Comments,
}

impl<'a> Text<'a> {
    /// `text` has been through [`super::unify_line_ends`].
    pub fn new(text: &'a str, comments: Comments) -> Self {
        Self { content: text, start: Place::start_of(1), comments }
    }

    pub fn starting_at(self, start: Place) -> Self {
        Self { start, ..self }
    }

    pub fn with_comments(self, comments: Comments) -> Self {
        Self { comments, ..self }
    }

    pub fn as_str(&self) -> &'a str {
        self.content
    }

    pub fn start(&self) -> Place {
        self.start
    }

    /// Every line, of every kind.
    pub fn all_lines(self) -> Lines<'a> {
        Lines { rest: self, needs_words: false }
    }

    /// The lines that have words.
    pub fn lines(self) -> Lines<'a> {
        Lines { rest: self, needs_words: true }
    }

    /// The last line that has words.
    pub fn last_line(self) -> Option<Line<'a>> {
        let mut from_end = self.content.rsplit('\n');
        let last = from_end.find(|it| Line::new(it, self.start, self.comments).has_words())?;
        Some(Line::new(last, self.part(last).start, self.comments))
    }

    /// The text above one of its lines.
    pub fn before(self, line: &Line) -> Self {
        Self { content: self.content.split_at(offset_in(self.content, line.text)).0, ..self }
    }

    /// The text below one of its lines.
    pub fn after(self, line: &Line) -> Self {
        let rest = self.content.split_at(offset_in(self.content, line.text)).1;
        let text = rest.split_once('\n').map_or(rest.split_at(rest.len()).1, |(_, below)| below);
        Self { content: text, start: Place::start_of(line.number() + 1), ..self }
    }

    /// The text from `part` on, which is a slice of one of its lines.
    pub fn from(self, line: &Line, part: &str) -> Self {
        let text = self.content.split_at(offset_in(self.content, part)).1;
        Self { content: text, start: line.place_of(part), ..self }
    }

    /// The text of `part`, which is a slice of this one.
    pub fn part(self, part: &'a str) -> Self {
        let before = self.content.split_at(offset_in(self.content, part)).0;
        let start = match before.rsplit_once('\n') {
            None => self.start.right(before.chars().count()),
            Some((above, left)) => {
                let lines = memchr::memchr_iter(b'\n', above.as_bytes()).count() as u64 + 1;
                Place::start_of(self.start.line + lines).right(left.chars().count())
            }
        };
        Self { content: part, start, ..self }
    }

    /// One of its lines alone.
    pub fn only(self, line: &Line<'a>) -> Self {
        Self { content: line.text, start: line.start, ..self }
    }

    /// The text up to `rest`, which is its own end.
    pub fn until(self, rest: Self) -> Self {
        Self { content: self.content.split_at(self.content.len() - rest.content.len()).0, ..self }
    }

    /// The runs of lines between empty lines and fences.
    pub fn paragraphs(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let mut lines = self.all_lines();
            let first = lines.find(|line| matches!(line.kind, LineKind::Text | LineKind::Rule))?;
            let paragraph = self.from(&first, first.text);
            let Some(end) = lines.find(|it| matches!(it.kind, LineKind::Blank | LineKind::Fence))
            else {
                self.content = "";
                return Some(paragraph);
            };
            self = self.after(&end);
            Some(paragraph.before(&end))
        })
    }

    /// Takes the titles off the top, and notes each. The last line is never one, since nothing
    /// stands under it.
    pub fn without_titles(mut self, notes: &mut Vec<Error>) -> Self {
        for (line, _) in self.lines().zip(self.lines().skip(1)).take(MAX_TITLES) {
            if !line.is_prose() {
                break;
            }
            notes.push(line.title_note());
            self = self.after(&line);
        }
        self
    }
}

#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: Text<'a>,
    needs_words: bool,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.content.is_empty() {
            let Text { content, start, comments } = self.rest;
            let (whole, end) = content
                .split_at(memchr::memchr(b'\n', content.as_bytes()).unwrap_or(content.len()));
            self.rest.content = end.get(1..).unwrap_or(end);
            self.rest.start = Place::start_of(start.line + 1);
            let line = Line::new(whole, start, comments);
            if !self.needs_words || line.has_words() {
                return Some(line);
            }
        }
        None
    }
}
