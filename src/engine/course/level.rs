//! A level as its course's file has it.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;

use crate::engine::data_file::ARE_FETCHED;
use crate::engine::entry::Entry;
use crate::engine::error::Error;
use crate::engine::play::Playthrough;
use crate::engine::task::{Goal, LevelPar, Task};
use crate::engine::text::Language;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    en: String,
    uk: String,
}

impl Words {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Ukrainian => &self.uk,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Level {
    /// Results hold it, so it never changes.
    pub id: String,
    /// The id of the technique that it teaches.
    pub technique: String,
    /// The settings that differ from the classic game.
    #[serde(default)]
    pub set: BTreeMap<String, String>,
    /// Decides the computer's choices, and the deal where there is no `start`.
    #[serde(default)]
    seed: u64,
    pub start: Option<String>,
    /// For a game of words.
    start_uk: Option<String>,
    #[serde(default)]
    pub goal: Goal,
    pub par: LevelPar,
    pub title: Words,
    /// What to do, and the idea behind it.
    pub text: Words,
}

impl Level {
    pub fn start(&self, entry: &'static Entry, language: Language) -> Result<Playthrough, Error> {
        let mut settings = entry.default_settings(language);
        for (key, value) in &self.set {
            settings.set(key, value)?;
        }
        let variant = entry.configure(settings)?;
        let translated = self.start_uk.as_ref().filter(|_| language == Language::Ukrainian);
        let game = match translated.or(self.start.as_ref()) {
            Some(position) => Playthrough::from_position(&variant, position, self.seed)?,
            None => Playthrough::new(&variant, self.seed)?,
        };
        Ok(game.with_task(Task { id: self.id.clone(), goal: self.goal.clone(), par: self.par }))
    }
}

/// Reads a course's TOML or, on the site, the JSON that its build has made of that.
pub fn read_levels(text: &str) -> Result<Vec<Level>, String> {
    #[derive(Deserialize)]
    struct File {
        level: Vec<Level>,
    }
    let file: File = if ARE_FETCHED {
        serde_json::from_str(text).map_err(|error| error.to_string())?
    } else {
        toml::from_str(text).map_err(|error| error.to_string())?
    };
    Ok(file.level)
}

/// It is empty for a game with no course, and on the site until the course has been fetched.
pub fn levels_of(entry: &Entry) -> &'static [Level] {
    static READ: Mutex<Vec<(&str, &[Level])>> = Mutex::new(Vec::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, levels)) = read.iter().find(|(game, _)| *game == entry.id()) {
        return levels;
    }
    let Some(Ok(levels)) = entry.course_file().map(|file| read_levels(file.text())) else {
        return &[];
    };
    let levels = &*levels.leak();
    read.push((entry.id(), levels));
    levels
}
