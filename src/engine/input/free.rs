//! Gathering the lines of positions that a game reads itself.
//!
//! An empty line ends a position, except that lines which each stand alone join up, as the rows
//! of a grid do, until the first word comes again.

use super::block::Block;
use super::form::{Form, Layout};
use super::found::Found;
use super::lines::MAX_TITLES;
use super::signs::{is_separator, is_space};
use crate::engine::error::Error;
use crate::msg;

/// The most bytes of one position.
const MAX_BYTES: usize = 64 << 10;

#[derive(Debug)]
struct Line {
    number: u64,
    text: String,
}

impl Line {
    fn first_word(&self) -> Option<&str> {
        self.text.split(is_separator).find(|word| !word.is_empty())
    }
}

#[derive(Debug)]
pub struct Paragraphs {
    form: Form,
    titles: Vec<Line>,
    lines: Vec<Line>,
    bytes: usize,
    /// The empty lines between two of `lines`, once there are two.
    gap: Option<u64>,
    empty_lines: u64,
}

impl Paragraphs {
    pub fn new(form: Form) -> Self {
        Self { form, titles: Vec::new(), lines: Vec::new(), bytes: 0, gap: None, empty_lines: 0 }
    }

    /// Brackets, quotes and commas become spaces, so that errors keep their column numbers.
    pub fn read(&mut self, text: &str, number: u64, found: &mut Found) {
        for part in text.split("\\n") {
            let bare = part.replace(|sign| is_space(sign) || "\"“”;|[](){}".contains(sign), " ");
            let line = Line { number, text: bare.trim_end_matches([' ', ',']).to_owned() };
            if line.first_word().is_some() {
                self.line(line, found);
                continue;
            }
            self.empty_lines += 1;
            if self.gap.is_some_and(|gap| self.empty_lines > gap) {
                self.close(found);
            }
        }
    }

    fn line(&mut self, line: Line, found: &mut Found) {
        let gap = std::mem::take(&mut self.empty_lines);
        if gap == 0 && self.gap > Some(0) {
            // The line before did not stand alone after all, so it began another position.
            let first = self.lines.pop();
            self.close(found);
            if let Some(first) = first {
                self.line(first, found);
            }
        }
        let could_begin = gap > 0 || self.lines.is_empty();
        if could_begin && (self.form.is_title)(line.text.trim_start()) {
            self.close(found);
            self.titles.push(line);
            if self.titles.len() > MAX_TITLES {
                self.refuse_titles(found);
                found.stopped = true;
            }
            return;
        }
        if could_begin && self.lines.first().is_some_and(|it| it.first_word() == line.first_word())
        {
            self.close(found);
        }
        self.skip_titles(found);
        self.bytes += line.text.len() + 1;
        if self.bytes > MAX_BYTES {
            let cause = msg!("input-too-large", most = MAX_BYTES >> 10);
            return found.stop(Error::at(cause, line.number, None));
        }
        if !self.lines.is_empty() {
            self.gap.get_or_insert(gap);
        }
        self.lines.push(line);
        found.rows += 1;
        if self.form.layout == Layout::Line {
            self.close(found);
        }
    }

    pub fn close(&mut self, found: &mut Found) {
        (self.gap, self.bytes) = (None, 0);
        let lines = std::mem::take(&mut self.lines);
        let Some(first) = lines.first() else { return };
        let texts: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
        found.position(Block {
            line: first.number,
            text: texts.join("\n"),
            text_lines: lines.iter().map(|line| line.number).collect(),
            ..Block::default()
        });
    }

    pub fn finish(&mut self, found: &mut Found) {
        self.close(found);
        if found.any { self.skip_titles(found) } else { self.refuse_titles(found) }
    }

    fn skip_titles(&mut self, found: &mut Found) {
        for title in self.titles.drain(..) {
            found.skip(title.text.trim_start(), title.number);
        }
    }

    /// No position follows the titles, so the game is left to say what is wrong with the first.
    fn refuse_titles(&mut self, found: &mut Found) {
        self.lines.extend(self.titles.drain(..).take(1));
        self.close(found);
    }
}
