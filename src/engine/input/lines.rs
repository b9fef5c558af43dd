//! Lines, comments, fences and titles: the layer under every reader of people's files.

use std::borrow::Cow;

use super::places::Place;
use super::signs::{is_separator, is_space};
use crate::engine::error::Error;
use crate::engine::text::{Message, excerpt};
use crate::msg;

/// After so many lines of other text, a file is not what its reader wants.
pub const MAX_TITLES: usize = 100;

/// The text with `\n` for CRLF and CR.
pub fn unify_line_ends(text: &str) -> Cow<'_, str> {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return text.into();
    }
    let mut pieces = text.split('\r');
    let mut unified = String::with_capacity(text.len());
    unified.extend(pieces.next());
    for piece in pieces {
        unified.extend(["\n", piece.strip_prefix('\n').unwrap_or(piece)]);
    }
    unified.into()
}

/// What begins a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// Only `//`, where `#` can be a cell.
    Slashes,
    SlashesAndHash,
}

impl Comments {
    fn start_in(self, line: &str) -> Option<usize> {
        let hash = if self == Self::SlashesAndHash { b'#' } else { b'/' };
        memchr::memchr2_iter(b'/', hash, line.as_bytes()).find(|&at| {
            let (before, after) = line.split_at(at);
            after.starts_with("//")
                || (before.chars().next_back().is_none_or(is_space)
                    && after.strip_prefix('#').is_some_and(is_remark))
        })
    }
}

/// Whether `#` before this text is a comment. In `Case #1` and in the damaged row `#PGY` it is not.
fn is_remark(text: &str) -> bool {
    match (text.chars().next(), text.chars().nth(1)) {
        (Some(first), second) if first.is_alphabetic() => second.is_some_and(char::is_lowercase),
        (first, _) => !first.is_some_and(|sign| sign.is_ascii_digit()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Text,
    Blank,
    /// Nothing but a comment, or the `sep=;` with which spreadsheets begin.
    Comment,
    /// Markdown's three backticks or tildes.
    Fence,
    /// A table's `|---|---|` or `+---+---+`.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    pub kind: LineKind,
    /// Without its comment, but with the spaces around it, which can be cells.
    pub text: &'a str,
    /// Where `text` begins.
    pub start: Place,
}

impl<'a> Line<'a> {
    pub fn new(whole: &'a str, start: Place, comments: Comments) -> Self {
        let text = whole.split_at(comments.start_in(whole).unwrap_or(whole.len())).0;
        let bare = text.trim_matches(is_space);
        let is_rule = || bare.contains("--") && bare.chars().all(|sign| "|+-: ".contains(sign));
        let kind = match bare.as_bytes() {
            [] if text.len() == whole.len() => LineKind::Blank,
            [] | [b's', b'e', b'p', b'=', ..] => LineKind::Comment,
            [b'~', b'~', b'~', ..] => LineKind::Fence,
            // With a second fence on the line, the text is only quoted.
            [b'`', b'`', b'`', ..] if bare.matches("```").count() == 1 => LineKind::Fence,
            [b'|' | b'+', ..] if is_rule() => LineKind::Rule,
            _ => LineKind::Text,
        };
        Self { kind, text, start }
    }

    pub fn number(&self) -> u64 {
        self.start.line
    }

    /// The text without the spaces around it.
    pub fn bare(&self) -> &'a str {
        self.text.trim_matches(is_space)
    }

    /// Where `part`, which is a slice of this line's text, begins.
    pub fn place_of(&self, part: &str) -> Place {
        let before = self.text.get(..offset_in(self.text, part)).unwrap_or_default();
        self.start.right(before.chars().count())
    }

    /// The text from the start of `first` to the end of `last`, which are slices of it.
    pub fn span(&self, first: &str, last: &str) -> &'a str {
        let (start, end) = (offset_in(self.text, first), offset_in(self.text, last) + last.len());
        self.text.get(start..end).unwrap_or_default()
    }

    /// The words between spaces, commas, semicolons, bars and quotes, each with its place.
    pub fn words(&self) -> impl Iterator<Item = (Place, &'a str)> + Clone + use<'a> {
        self.split(is_separator)
    }

    /// The words between these separators, each with its place.
    pub fn split(
        &self,
        separates: fn(char) -> bool,
    ) -> impl Iterator<Item = (Place, &'a str)> + Clone + use<'a> {
        let mut next = self.start;
        self.text.split(separates).filter_map(move |word| {
            let place = next;
            next = next.right(word.chars().count() + 1);
            (!word.is_empty()).then_some((place, word))
        })
    }

    /// Whether it has anything for a reader. A spreadsheet's row of bare commas has not.
    pub fn has_words(&self) -> bool {
        self.kind == LineKind::Text && self.text.contains(|sign| !is_separator(sign))
    }

    /// Whether it has a word of a language, as a title has and a row of cells has not.
    pub fn is_prose(&self) -> bool {
        self.has_prose_besides("")
    }

    /// Whether three different letters that are not `cells` stand together.
    pub fn has_prose_besides(&self, cells: &str) -> bool {
        let mut seen = Vec::new();
        self.text.chars().any(|sign| {
            if !sign.is_alphabetic() {
                seen.clear();
            } else if !seen.contains(&sign) && !cells.contains(sign) {
                seen.push(sign);
            }
            seen.len() > 2
        })
    }

    /// A fault of the line as a whole, or a note on it.
    pub fn error(&self, cause: Message) -> Error {
        Error::at(cause, self.number(), None)
    }

    /// The note that says that this line was passed over.
    pub fn title_note(&self) -> Error {
        title_note(self.bare(), self.number())
    }
}

pub(super) fn title_note(title: &str, line: u64) -> Error {
    Error::at(msg!("input-title", text = excerpt(title)), line, None)
}

fn offset_in(whole: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize).min(whole.len())
}

/// A file, or a part of one, that is all in memory.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    content: &'a str,
    start: Place,
    comments: Comments,
}

impl<'a> Text<'a> {
    /// `text` has been through [`unify_line_ends`].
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
    pub fn all_lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        (0..).zip(self.content.split_terminator('\n')).map(move |(index, whole)| {
            let column = if index == 0 { self.start.column } else { 1 };
            Line::new(whole, Place { line: self.start.line + index, column }, self.comments)
        })
    }

    /// The lines that have words.
    pub fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.all_lines().filter(Line::has_words)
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
    pub fn without_titles(
        mut self,
        notes: &mut Vec<Error>,
        is_title: &dyn Fn(&Line) -> bool,
    ) -> Self {
        for (line, _) in self.lines().zip(self.lines().skip(1)).take(MAX_TITLES) {
            if !is_title(&line) {
                break;
            }
            notes.push(line.title_note());
            self = self.after(&line);
        }
        self
    }
}
