//! The contents of `preferences.toml`.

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

const DEFAULT_VOLUME: u8 = 7;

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
    /// The settings that differ from the classic ones, by game.
    games: BTreeMap<String, BTreeMap<String, String>>,
    /// Keys of other releases, which are written back unchanged.
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Preferences {
    pub fn volume(&self) -> u8 {
        self.volume.unwrap_or(DEFAULT_VOLUME)
    }

    /// The game with its stored settings, ignoring any that are no longer valid.
    pub fn variant(
        &self,
        entry: &'static Entry,
        language: Language,
        find_text: TextFinder,
    ) -> Result<Variant, ihroteka::Error> {
        let Some(chosen) = self.games.get(entry.id()) else {
            return entry.configure(entry.screen_settings(language));
        };
        let mut settings = entry.default_settings(language);
        for (key, value) in chosen {
            settings.restore(key, value, find_text).ok();
        }
        let remembered = settings.check_playable().and_then(|()| entry.configure(settings));
        remembered.or_else(|_| entry.configure(entry.default_settings(language)))
    }

    /// Stores the settings that differ from the defaults. A long text is stored by name.
    pub fn save_settings(&mut self, entry: &Entry, settings: &Settings, language: Language) {
        let classic = entry.default_settings(language);
        let changed = settings.stored().filter(|(key, value)| classic.get(key) != Some(value));
        let changed = changed.map(|(key, value)| (key.to_owned(), value));
        self.games.insert(entry.id().to_owned(), changed.collect());
        if *settings == entry.screen_settings(language) {
            self.games.remove(entry.id());
        }
    }
}
