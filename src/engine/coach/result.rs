//! How one game went: the unit that statistics and a learner's progress are made from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::game::{QuizAnswer, Status};
use crate::engine::order::tree_of;
use crate::engine::play::{Origin, Par, Playthrough};
use crate::engine::rng::fingerprint;
use crate::engine::variant::Variant;

pub(super) const VERSION: u32 = 1;

/// It never changes once made, so two collections of them merge by taking each `id` once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub version: u32,
    /// The attempt's id, so that only its first ending counts. A result after which the attempt
    /// can go on adds `-dealt`, `-left` or `-stuck`.
    pub id: String,
    /// Unix time in seconds.
    pub at: u64,
    pub game: String,
    #[serde(default, skip_serializing_if = "is_dealt")]
    pub origin: Origin,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    pub id: String,
    pub stars: u8,
    /// The level itself, in the result with which a review sets a mistake aside to be retried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

/// A position in which the player went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its share code.
    pub code: String,
    /// The moves that are no mistake.
    pub good: Vec<String>,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_dealt(origin: &Origin) -> bool {
    *origin == Origin::Dealt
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
    /// The engine has no clock, so `at` is left for the front end to set.
    pub fn of(playthrough: &Playthrough, par: Option<Par>) -> Self {
        let suffix = match playthrough.status() {
            Status::Playing if playthrough.moves() == 0 => "-dealt",
            Status::Playing => "-left",
            Status::Lost if playthrough.variant().capabilities().puzzle() => "-stuck",
            Status::Lost if playthrough.task().is_some() => "-stuck",
            _ => "",
        };
        Self {
            version: VERSION,
            id: format!("{:016x}{suffix}", playthrough.attempt().id()),
            at: 0,
            game: playthrough.variant().entry().id().to_owned(),
            origin: playthrough.attempt().origin(),
            settings: settings_of(playthrough.variant()),
            deal: deal_of(playthrough),
            status: playthrough.status(),
            assisted: playthrough.is_assisted(),
            moves: playthrough.moves(),
            par: par.filter(|par| par.proven).map(|par| par.moves),
            score: playthrough.score(),
            ticks: playthrough.attempt().clock(),
            quiz_answers: playthrough.position().quiz_answers(),
            level: playthrough.task().zip(playthrough.stars()).map(|(task, stars)| LevelResult {
                id: task.id.clone(),
                stars,
                mistake: None,
            }),
        }
    }

    /// The same for all results of one attempt.
    pub(super) fn attempt(&self) -> u64 {
        let suffixes = ["-dealt", "-left", "-stuck"];
        fingerprint(suffixes.iter().find_map(|it| self.id.strip_suffix(it)).unwrap_or(&self.id))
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
