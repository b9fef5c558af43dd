//! What a person has chosen, as `preferences.toml`.

use std::collections::{BTreeMap, BTreeSet};

use ihroteka::engine::settings::TextFinder;
use ihroteka::{Entry, Language, Settings, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Background {
    #[default]
    Auto,
    Dark,
    Light,
}

const USUAL_VOLUME: u8 = 7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Preferences {
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub background: Background,
    pub reduced_motion: bool,
    pub muted: bool,
    pub volume: Option<u8>,
    /// The games whose goal and controls have been shown.
    pub introduced: BTreeSet<String>,
    /// The game that the menu opens on.
    pub last_game: Option<String>,
    /// That game can be continued.
    pub unfinished: bool,
    /// The settings that differ from the classic ones, by game.
    games: BTreeMap<String, BTreeMap<String, String>>,
    /// What a later release wrote is kept for it.
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Preferences {
    pub fn volume(&self) -> u8 {
        self.volume.unwrap_or(USUAL_VOLUME)
    }

    /// The game as it was last set up, leaving out whatever is no longer allowed.
    pub fn variant(
        &self,
        entry: &'static Entry,
        language: Language,
        find_text: TextFinder,
    ) -> Result<Variant, ihroteka::Error> {
        let mut settings = entry.default_settings(language);
        for (key, value) in self.games.get(entry.id()).into_iter().flatten() {
            settings.restore(key, value, find_text).ok();
        }
        let remembered = settings.check_playable().and_then(|()| entry.configure(settings));
        remembered.or_else(|_| entry.configure(entry.default_settings(language)))
    }

    /// A long text is only named.
    pub fn remember(&mut self, entry: &Entry, settings: &Settings, language: Language) {
        let classic = entry.default_settings(language);
        let changed = settings.stored().filter(|(key, value)| classic.get(key) != Some(value));
        let changed = changed.map(|(key, value)| (key.to_owned(), value));
        self.games.insert(entry.id().to_owned(), changed.collect());
        self.games.retain(|_, changed| !changed.is_empty());
    }
}
