//! A player's results as they are stored, exported and imported: a JSON object to a line.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::result::{GameResult, VERSION};
use crate::engine::error::Error;
use crate::engine::input::is_space;
use crate::engine::rng::fingerprint;
use crate::msg;

/// The most bytes of a file of results: some 150,000 games.
pub const MAX_LOG_BYTES: usize = 32 << 20;
/// A longer line counts as damaged.
pub const MAX_RESULT_LINE: usize = 16 << 10;

/// What every version of a result has.
#[derive(Deserialize)]
struct Header {
    version: u32,
    id: String,
}

/// The fingerprint of a line's id, and its result unless a later release wrote it. A damaged line
/// gives `None`.
pub(super) fn parse(line: &str) -> Option<(u64, Option<GameResult>)> {
    let header: Header =
        serde_json::from_str(line).ok().filter(|_| line.len() <= MAX_RESULT_LINE)?;
    let result =
        if header.version <= VERSION { Some(serde_json::from_str(line).ok()?) } else { None };
    Some((fingerprint(&header.id), result))
}

/// The lines that are not blank, each after its number.
pub(super) fn numbered(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.trim_matches(is_space))).filter(|(_, line)| !line.is_empty())
}

/// Joins collections of results, a piece at a time, by taking each id once.
#[derive(Default)]
pub struct Merger {
    ids: BTreeSet<u64>,
    bytes: usize,
    /// The lines of an imported file that have been read.
    lines_read: u64,
}

impl Merger {
    /// Says whether the line is new, or `None` if it is damaged.
    fn add(&mut self, line: &str) -> Option<bool> {
        let is_new = self.ids.insert(parse(line)?.0);
        self.bytes += usize::from(is_new) * (line.len() + 1);
        Some(is_new)
    }

    /// The new lines among stored results. Damaged ones are left out.
    pub fn add_stored(&mut self, text: &str) -> String {
        keep_lines(text, &mut |line| self.add(line) == Some(true))
    }

    /// The new lines among the next lines of a file. A damaged one is an error.
    pub fn add_imported(&mut self, text: &str) -> Result<String, Error> {
        let (mut new, before) = (String::new(), self.lines_read);
        for (number, line) in numbered(text) {
            let damaged = || Error::at(msg!("coach-not-a-result"), before + number, None);
            if self.add(line).ok_or_else(damaged)? {
                new.extend([line, "\n"]);
            }
            self.check_size()?;
        }
        self.lines_read += text.lines().count().max(1) as u64;
        Ok(new)
    }

    /// A file that grew past the limit could never be read again.
    pub fn check_size(&self) -> Result<(), Error> {
        let refusal = || msg!("coach-too-many-results", most = MAX_LOG_BYTES >> 20).into();
        if self.bytes > MAX_LOG_BYTES { Err(refusal()) } else { Ok(()) }
    }
}

/// Which results to delete.
#[derive(Clone, Copy, Debug)]
pub enum Deletion<'a> {
    /// Those of one attempt, by the id of a [`ListedResult`](super::ListedResult).
    Listed(&'a str),
    /// All those of the game with this id.
    Game(&'a str),
}

impl Deletion<'_> {
    /// What remains of stored results. Lines that this release cannot read remain too.
    pub fn apply(self, stored: &str) -> String {
        let is_deleted = |result: GameResult| match self {
            Self::Listed(id) => u64::from_str_radix(id, 16) == Ok(result.attempt()),
            Self::Game(game) => result.game == game,
        };
        keep_lines(stored, &mut |line| !parse(line).and_then(|it| it.1).is_some_and(is_deleted))
    }
}

fn keep_lines(text: &str, keeps: &mut dyn FnMut(&str) -> bool) -> String {
    numbered(text).filter(|(_, line)| keeps(line)).flat_map(|(_, line)| [line, "\n"]).collect()
}
