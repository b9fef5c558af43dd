//! A player's results in memory. There may be 150,000, so each is a small row without its text.

use std::collections::{BTreeMap, BTreeSet};

use super::result::{GameResult, LevelResult, deal_of, settings_of};
use super::result_lines::{numbered, parse};
use crate::engine::game::{QuizAnswer, Status};
use crate::engine::order::Sorting;
use crate::engine::play::{Origin, Playthrough};
use crate::engine::rng::fingerprint;
use crate::engine::settings::Kind;
use crate::engine::variant::Variant;

/// Past so many damaged lines it is some other file, and the rest is not read.
const MAX_DAMAGED: usize = 10_000;

/// What results must share to be added up together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Category {
    pub game: String,
    pub origin: Origin,
    pub settings: BTreeMap<String, String>,
    pub assisted: bool,
}

/// A [`GameResult`], with fingerprints in place of its ids.
#[derive(Clone, Debug)]
pub(super) struct Row {
    category: u32,
    pub attempt: u64,
    /// The attempt can go on after it: it was only dealt, given up, or at a dead end.
    pub is_provisional: bool,
    pub at: u64,
    pub deal: u64,
    pub status: Status,
    pub moves: u32,
    /// The moves of a win beyond par.
    pub over_par: Option<u32>,
    pub score: Option<i64>,
    pub ticks: u64,
    quiz_answers: Box<[QuizAnswer]>,
    level: Option<Box<LevelResult>>,
}

impl Row {
    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }
}

#[derive(Clone, Debug, Default)]
pub struct ResultLog {
    /// Each with its number, which rows hold in its place.
    categories: BTreeMap<Category, u32>,
    /// The oldest first.
    rows: Vec<Row>,
    ids: BTreeSet<u64>,
    newer: usize,
    damaged: usize,
}

impl ResultLog {
    /// Skips damaged lines, such as one cut short by a crash, and reads the rest.
    pub fn read(text: &str) -> Self {
        let mut log = Self::default();
        log.add_stored(text);
        log.sorted()
    }

    /// Reads a part of what is stored. [`Self::sorted`] must follow the last part.
    pub fn add_stored(&mut self, text: &str) {
        let room = MAX_DAMAGED - self.damaged;
        let damaged = numbered(text).filter(|(_, line)| self.add_line(line).is_none());
        self.damaged += damaged.take(room).count();
    }

    pub fn sorted(mut self) -> Self {
        self.rows.order_by_key(|row| row.at);
        self
    }

    /// `None` if the line is damaged.
    fn add_line(&mut self, line: &str) -> Option<()> {
        let (id, result) = parse(line)?;
        if !self.ids.insert(id) {
            return Some(());
        }
        let Some(result) = result else {
            self.newer += 1;
            return Some(());
        };
        let over_par = result.par.filter(|_| result.status == Status::Won);
        let attempt = result.attempt();
        let GameResult { game, origin, settings, assisted, .. } = result;
        let (category, unused) =
            (Category { game, origin, settings, assisted }, self.categories.len());
        self.rows.push(Row {
            category: *self.categories.entry(category).or_insert(unused as u32),
            attempt,
            is_provisional: attempt != id,
            at: result.at,
            deal: fingerprint(&result.deal),
            status: result.status,
            moves: result.moves,
            over_par: over_par.map(|par| u64::from(result.moves).saturating_sub(par) as u32),
            score: result.score,
            ticks: result.ticks,
            quiz_answers: result.quiz_answers.into(),
            level: result.level.map(Box::new),
        });
        Some(())
    }

    pub fn add(&mut self, result: &GameResult) {
        self.add_line(result.line().trim_end());
    }

    pub fn has(&self, result: &GameResult) -> bool {
        self.ids.contains(&fingerprint(&result.id))
    }

    /// How many results a later release wrote. They are kept, but not counted.
    pub fn newer(&self) -> usize {
        self.newer
    }

    /// How many lines were not results.
    pub fn damaged(&self) -> usize {
        self.damaged
    }

    /// A game's results, the oldest first.
    pub(super) fn rows_of(&self, game: &str) -> Vec<(&Category, &Row)> {
        let by_number = self.categories_of(game);
        self.rows.iter().filter_map(|row| Some((by_number[row.category as usize]?, row))).collect()
    }

    /// A game's categories, each at its number.
    fn categories_of(&self, game: &str) -> Vec<Option<&Category>> {
        let mut by_number = vec![None; self.categories.len()];
        for (category, number) in self.categories.iter().filter(|(it, _)| it.game == game) {
            by_number[*number as usize] = Some(category);
        }
        by_number
    }

    /// The results of a game's levels, the oldest first, each after its place among all results.
    pub fn levels_of(&self, game: &str) -> Vec<(usize, &LevelResult)> {
        let by_number = self.categories_of(game);
        let levels = self.rows.iter().enumerate().filter_map(|(place, row)| {
            Some((place, by_number[row.category as usize].and(row.level.as_deref())?))
        });
        levels.collect()
    }

    /// Whether the attempt went on after this result, and has ended since.
    pub(super) fn is_superseded(&self, row: &Row) -> bool {
        row.is_provisional && self.ids.contains(&row.attempt)
    }

    fn statuses_of_deal(&self, playthrough: &Playthrough) -> impl Iterator<Item = Status> {
        let deal = fingerprint(&deal_of(playthrough));
        self.rows.iter().filter(move |row| row.deal == deal).map(|row| row.status)
    }

    /// Whether the deal of `playthrough` has ever been won.
    pub fn has_won(&self, playthrough: &Playthrough) -> bool {
        self.statuses_of_deal(playthrough).any(|status| status == Status::Won)
    }

    /// Whether the deal of `playthrough` has any result.
    pub fn has_deal(&self, playthrough: &Playthrough) -> bool {
        self.statuses_of_deal(playthrough).next().is_some()
    }

    /// The player's quiz answers in a game, the oldest first. Each word list has its own.
    pub fn quiz_answers(&self, variant: &Variant) -> Vec<QuizAnswer> {
        let (entry, settings) = (variant.entry(), settings_of(variant));
        let has_same_texts = |category: &Category| {
            let mut texts = entry.settings().iter().filter(|setting| setting.kind == Kind::Text);
            texts.all(|text| category.settings.get(text.key) == settings.get(text.key))
        };
        let rows = self.rows_of(entry.id()).into_iter().filter(|it| has_same_texts(it.0));
        rows.flat_map(|(_, row)| row.quiz_answers.iter().cloned()).collect()
    }
}
