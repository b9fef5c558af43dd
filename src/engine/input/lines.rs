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
    // Lines are short, so a branch at each would be mispredicted.
    let (mut bytes, mut kept, mut previous) = (vec![0; text.len()], 0, 0);
    for byte in text.bytes() {
        bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
        kept += usize::from(previous != b'\r' || byte != b'\n');
        previous = byte;
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).expect("only ASCII bytes were changed").into()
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
    pub fn words(&self) -> Words<'a> {
        self.split(is_separator)
    }

    /// The words between these separators, each with its place.
    pub fn split(&self, separates: fn(char) -> bool) -> Words<'a> {
        Words { rest: self.text, place: self.start, separates }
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

#[derive(Clone, Debug)]
pub struct Words<'a> {
    rest: &'a str,
    place: Place,
    separates: fn(char) -> bool,
}

impl<'a> Words<'a> {
    /// Takes the characters that are separators, or those that are not.
    fn take_run(&mut self, of_separators: bool) -> &'a str {
        let run = self.rest.chars().take_while(|sign| (self.separates)(*sign) == of_separators);
        let (count, bytes) =
            run.fold((0, 0), |(count, bytes), sign| (count + 1, bytes + sign.len_utf8()));
        let (run, rest) = self.rest.split_at(bytes);
        (self.rest, self.place) = (rest, self.place.right(count));
        run
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = (Place, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.take_run(true);
        Some((self.place, self.take_run(false))).filter(|(_, word)| !word.is_empty())
    }
}

pub(super) fn title_note(title: &str, line: u64) -> Error {
    Error::at(msg!("input-title", text = excerpt(title)), line, None)
}

pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize).min(whole.len())
}
