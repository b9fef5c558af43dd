//! Results added up for each game and choice of settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::daily::Date;
use super::result::{GameResult, settings_of};
use super::result_log::{Category, ResultLog, Row};
use crate::engine::entry::Entry;
use crate::engine::game::{Status, TICKS_PER_SECOND};
use crate::engine::order::tree_of;
use crate::engine::play::Origin;
use crate::engine::seat::Seating;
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

/// The results of one game with the same origin and settings, either all assisted or none.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: String,
    pub origin: Origin,
    pub settings: BTreeMap<String, String>,
    pub assisted: bool,
    pub played: usize,
    /// `None` in a game that only keeps score, or is between two people.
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
    fn of(category: &Category, results: &[&Row]) -> Self {
        // Neither of two people at one screen is the player whose wins are counted.
        let is_alone = !category.is_for_two_people();
        let finished = || results.iter().filter(|result| result.is_finished());
        let wins = || results.iter().filter(|result| is_alone && result.status == Status::Won);
        let runs =
            || results.split(|result| !is_alone || result.status != Status::Won).map(<[_]>::len);
        let over_par: Vec<u64> =
            results.iter().filter_map(|result| result.over_par.map(u64::from)).collect();
        let only_scores =
            finished().any(|result| result.status == Status::Over) && wins().count() == 0;
        let best_score = finished().filter_map(|result| result.score).max().filter(|_| is_alone);
        let (measure, mut values): (_, Vec<i64>) = if best_score.is_some() {
            ("score", finished().filter_map(|result| result.score).collect())
        } else if !is_alone {
            ("moves", finished().map(|result| result.moves.into()).collect())
        } else if !over_par.is_empty() {
            ("over-par", over_par.iter().map(|extra| *extra as i64).collect())
        } else if finished().all(|result| result.status == Status::Won) {
            ("moves", wins().map(|result| result.moves.into()).collect())
        } else {
            ("won", finished().map(|result| (result.status == Status::Won).into()).collect())
        };
        values.drain(..values.len().saturating_sub(TREND_LENGTH));
        Self {
            game: category.game.clone(),
            origin: category.origin,
            settings: category.settings.clone(),
            assisted: category.assisted,
            played: results.len(),
            won: (is_alone && !only_scores).then(|| wins().count()),
            best_seconds: wins().map(|result| result.ticks / u64::from(TICKS_PER_SECOND)).min(),
            best_score,
            fewest_moves: wins().map(|result| result.moves).min(),
            mean_over_par: (!over_par.is_empty())
                .then(|| over_par.iter().sum::<u64>() as f64 / over_par.len() as f64),
            streak: runs().next_back().unwrap_or(0),
            best_streak: runs().max().unwrap_or(0),
            trend: Trend { measure, values },
        }
    }

    /// Which origin and settings these results are for, and whether they were assisted.
    pub fn heading(&self, entry: &Entry, translator: &Translator) -> String {
        heading(entry, self.origin, &self.settings, self.assisted, translator)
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

fn heading(
    entry: &Entry,
    origin: Origin,
    settings: &BTreeMap<String, String>,
    assisted: bool,
    translator: &Translator,
) -> String {
    let known = settings.iter().filter(|(key, _)| entry.settings().iter().any(|it| it.key == *key));
    let mut parts = Vec::from_iter(origin.label().map(|label| translator.say(&label)));
    parts.extend(known.map(|(key, value)| entry.describe_setting(key, value, translator)));
    if parts.is_empty() {
        parts.push(say!(translator, "coach-classic"));
    }
    parts.extend(assisted.then(|| say!(translator, "coach-with-help")));
    parts.join(" · ")
}

impl Category {
    fn is_for_two_people(&self) -> bool {
        self.settings.get("opponent").is_some_and(|opponent| opponent == Seating::HUMAN)
    }
}

/// One counted game in words, for a list from which it can be deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedResult {
    pub id: String,
    pub date: String,
    pub outcome: String,
    /// That of the [`Summary`] that counts it.
    pub heading: String,
}

impl ResultLog {
    /// A game's results that count as games played, the oldest first.
    fn counted(&self, game: &str) -> Vec<(&Category, &Row)> {
        let mut rows = self.rows_of(game);
        rows.retain(|(_, row)| (row.is_finished() || row.moves > 0) && !self.is_superseded(row));
        let finished = rows.iter().filter(|(_, row)| row.is_finished());
        let mut deals: BTreeSet<u64> = tree_of(finished.map(|(_, row)| row.deal));
        // A deal that was given up counts once, and only if it was never finished.
        rows.retain(|(_, row)| row.is_finished() || deals.insert(row.deal));
        rows
    }

    /// A game's summaries: ordinary games, classic settings and unassisted results come first.
    pub fn summaries(&self, game: &str) -> Vec<Summary> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        // Lessons have their stars on the course's map instead.
        for (category, row) in
            self.counted(game).into_iter().filter(|it| it.0.origin != Origin::Lesson)
        {
            groups.entry(category).or_default().push(row);
        }
        groups.iter().map(|(category, rows)| Summary::of(category, rows)).collect()
    }

    /// The unassisted results of this origin, with exactly these settings.
    pub fn unassisted(&self, variant: &Variant, origin: Origin) -> Option<Summary> {
        let settings = settings_of(variant);
        self.summaries(variant.entry().id())
            .into_iter()
            .find(|it| !it.assisted && it.origin == origin && it.settings == settings)
    }

    /// Up to `count` of a game's counted results, the latest first.
    pub fn list(&self, entry: &Entry, count: usize, translator: &Translator) -> Vec<ListedResult> {
        let listed = |(category, row): (&Category, &Row)| {
            let is_shared = row.is_finished() && category.is_for_two_people();
            let mut outcome =
                if is_shared { Status::Over } else { row.status }.summary(row.moves, row.score);
            if !row.is_finished() {
                outcome = msg!("coach-given-up", figure = outcome);
            }
            let time = clock_text(row.ticks / u64::from(TICKS_PER_SECOND));
            let Category { origin, settings, assisted, .. } = category;
            ListedResult {
                id: format!("{:016x}", row.attempt),
                date: Date::at(row.at).to_string(),
                outcome: format!("{} · {time}", translator.say(&outcome)),
                heading: heading(entry, *origin, settings, *assisted, translator),
            }
        };
        self.counted(entry.id()).into_iter().rev().take(count).map(listed).collect()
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
