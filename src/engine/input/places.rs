//! Where each cell stood in the input, at a few bytes a row.

use crate::engine::error::Error;
use crate::engine::text::Message;

/// A line and a character in it, both from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub fn error(self, cause: Message) -> Error {
        Error::at(cause, self.line, Some(self.column))
    }

    pub fn right(self, characters: usize) -> Self {
        Self { column: self.column + characters as u64, ..self }
    }
}

/// Evenly spaced cells of one line.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: usize,
    start: Place,
    stride: u64,
}

/// Past this many runs the input is huge and unevenly spaced, and later cells have no place.
const MAX_RUNS: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Places(Vec<Run>);

impl Places {
    /// Notes the next cell.
    pub fn note(&mut self, cell: usize, place: Place) {
        if let Some(run) = self.0.last_mut().filter(|run| run.start.line == place.line) {
            let cells = cell - run.first;
            let columns = place.column.saturating_sub(run.start.column);
            if cells == 1 {
                run.stride = columns;
            }
            if cells as u64 * run.stride == columns {
                return;
            }
        }
        self.begin_run(cell, place);
    }

    /// Notes that `cell` and those after it stand side by side.
    pub fn begin_run(&mut self, cell: usize, start: Place) {
        if self.0.len() < MAX_RUNS {
            self.0.push(Run { first: cell, start, stride: 1 });
        }
    }

    pub fn append(&mut self, later: &Self, offset: usize) {
        let room = MAX_RUNS - self.0.len();
        self.0
            .extend(later.0.iter().take(room).map(|run| Run { first: run.first + offset, ..*run }));
    }

    pub fn of(&self, cell: usize) -> Option<Place> {
        let runs = self.0.partition_point(|run| run.first <= cell);
        let run = self.0.get(runs.checked_sub(1)?).filter(|_| runs < MAX_RUNS)?;
        Some(run.start.right((cell - run.first) * run.stride as usize))
    }
}
