//! How one game went: the unit that statistics and a learner's progress are made from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::game::{QuizAnswer, Status};
use crate::engine::order::tree_of;
use crate::engine::play::{Par, Playthrough};
use crate::engine::rng::fingerprint;
use crate::engine::variant::Variant;

pub(super) const VERSION: u32 = 1;

/// It never changes once made, so two collections of them merge by taking each `id` once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub version: u32,
    pub id: String,
    /// Unix time in seconds.
    pub at: u64,
    pub game: String,
    /// The settings that differ from the classic game.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, String>,
    /// The same for results of the same deal.
    pub deal: String,
    /// `playing` for a game that was given up for another deal or, with no moves, was only dealt.
    pub status: Status,
    pub assisted: bool,
    pub moves: u32,
    /// The proven fewest moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// Time played, at 60 a second.
    pub ticks: u64,
    #[serde(rename = "lessons", default, skip_serializing_if = "Vec::is_empty")]
    pub quiz_answers: Vec<QuizAnswer>,
}

/// A variant's settings as results hold them. A user's own text may be long, so it is only named.
pub(super) fn settings_of(variant: &Variant) -> BTreeMap<String, String> {
    let settings = variant.settings();
    let brief = |(key, value): (&'static str, &str)| {
        let name = settings.own_text_fingerprint(key).map(|it| format!("#{:04x}", it >> 48));
        (key.to_owned(), name.unwrap_or_else(|| value.to_owned()))
    };
    tree_of(settings.unusual().map(brief))
}

impl GameResult {
    /// `id` must be random. The engine has no clock, so `at` is left for the front end to set.
    pub fn of(playthrough: &Playthrough, par: Option<Par>, id: u64) -> Self {
        Self {
            version: VERSION,
            id: format!("{id:016x}"),
            at: 0,
            game: playthrough.variant().entry().id().to_owned(),
            settings: settings_of(playthrough.variant()),
            deal: deal_of(playthrough),
            status: playthrough.status(),
            assisted: playthrough.is_assisted(),
            moves: playthrough.moves(),
            par: par.filter(|par| par.proven).map(|par| par.moves),
            score: playthrough.score(),
            ticks: playthrough.attempt().clock(),
            quiz_answers: playthrough.position().quiz_answers(),
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    /// It was stored only for its quiz answers, and does not count as a game played.
    pub(super) fn is_only_dealt(&self) -> bool {
        !self.is_finished() && self.moves == 0
    }

    pub(super) fn over_par(&self) -> Option<u64> {
        self.par
            .filter(|_| self.status == Status::Won)
            .map(|par| u64::from(self.moves).saturating_sub(par))
    }

    /// Its line in a file of results.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("strings and integers are always JSON") + "\n"
    }
}

pub(super) fn deal_of(playthrough: &Playthrough) -> String {
    let attempt = playthrough.attempt();
    format!("{:016x}", fingerprint(&format!("{}\n{}", attempt.seed(), attempt.deal())))
}
