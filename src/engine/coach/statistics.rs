//! Results added up for each game and choice of settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::result::{GameResult, settings_of};
use super::result_log::ResultLog;
use crate::engine::entry::Entry;
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::order::tree_of;
use crate::engine::text::{Message, Translator, clock_text};
use crate::engine::variant::Variant;
use crate::{msg, say};

/// How many of the latest games a trend shows.
const TREND_LENGTH: usize = 20;

/// One figure of the latest games, the oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Trend {
    /// `score`, `over-par`, `moves` or `won`: the first that suits the game.
    pub measure: &'static str,
    pub values: Vec<i64>,
}

/// A labelled figure, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    pub label: String,
    pub value: String,
}

/// The results of one game with the same settings, either all assisted or none.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: String,
    pub settings: BTreeMap<String, String>,
    pub assisted: bool,
    pub played: usize,
    /// `None` in a game that only keeps score.
    pub won: Option<usize>,
    pub best_seconds: Option<u64>,
    pub best_score: Option<i64>,
    pub fewest_moves: Option<u32>,
    pub mean_over_par: Option<f64>,
    /// Wins in a row: now, and at most.
    pub streak: usize,
    pub best_streak: usize,
    pub trend: Trend,
}

impl Summary {
    fn of(results: &[&GameResult]) -> Option<Self> {
        let first = results.first()?;
        let finished = || results.iter().filter(|result| result.is_finished());
        let wins = || results.iter().filter(|result| result.status == Status::Won);
        let runs = || results.split(|result| result.status != Status::Won).map(<[_]>::len);
        let over_par: Vec<u64> = results.iter().filter_map(|result| result.over_par()).collect();
        let only_scores =
            finished().any(|result| result.status == Status::Over) && wins().count() == 0;
        let best_score = finished().filter_map(|result| result.score).max();
        let (measure, mut values): (_, Vec<i64>) = if best_score.is_some() {
            ("score", finished().filter_map(|result| result.score).collect())
        } else if !over_par.is_empty() {
            ("over-par", over_par.iter().map(|extra| *extra as i64).collect())
        } else if finished().all(|result| result.status == Status::Won) {
            ("moves", wins().map(|result| result.moves.into()).collect())
        } else {
            ("won", finished().map(|result| (result.status == Status::Won).into()).collect())
        };
        values.drain(..values.len().saturating_sub(TREND_LENGTH));
        Some(Self {
            game: first.game.clone(),
            settings: first.settings.clone(),
            assisted: first.assisted,
            played: results.len(),
            won: (!only_scores).then(|| wins().count()),
            best_seconds: wins().map(|result| result.ticks / u64::from(TICKS_PER_SECOND)).min(),
            best_score,
            fewest_moves: wins().map(|result| result.moves).min(),
            mean_over_par: (!over_par.is_empty())
                .then(|| over_par.iter().sum::<u64>() as f64 / over_par.len() as f64),
            streak: runs().next_back().unwrap_or(0),
            best_streak: runs().max().unwrap_or(0),
            trend: Trend { measure, values },
        })
    }

    /// Which settings these results are for, and whether they were assisted.
    pub fn heading(&self, entry: &Entry, translator: &Translator) -> String {
        let name = |(key, value): (&String, &String)| {
            format!(
                "{}: {}",
                entry.setting_name(key, translator),
                entry.value_name(value, translator)
            )
        };
        let known = self
            .settings
            .iter()
            .filter(|(key, _)| entry.settings().iter().any(|it| it.key == *key));
        let mut parts: Vec<String> = known.map(name).collect();
        if parts.is_empty() {
            parts.push(say!(translator, "coach-classic"));
        }
        parts.extend(self.assisted.then(|| say!(translator, "coach-with-help")));
        parts.join(" · ")
    }

    /// Every figure that this game has.
    pub fn figures(&self, translator: &Translator) -> Vec<Figure> {
        let mean = |extra: f64| {
            let tenths = (extra * 10.0).round() as u64;
            say!(translator, "coach-decimal", whole = tenths / 10, tenths = tenths % 10)
        };
        let streak =
            |_| say!(translator, "coach-streak-value", now = self.streak, best = self.best_streak);
        [
            ("coach-played", Some(self.played.to_string())),
            ("coach-won", self.won.map(|won| won.to_string())),
            ("coach-best-score", self.best_score.map(|score| score.to_string())),
            ("coach-best-time", self.best_seconds.map(clock_text)),
            ("coach-fewest-moves", self.fewest_moves.map(|moves| moves.to_string())),
            ("coach-over-par", self.mean_over_par.map(mean)),
            ("coach-streak", self.won.map(streak)),
        ]
        .into_iter()
        .filter_map(|(id, value)| Some(Figure { label: say!(translator, id), value: value? }))
        .collect()
    }

    pub fn trend_title(&self) -> Message {
        msg!("coach-trend", measure = self.trend.measure)
    }

    /// The one record that matters most in this game, in a few words.
    pub fn best(&self) -> Option<Message> {
        let score = self.best_score.map(|score| msg!("coach-best-is-score", score = score));
        score.or(self
            .best_seconds
            .map(|seconds| msg!("coach-best-is-time", time = clock_text(seconds))))
    }
}

impl ResultLog {
    /// A game's summaries: the classic settings first, and unassisted before assisted.
    pub fn summaries(&self, game: &str) -> Vec<Summary> {
        let results = || self.results().iter().filter(|it| it.game == game && !it.is_only_dealt());
        let mut finished: BTreeSet<&str> =
            tree_of(results().filter(|it| it.is_finished()).map(|it| it.deal.as_str()));
        let mut groups: BTreeMap<_, Vec<&GameResult>> = BTreeMap::new();
        // Giving up can be undone, so it counts once, and only if the deal was never finished.
        for result in results().filter(|it| it.is_finished() || finished.insert(&it.deal)) {
            groups.entry((&result.settings, result.assisted)).or_default().push(result);
        }
        groups.values().filter_map(|results| Summary::of(results)).collect()
    }

    /// The unassisted results with exactly these settings.
    pub fn unassisted(&self, variant: &Variant) -> Option<Summary> {
        let settings = settings_of(variant);
        self.summaries(variant.entry().id())
            .into_iter()
            .find(|it| !it.assisted && it.settings == settings)
    }
}

/// What to say of `result` at the ending, given the unassisted results before it.
pub fn personal_bests(result: &GameResult, before: Option<&Summary>) -> Vec<Message> {
    let Some(before) = before else { return Vec::new() };
    let mut lines = Vec::new();
    if !result.assisted {
        let won = result.status == Status::Won;
        let seconds = result.ticks / u64::from(TICKS_PER_SECOND);
        if let Some(old) = before.best_score.filter(|old| result.score > Some(*old)) {
            lines.push(msg!("coach-new-best-score", old = old));
        } else if let Some(old) =
            before.best_seconds.filter(|old| won && result.score.is_none() && seconds < *old)
        {
            lines.push(msg!("coach-new-best-time", old = clock_text(old)));
        }
    }
    if lines.is_empty() {
        lines.extend(before.best());
    }
    if !result.assisted && result.status == Status::Won && before.streak > 0 {
        lines.push(msg!("coach-in-a-row", count = before.streak + 1));
    }
    lines
}
