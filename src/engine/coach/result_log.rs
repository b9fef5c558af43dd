//! A player's results as they are stored, exported and imported: a JSON object to a line.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::result::{GameResult, VERSION, deal_of, settings_of};
use crate::engine::error::Error;
use crate::engine::game::{QuizAnswer, Status};
use crate::engine::input::is_space;
use crate::engine::order::Sorting;
use crate::engine::play::Playthrough;
use crate::engine::settings::Kind;
use crate::engine::variant::Variant;
use crate::msg;

/// The most bytes of a file of results: some 150,000 games.
pub const MAX_LOG_BYTES: usize = 32 << 20;
/// A longer line counts as damaged.
const MAX_LINE: usize = 16 << 10;
/// Past so many damaged lines it is some other file, and the rest is not read.
const MAX_DAMAGED: usize = 10_000;

/// What every version of a result has.
#[derive(Deserialize)]
struct Header {
    version: u32,
    id: String,
}

#[derive(Clone, Debug, Default)]
pub struct ResultLog {
    /// The oldest first.
    results: Vec<GameResult>,
    /// Each result's line as it was read, so that an export keeps fields of later releases.
    lines: Vec<String>,
    ids: BTreeSet<String>,
    /// The numbers of the lines that were not results.
    damaged: Vec<u64>,
}

impl ResultLog {
    /// Skips damaged lines, such as one cut short by a crash, and reads the rest.
    pub fn read(text: &str) -> Self {
        let mut log = Self::default();
        let text = text.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let line = line.trim_matches(is_space);
            if !line.is_empty() && log.take_line(line).is_none() {
                log.damaged.push(number);
            }
            if log.damaged.len() == MAX_DAMAGED {
                break;
            }
        }
        log.results.order_by_key(|result| result.at);
        log
    }

    fn take_line(&mut self, line: &str) -> Option<()> {
        let header: Header = serde_json::from_str(line).ok().filter(|_| line.len() <= MAX_LINE)?;
        let result =
            if header.version <= VERSION { Some(serde_json::from_str(line).ok()?) } else { None };
        if self.ids.insert(header.id) {
            self.lines.push(format!("{line}\n"));
            self.results.extend(result);
        }
        Some(())
    }

    /// Adds a new result.
    pub fn add(&mut self, result: &GameResult) {
        self.take_line(result.line().trim_end());
    }

    /// Adds the results of an exported file, and returns the lines of those that were new, to be
    /// stored. A file with a damaged line is refused whole.
    pub fn import(&mut self, text: &str) -> Result<Vec<String>, Error> {
        let Self { lines, damaged, .. } = Self::read(text);
        if let Some(line) = damaged.first() {
            return Err(Error::at(msg!("coach-not-a-result"), *line, None));
        }
        let is_new = |line: &&String| {
            serde_json::from_str(line).is_ok_and(|header: Header| !self.ids.contains(&header.id))
        };
        // A file that grew past the limit could never be read again.
        let all = self.lines.iter().chain(lines.iter().filter(is_new));
        if all.map(String::len).sum::<usize>() > MAX_LOG_BYTES {
            return Err(msg!("coach-too-many-results", most = MAX_LOG_BYTES >> 20).into());
        }
        let known = self.lines.len();
        for line in lines {
            self.take_line(line.trim_end());
        }
        self.results.order_by_key(|result| result.at);
        Ok(self.lines[known..].to_vec())
    }

    pub fn export(&self) -> String {
        self.lines.concat()
    }

    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// How many results a later release wrote. They are kept, but not counted.
    pub fn newer(&self) -> usize {
        self.lines.len() - self.results.len()
    }

    pub fn damaged_lines(&self) -> &[u64] {
        &self.damaged
    }

    /// Whether the deal of `playthrough` has ever been won.
    pub fn has_won(&self, playthrough: &Playthrough) -> bool {
        let deal = deal_of(playthrough);
        self.results.iter().any(|result| result.deal == deal && result.status == Status::Won)
    }

    /// Whether the deal of `playthrough` has any result.
    pub fn has_deal(&self, playthrough: &Playthrough) -> bool {
        let deal = deal_of(playthrough);
        self.results.iter().any(|result| result.deal == deal)
    }

    /// The player's quiz answers in a game, the oldest first. Each word list has its own.
    pub fn quiz_answers(&self, variant: &Variant) -> Vec<QuizAnswer> {
        let (entry, settings) = (variant.entry(), settings_of(variant));
        let has_same_texts = |result: &GameResult| {
            let mut texts = entry.settings().iter().filter(|setting| setting.kind == Kind::Text);
            texts.all(|text| result.settings.get(text.key) == settings.get(text.key))
        };
        let of_game = self.results.iter().filter(|it| it.game == entry.id() && has_same_texts(it));
        of_game.flat_map(|result| result.quiz_answers.iter().cloned()).collect()
    }
}
