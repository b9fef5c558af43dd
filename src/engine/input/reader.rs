//! Splitting a stream of text into positions.

use super::{Block, Form, Layout};
use crate::engine::error::Error;

/// What the reader finds.
#[derive(Clone, Debug)]
pub enum Item {
    Position(Block),
    Fault(Error),
    /// A note on a line that was passed over.
    Skipped(Error),
}

#[derive(Debug)]
pub struct Reader {
    form: Form,
    text: String,
}

impl Reader {
    pub fn new(form: Form) -> Self {
        Self { form, text: String::new() }
    }

    pub fn push(&mut self, text: &str) -> Vec<Item> {
        self.text.push_str(text);
        Vec::new()
    }

    pub fn has_stopped(&self) -> bool {
        false
    }

    pub fn finish(self) -> Vec<Item> {
        let read = |text| Block::parse(text, self.form).map_or_else(Item::Fault, Item::Position);
        let by_line = |text: &str| match self.form.layout {
            Layout::Line => true,
            Layout::Square => Block::parse(text, self.form).is_err(),
            _ => false,
        };
        let parts = self.text.trim().split("\n\n");
        parts
            .flat_map(|part| part.split(if by_line(part) { "\n" } else { "\n\n" }))
            .map(read)
            .collect()
    }
}
