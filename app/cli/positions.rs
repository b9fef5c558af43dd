//! The positions of a file, one by one.

use std::collections::VecDeque;
use std::path::Path;

use ihroteka::engine::input::{Block, Form, Item, Reader};
use ihroteka::{Error, Message, Position, Variant, msg};

use super::batch::Supply;
use super::console::Console;
use super::source::{Name, Source};

pub struct Positions<'a> {
    source: Source,
    /// `None` once the input has ended.
    reader: Option<Reader>,
    ready: VecDeque<Result<Block, Error>>,
    console: &'a Console,
}

impl<'a> Positions<'a> {
    pub fn open(path: Option<&Path>, form: Form, console: &'a Console) -> Result<Self, Message> {
        let source = Source::open(path)?;
        if source.typed {
            console.note(&msg!("cli-type-input"));
        }
        Ok(Self { source, reader: Some(Reader::new(form)), ready: VecDeque::new(), console })
    }

    pub fn name(&self) -> Name {
        self.source.name.clone()
    }

    pub fn is_typed(&self) -> bool {
        self.source.typed
    }

    fn read_on(&mut self) {
        while self.ready.is_empty()
            && let Some(mut reader) = self.reader.take()
        {
            let items = match self.source.next_text() {
                Ok(Some(text)) => {
                    let items = reader.push(text);
                    self.reader = Some(reader).filter(|reader| !reader.has_stopped());
                    items
                }
                Ok(None) => reader.finish(),
                Err(error) => vec![Item::Fault(error)],
            };
            for item in items {
                match item {
                    Item::Position(block) => self.ready.push_back(Ok(block)),
                    Item::Fault(error) => self.ready.push_back(Err(error)),
                    Item::Skipped(note) => self.console.note(&self.source.name.locate(&note)),
                }
            }
        }
    }
}

impl Supply for Positions<'_> {
    type Item = Result<Block, Error>;

    fn take(&mut self, most: usize) -> Vec<Self::Item> {
        self.read_on();
        self.ready.drain(..most.min(self.ready.len())).collect()
    }

    fn has_more(&self) -> bool {
        !self.ready.is_empty()
    }
}

/// The position of a file that must hold just one.
pub fn only_one(path: &Path, variant: &Variant, console: &Console) -> Result<Position, Message> {
    let mut positions = Positions::open(Some(path), variant.form(), console)?;
    let name = positions.name();
    let first = positions.take(1).pop().unwrap_or_else(|| Err(msg!("input-empty").into()));
    let position = first.and_then(|block| variant.read_block(block));
    let alone = |position| match positions.take(1).pop() {
        None => Ok(position),
        Some(second) => Err(second?.error(msg!("cli-second-position"))),
    };
    position.and_then(alone).map_err(|error| name.locate(&error))
}

/// One of a file's positions, counted from 1.
pub fn numbered(
    path: &Path,
    number: u64,
    variant: &Variant,
    console: &Console,
) -> Result<Position, Message> {
    let mut positions = Positions::open(Some(path), variant.form(), console)?;
    let name = positions.name();
    let read = std::iter::from_fn(|| positions.take(1).pop());
    let block = match (1..=number).zip(read).last() {
        Some((count, block)) if count == number => block,
        last => {
            Err(msg!("cli-too-few-positions", number = number, count = last.map_or(0, |it| it.0))
                .into())
        }
    };
    block.and_then(|block| variant.read_block(block)).map_err(|error| name.locate(&error))
}
