//! The positions of a file, one by one.

use std::collections::{BTreeSet, VecDeque};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ihroteka::engine::notation::{Formats, Input, Pending, PositionReader, ReadPosition};
use ihroteka::{Error, Message, Position, Variant, msg};

use crate::app::batch::ItemSource;
use crate::app::console::{Console, Source, SourceName};

/// After a pause this long, the writer of a pipe is assumed to be waiting for an answer.
const PAUSE: Duration = Duration::from_millis(200);
/// Text is read in slices of about this many bytes, so that threads take short turns at reading.
const SLICE: usize = 2048;

/// Prints each note once, however many positions it applies to.
pub struct Notes<'a> {
    console: &'a Console,
    file: SourceName,
    said: BTreeSet<String>,
}

impl<'a> Notes<'a> {
    pub fn new(file: SourceName, console: &'a Console) -> Self {
        Self { console, file, said: BTreeSet::new() }
    }

    /// A note with a line number is always printed.
    pub fn say(&mut self, note: &Error) {
        if note.line().is_some() || self.said.insert(note.to_string()) {
            self.console.note(&self.file.locate(note));
        }
    }
}

/// A position that is still to be read, so that the threads of a batch can share that work.
pub struct Taken(Pending);

impl Taken {
    pub fn read(self, variant: &Variant) -> Result<ReadPosition, Error> {
        match self.0.read(variant) {
            Input::Position(read) => Ok(read),
            Input::Fault(error) | Input::Note(error) => Err(error),
        }
    }
}

pub struct Positions<'a> {
    /// The text comes from a thread of its own, so that a pause in it can be noticed.
    pieces: Receiver<Result<String, Error>>,
    /// The slices of the latest piece that are still to be read.
    slices: VecDeque<String>,
    can_pause: bool,
    is_typed: bool,
    /// `None` once the input has ended.
    reader: Option<PositionReader>,
    ready: VecDeque<Taken>,
    variant: Variant,
    notes: Notes<'a>,
}

impl<'a> Positions<'a> {
    pub fn open(
        path: Option<&Path>,
        variant: &Variant,
        formats: Formats,
        console: &'a Console,
    ) -> Result<Self, Message> {
        let mut source = Source::open(path)?;
        let (is_typed, notes) = (source.typed, Notes::new(source.name.clone(), console));
        if is_typed {
            console.note(&msg!("cli-type-input"));
        }
        let (sender, pieces) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while let Some(piece) = source.next_text().transpose()
                && sender.send(piece.map(String::from)).is_ok()
            {}
        });
        let (can_pause, ready) = (!path.is_some_and(Path::is_file), VecDeque::new());
        let reader = Some(PositionReader::new(variant, formats));
        Ok(Self {
            pieces,
            slices: VecDeque::new(),
            can_pause,
            is_typed,
            reader,
            ready,
            variant: variant.clone(),
            notes,
        })
    }

    pub fn name(&self) -> SourceName {
        self.notes.file.clone()
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// Reads until `wanted` positions are ready. It waits for more text only while none is.
    fn fill(&mut self, wanted: usize) {
        let mut has_paused = false;
        while (self.ready.is_empty() || (self.ready.len() < wanted && !self.slices.is_empty()))
            && let Some(mut reader) = self.reader.take()
        {
            let awaits_pause = self.can_pause && reader.is_holding() && !has_paused;
            let piece = self.next_slice(if awaits_pause { PAUSE } else { Duration::MAX });
            has_paused = matches!(piece, Err(RecvTimeoutError::Timeout));
            let read = |inputs: Vec<Input>| inputs.into_iter().map(Pending::Read).collect();
            let inputs = match piece {
                Ok(Err(error)) => read(vec![Input::Fault(error)]),
                Err(RecvTimeoutError::Disconnected) => read(reader.finish()),
                text => {
                    let inputs = match text {
                        Ok(Ok(text)) => reader.push_pending(&text),
                        _ => read(reader.pause()),
                    };
                    self.reader = Some(reader).filter(|reader| !reader.has_stopped());
                    inputs
                }
            };
            for input in inputs {
                match input {
                    Pending::Read(Input::Note(note)) => self.notes.say(&note),
                    position => self.ready.push_back(Taken(position)),
                }
            }
        }
    }

    fn next_slice(&mut self, wait: Duration) -> Result<Result<String, Error>, RecvTimeoutError> {
        if self.slices.is_empty() {
            let piece = match self.pieces.recv_timeout(wait)? {
                Ok(piece) => piece,
                fault => return Ok(fault),
            };
            let mut rest = piece.as_str();
            while !rest.is_empty() {
                let (slice, after) = rest.split_at(rest.ceil_char_boundary(SLICE));
                self.slices.push_back(slice.into());
                rest = after;
            }
        }
        Ok(Ok(self.slices.pop_front().unwrap_or_default()))
    }

    /// The position of a file that must hold just one.
    pub fn only_one(mut self) -> Result<Position, Message> {
        let first = self.next().unwrap_or_else(|| Err(msg!("input-empty").into()));
        let alone = first.and_then(|first| match self.next() {
            None => {
                first.doubts.iter().for_each(|doubt| self.notes.say(doubt));
                Ok(first.position)
            }
            Some(second) => Err(Error::at(msg!("input-second-position"), second?.line, None)),
        });
        alone.map_err(|error| self.name().locate(&error))
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<ReadPosition, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.fill(1);
        Some(self.ready.pop_front()?.read(&self.variant))
    }
}

impl ItemSource for Positions<'_> {
    type Item = Taken;

    fn take(&mut self, max: usize) -> Vec<Taken> {
        self.fill(max);
        self.ready.drain(..max.min(self.ready.len())).collect()
    }

    fn has_more(&self) -> bool {
        !(self.ready.is_empty() && self.slices.is_empty())
    }
}
