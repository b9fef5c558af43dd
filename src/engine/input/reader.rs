//! Cutting a stream of text into lines, and deciding what each line is.

use super::array::{self, Array};
use super::free::Paragraphs;
use super::gather::{Gatherer, Item};
use super::places::Place;
use super::row::Row;
use super::signs::{is_separator, is_space};
use super::title::{Likeness, likeness};
use super::{Cells, Form, Layout};
use crate::engine::error::Error;
use crate::engine::text::excerpt;
use crate::msg;

/// A line may take this many bytes a cell, and this many more for padding or a title.
const BYTES_A_CELL: usize = 8;
const SPARE_BYTES: usize = 64 << 10;
/// A whole board may stand on one line as an array.
const LONGEST_ARRAY_LINE: usize = 96 << 20;
/// After so many lines or bytes of comments and padding, the input may well be endless.
const MOST_IDLE: (u64, usize) = (100_000, 8 << 20);
/// After so many lines of other text, this is not a file of positions.
pub(super) const MOST_TITLES: usize = 100;

/// A line that is a title if a position follows it.
#[derive(Debug)]
struct Title {
    text: String,
    row: Row,
    doubtful: bool,
}

/// Reads positions from text that arrives in pieces of any size.
#[derive(Debug)]
pub struct Reader {
    gatherer: Gatherer,
    /// The start of a line whose end has not come yet.
    partial: String,
    after_return: bool,
    line: u64,
    array: Option<Array>,
    titles: Vec<Title>,
    /// The first word of the latest title.
    title_word: Option<String>,
    /// The line before this one was a row.
    among_rows: bool,
    latest_row_len: usize,
    fences: u64,
    free: Paragraphs,
    /// The lines and bytes since the latest row.
    idle: (u64, usize),
}

impl Reader {
    pub fn new(form: Form) -> Self {
        Self {
            gatherer: Gatherer::new(form),
            partial: String::new(),
            after_return: false,
            line: 0,
            array: None,
            titles: Vec::new(),
            title_word: None,
            among_rows: false,
            latest_row_len: 0,
            fences: 0,
            free: Paragraphs::new(form),
            idle: (0, 0),
        }
    }

    /// Whether a limit has been passed, so that more text would be ignored.
    pub fn has_stopped(&self) -> bool {
        self.gatherer.found.stopped
    }

    /// Reads on, and gives what is now complete.
    pub fn push(&mut self, mut text: &str) -> Vec<Item> {
        while !text.is_empty() && !self.has_stopped() {
            if std::mem::take(&mut self.after_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
            let (piece, rest) = text.split_at(end.unwrap_or(text.len()));
            if !self.has_room_for(piece) {
                break;
            }
            if end.is_some() && self.partial.is_empty() {
                self.read_line(piece);
            } else {
                self.partial.push_str(piece);
                if end.is_some() {
                    let line = std::mem::take(&mut self.partial);
                    self.read_line(&line);
                }
            }
            self.after_return = rest.starts_with('\r');
            text = rest.get(1..).unwrap_or_default();
        }
        std::mem::take(&mut self.gatherer.found.items)
    }

    /// Ends the input, and gives the rest. An input without any position is a fault.
    pub fn finish(mut self) -> Vec<Item> {
        if !self.partial.is_empty() && !self.has_stopped() {
            let line = std::mem::take(&mut self.partial);
            self.read_line(&line);
        }
        if let Some(array) = self.array.take() {
            self.gatherer.found.stop(array.never_closed());
        }
        self.close();
        self.refuse_titles();
        let mut found = self.gatherer.found;
        self.free.finish(&mut found);
        if let Some((word, _, line)) = found.heading.take() {
            found.fault(Error::at(msg!("input-heading-alone", text = word), line, None));
        }
        if !found.any {
            found.fault(msg!("input-empty").into());
        }
        found.items
    }

    fn has_room_for(&mut self, piece: &str) -> bool {
        let (form, bytes) = (self.gatherer.lexer.form, self.partial.len() + piece.len());
        let room = |cells: usize| cells.saturating_mul(BYTES_A_CELL).saturating_add(SPARE_BYTES);
        let cells = self.gatherer.lexer.longest_row();
        if bytes <= room(cells) {
            return true;
        }
        let start = if self.partial.is_empty() { piece } else { &self.partial };
        let is_array = self.array.is_some() || array::start_in(start).is_some();
        let cause = match form.layout {
            _ if form.cells == Cells::Free => msg!("input-line-too-long", most = room(cells) >> 10),
            _ if is_array && bytes <= LONGEST_ARRAY_LINE => return true,
            _ if is_array => msg!("input-line-too-long", most = LONGEST_ARRAY_LINE >> 10),
            Layout::Grid => msg!("input-too-wide", most = cells),
            Layout::Line | Layout::Lines => msg!("input-too-long", most = cells),
            Layout::Square | Layout::Rectangle => {
                msg!("input-square-too-large", most = form.longest_side)
            }
        };
        if !self.among_rows {
            self.close();
        }
        self.gatherer.found.stop(Error::at(cause, self.line + 1, None));
        false
    }

    fn read_line(&mut self, whole: &str) {
        self.line += 1;
        self.gatherer.found.line = (self.line, 0);
        let rows = self.gatherer.found.rows;
        self.sort_line(whole);
        self.idle = if self.gatherer.found.rows == rows {
            (self.idle.0 + 1, self.idle.1 + whole.len())
        } else {
            (0, 0)
        };
        if self.idle.0 > MOST_IDLE.0 || self.idle.1 > MOST_IDLE.1 {
            self.close();
            let cause = msg!("input-idle", lines = MOST_IDLE.0, megabytes = MOST_IDLE.1 >> 20);
            self.gatherer.found.stop(Error::at(cause, self.line, None));
        }
    }

    fn sort_line(&mut self, whole: &str) {
        let unindented = whole.trim_start_matches(is_space);
        let indent = whole.split_at(whole.len() - unindented.len()).0.chars().count();
        let place = Place { line: self.line, column: indent as u64 + 1 };
        let is_fence = unindented.starts_with("```") || unindented.starts_with("~~~");
        let is_quoted = unindented.starts_with("```") && unindented.matches("```").count() > 1;
        if is_fence && !is_quoted {
            if let Some(array) = self.array.take() {
                self.gatherer.found.stop(array.never_closed());
            }
            self.fences += 1;
            self.skip_titles();
            return self.close();
        }
        let comment = memchr::memmem::find(unindented.as_bytes(), b"//");
        let text = unindented.split_at(comment.unwrap_or(unindented.len())).0;
        let text = text.trim_end_matches(is_space);
        let is_remark = comment == Some(0) || text.starts_with("sep=");
        if self.gatherer.lexer.form.cells == Cells::Free {
            if !is_remark && !is_table_rule(text) {
                self.free.read(&(" ".repeat(indent) + text), self.line, &mut self.gatherer.found);
            }
        } else if self.array.is_some() {
            self.read_array(text, place);
        } else if is_remark {
            self.close();
        } else if !is_table_rule(text) {
            self.read_content(text, place);
        }
    }

    fn read_content(&mut self, text: &str, place: Place) {
        if take_heading(text, self.line, &mut self.gatherer) {
            return self.skip_titles();
        }
        if let Some(start) = array::start_in(text).filter(|_| !self.is_bracketed_title(text, place))
        {
            let (name, array) = text.split_at(start);
            let place = place.right(name.chars().count());
            self.skip_titles();
            self.array = Some(Array::at(place));
            return self.read_array(array, place);
        }
        let row = self.gatherer.lexer.read(text, place);
        if row.len == 0 {
            // Other text that stands alone among untitled positions is a position gone wrong.
            if self.gatherer.found.any && self.title_word.is_none() {
                self.refuse_titles();
            }
            self.among_rows = false;
            return self.gatherer.empty_line(row);
        }
        let kind = match row.fault {
            None => Likeness::Row,
            Some(_) => match likeness(text, &row, &self.gatherer.lexer) {
                Likeness::Doubtful if row.len == self.latest_row_len => Likeness::Row,
                kind => kind,
            },
        };
        let is_outside_fence = self.fences > 0 && self.fences.is_multiple_of(2);
        if kind != Likeness::Row && is_outside_fence {
            return self.gatherer.found.skip(text, self.line);
        }
        if let Some(title) = self.titles.pop_if(|it| it.doubtful && it.row.len == row.len) {
            let Title { mut row, .. } = title;
            row.fault = row.fault.map(|fault| {
                let cause = msg!("input-maybe-title", cause = fault.cause().clone());
                Error::at(cause, row.cells.line, fault.column())
            });
            self.take_row(row);
        }
        let is_next_title = || self.title_word.as_deref() == first_word(text);
        if kind == Likeness::Row
            || (self.among_rows && !(kind == Likeness::Title && is_next_title()))
        {
            return self.take_row(row);
        }
        if kind == Likeness::Title {
            self.close();
        }
        self.titles.push(Title { text: excerpt(text), row, doubtful: kind == Likeness::Doubtful });
        if self.titles.len() > MOST_TITLES {
            self.refuse_titles();
            self.gatherer.found.stopped = true;
        }
    }

    /// `[Level 1]` and `(easy)` are not arrays.
    fn is_bracketed_title(&self, text: &str, place: Place) -> bool {
        let inner = text.get(1..text.len() - 1).filter(|_| text.len() < 200);
        let inner = inner.filter(|inner| !inner.contains(['[', '(', '{', ',', '"', '\'', '=']));
        inner.is_some_and(|inner| {
            let row = self.gatherer.lexer.read(inner, place);
            row.fault.is_some() && likeness(inner, &row, &self.gatherer.lexer) != Likeness::Row
        })
    }

    fn take_row(&mut self, row: Row) {
        self.skip_titles();
        (self.among_rows, self.latest_row_len) = (true, row.len);
        self.gatherer.row(row);
    }

    fn read_array(&mut self, text: &str, place: Place) {
        if let Some(array) = &mut self.array {
            array.read(text, place, &mut self.gatherer);
        }
        self.array.take_if(|array| !array.is_open());
    }

    fn close(&mut self) {
        self.among_rows = false;
        self.gatherer.close();
        self.free.close(&mut self.gatherer.found);
    }

    fn skip_titles(&mut self) {
        if !self.titles.is_empty() {
            self.gatherer.close();
        }
        for title in std::mem::take(&mut self.titles) {
            self.title_word = first_word(&title.text).map(str::to_owned);
            self.gatherer.found.skip(&title.text, title.row.line());
        }
    }

    /// No position follows the titles, so they are one that cannot be read.
    fn refuse_titles(&mut self) {
        let titles = std::mem::take(&mut self.titles);
        // Under a real title, the fault is in the line that is most like a row.
        let worst = titles.into_iter().min_by_key(|title| !title.doubtful);
        if let Some(fault) = worst.and_then(|title| title.row.fault) {
            self.gatherer.close();
            self.gatherer.found.fault(fault);
        }
    }
}

fn first_word(text: &str) -> Option<&str> {
    text.split(is_separator).find(|word| !word.is_empty())
}

/// `|---|---|` or `+---+---+`.
fn is_table_rule(text: &str) -> bool {
    text.starts_with(['|', '+'])
        && text.contains("--")
        && text.chars().all(|sign| matches!(sign, '|' | '+' | '-' | ':' | ' '))
}

/// Keeps the line for the next position, if it is one of the form's headings.
pub(super) fn take_heading(text: &str, line: u64, gatherer: &mut Gatherer) -> bool {
    let is_padding = |sign| is_separator(sign) || sign == ':';
    let found = gatherer.lexer.form.headings.iter().find_map(|word| {
        let (start, rest) = text.trim_start_matches(is_padding).split_at_checked(word.len())?;
        let details = start.eq_ignore_ascii_case(word).then(|| rest.trim_matches(is_padding))?;
        let has_figures =
            rest.starts_with(is_padding) && details.starts_with(|it: char| it.is_ascii_digit());
        (details.is_empty() || has_figures).then_some((*word, details))
    });
    let Some((word, details)) = found else { return false };
    gatherer.close();
    if let Some((unused, _, line)) = gatherer.found.heading.take() {
        gatherer.found.fault(Error::at(msg!("input-heading-alone", text = unused), line, None));
    }
    let details: Vec<_> = details.split(is_separator).filter(|word| !word.is_empty()).collect();
    gatherer.found.heading = Some((word, details.join(" ").to_lowercase(), line));
    true
}
