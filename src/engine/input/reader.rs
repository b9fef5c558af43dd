//! The standard notation of positions: deciding what each line of a stream is.

use super::array::{self, Array};
use super::form::{Cells, Form, Layout};
use super::found::Item;
use super::free::Paragraphs;
use super::gather::Gatherer;
use super::lines::{Line, LineKind, MAX_TITLES};
use super::places::Place;
use super::row::Row;
use super::signs::is_separator;
use super::stream::{IdleLines, LineBuffer};
use super::title::{Likeness, damaged_row_len, likeness};
use crate::engine::error::Error;
use crate::engine::text::excerpt;
use crate::msg;

/// A whole board may stand on one line as an array.
const MAX_ARRAY_LINE: usize = 96 << 20;

/// A line that is a title if a position follows it.
#[derive(Debug)]
struct Title {
    text: String,
    row: Row,
    doubtful: bool,
    damaged_row_len: Option<usize>,
}

impl Title {
    /// Whether it is in truth a damaged row of the board that `next` is a row of.
    fn is_row_like(&self, next: &Row, layout: Layout) -> bool {
        let fits = |len: usize| layout == Layout::Line || len.abs_diff(next.len) <= 1;
        (self.doubtful && self.row.len == next.len) || self.damaged_row_len.is_some_and(fits)
    }
}

/// Reads positions from text that arrives in pieces of any size.
#[derive(Debug)]
pub struct Reader {
    gatherer: Gatherer,
    lines: LineBuffer,
    array: Option<Array>,
    titles: Vec<Title>,
    /// The first word of the latest title.
    title_word: Option<String>,
    /// The line before this one was a row.
    among_rows: bool,
    latest_row_len: usize,
    fences: u64,
    free: Paragraphs,
    idle: IdleLines,
}

impl Reader {
    pub fn new(form: Form) -> Self {
        Self::after_lines(form, 0)
    }

    /// For text that follows so many lines of a file.
    pub fn after_lines(form: Form, lines: u64) -> Self {
        Self {
            gatherer: Gatherer::new(form),
            lines: LineBuffer::after_lines(lines),
            array: None,
            titles: Vec::new(),
            title_word: None,
            among_rows: false,
            latest_row_len: 0,
            fences: 0,
            free: Paragraphs::new(form),
            idle: IdleLines::default(),
        }
    }

    /// Whether a limit has been passed, so that more text would be ignored.
    pub fn has_stopped(&self) -> bool {
        self.gatherer.found.stopped
    }

    /// Reads on, and gives what is now complete.
    pub fn push(&mut self, text: &str) -> Vec<Item> {
        if !self.has_stopped() {
            self.lines.push(text);
            self.read_lines();
        }
        std::mem::take(&mut self.gatherer.found.items)
    }

    /// Ends the input, and gives the rest. An input without any position is a fault.
    pub fn finish(mut self) -> Vec<Item> {
        self.lines.finish();
        self.read_lines();
        self.end_array();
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

    fn read_lines(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        while !self.has_stopped()
            && let Some((number, line)) = lines.next_line()
            && self.has_room_for(line, number)
        {
            self.read_line(line, number);
        }
        if !self.has_stopped() {
            self.has_room_for(lines.rest(), lines.lines_given() + 1);
        }
        self.lines = lines;
    }

    fn has_room_for(&mut self, line: &str, number: u64) -> bool {
        let form = self.gatherer.lexer.form;
        if line.len() <= form.longest_line() {
            return true;
        }
        let is_array = self.array.is_some() || array::start_in(line).is_some();
        let cause = match form.layout {
            _ if form.cells == Cells::Free => {
                msg!("input-line-too-long", most = form.longest_line() >> 10)
            }
            _ if is_array && line.len() <= MAX_ARRAY_LINE => return true,
            _ if is_array => msg!("input-line-too-long", most = MAX_ARRAY_LINE >> 10),
            Layout::Grid => msg!("input-too-wide", most = form.longest_side),
            Layout::Line | Layout::Lines => msg!("input-too-long", most = form.longest_side),
            Layout::Square | Layout::Rectangle => {
                msg!("input-square-too-large", most = form.longest_side)
            }
        };
        if !self.among_rows {
            self.close();
        }
        self.gatherer.found.stop(Error::at(cause, number, None));
        false
    }

    fn read_line(&mut self, whole: &str, number: u64) {
        let line = Line::new(whole, Place::start_of(number), self.gatherer.lexer.form.comments());
        self.gatherer.found.line = (number, 0);
        let rows = self.gatherer.found.rows;
        self.sort_line(&line);
        if self.gatherer.found.rows != rows {
            self.idle = IdleLines::default();
        } else if self.idle.add(whole) {
            self.close();
            let (lines, megabytes) = (IdleLines::MAX_LINES, IdleLines::MAX_MEGABYTES);
            let cause = msg!("input-idle", lines = lines, megabytes = megabytes);
            self.gatherer.found.stop(line.error(cause));
        }
    }

    fn sort_line(&mut self, line: &Line) {
        let is_free = self.gatherer.lexer.form.cells == Cells::Free;
        match line.kind {
            LineKind::Fence => {
                self.end_array();
                self.fences += 1;
                self.skip_titles();
                self.close();
            }
            LineKind::Comment if !is_free && self.array.is_none() => self.close(),
            LineKind::Comment | LineKind::Rule => {}
            _ if is_free => self.free.read(line.text, line.number(), &mut self.gatherer.found),
            _ if self.array.is_some() => self.read_array(line.text, line.start),
            _ => self.read_content(line),
        }
    }

    fn read_content(&mut self, line: &Line) {
        let text = line.bare();
        if self.gatherer.take_heading(text, line.number()) {
            return self.skip_titles();
        }
        if let Some(start) = array::start_in(text).filter(|_| !self.is_bracketed_title(text)) {
            let array = text.split_at(start).1;
            self.skip_titles();
            self.array = Some(Array::default());
            return self.read_array(array, line.place_of(array));
        }
        let row = self.gatherer.lexer.read_line(line);
        if row.len == 0 {
            // In a file without titles, a lone line of text is reported as a damaged position.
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
            return self.gatherer.found.skip(text, line.number());
        }
        let layout = self.gatherer.lexer.form.layout;
        if let Some(title) = self.titles.pop_if(|title| title.is_row_like(&row, layout)) {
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
        let damaged_row_len = damaged_row_len(text, &row, &self.gatherer.lexer);
        let doubtful = kind == Likeness::Doubtful;
        self.titles.push(Title { text: excerpt(text), row, doubtful, damaged_row_len });
        if self.titles.len() > MAX_TITLES {
            self.refuse_titles();
            self.gatherer.found.stopped = true;
        }
    }

    /// `[Level 1]` and `(easy)` are not arrays.
    fn is_bracketed_title(&self, text: &str) -> bool {
        let inner = text.get(1..text.len() - 1).filter(|_| text.len() < 200);
        let inner = inner.filter(|inner| !inner.contains(['[', '(', '{', ',', '"', '\'', '=']));
        inner.is_some_and(|inner| {
            let row = self.gatherer.lexer.read(inner, Place::default());
            row.fault.is_some() && likeness(inner, &row, &self.gatherer.lexer) != Likeness::Row
        })
    }

    fn take_row(&mut self, row: Row) {
        self.skip_titles();
        (self.among_rows, self.latest_row_len) = (true, row.len);
        self.gatherer.row(row);
    }

    fn read_array(&mut self, text: &str, place: Place) {
        let earlier = self.gatherer.found.items.len();
        if let Some(array) = &mut self.array
            && let Err(fault) = array.read(text, place, &mut self.gatherer)
        {
            // Drop what this line has given so far, which is as doubtful as the rest.
            self.gatherer.found.items.truncate(earlier);
            self.gatherer.found.stop(fault);
        }
        self.array.take_if(|array| !array.is_open());
    }

    fn end_array(&mut self) {
        if let Some(Err(fault)) = self.array.take().map(|array| array.finish()) {
            self.gatherer.found.stop(fault);
        }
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

    /// Reports titles that no position follows as an unreadable position.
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
