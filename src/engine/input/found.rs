//! What the reader has found so far.

use super::block::Block;
use super::lines::title_note;
use crate::engine::error::Error;
use crate::msg;

/// The positions of one line are all held before any is answered.
const MAX_IN_A_LINE: usize = 100_000;

/// What the reader finds.
#[derive(Clone, Debug)]
pub enum Item {
    Position(Block),
    /// A position that cannot be read.
    Fault(Error),
    /// A note on a line that was passed over.
    Skipped(Error),
}

#[derive(Debug, Default)]
pub struct Found {
    pub items: Vec<Item>,
    /// Whether any position, valid or not, has been found.
    pub any: bool,
    /// A limit was passed, and nothing more is read.
    pub stopped: bool,
    /// For the next position, with its details and its line.
    pub heading: Option<(&'static str, String, u64)>,
    /// How many rows have been taken.
    pub rows: u64,
    /// The line that is being read, and how many positions have ended on it.
    pub line: (u64, usize),
}

impl Found {
    pub fn position(&mut self, mut block: Block) {
        if let Some((word, details, line)) = self.heading.take() {
            (block.heading, block.line) = (Some((word, details)), line);
        }
        self.add(Item::Position(block));
    }

    pub fn fault(&mut self, error: Error) {
        self.heading = None;
        self.add(Item::Fault(error));
    }

    pub fn stop(&mut self, error: Error) {
        self.fault(error);
        self.stopped = true;
    }

    pub fn skip(&mut self, title: &str, line: u64) {
        self.items.push(Item::Skipped(title_note(title, line)));
    }

    fn add(&mut self, mut item: Item) {
        if self.stopped {
            return;
        }
        self.line.1 += 1;
        if self.line.1 > MAX_IN_A_LINE {
            let cause = msg!("input-crowded-line", most = MAX_IN_A_LINE);
            (item, self.stopped) = (Item::Fault(Error::at(cause, self.line.0, None)), true);
        }
        self.items.push(item);
        self.any = true;
    }
}
