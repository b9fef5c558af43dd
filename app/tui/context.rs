//! What every screen shares.

use std::env;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use ihroteka::engine::scene::{Surface, Theme};
use ihroteka::engine::text::Texts;
use ihroteka::saves::RecordStore;
use ihroteka::{Entry, Error, Language, Message, Settings, Translator, Variant, msg, texts};

use super::event::AppEvent;
use super::paint::{Depth, Palette};
use crate::app::arena::BotOpponent;
use crate::app::audio::Speaker;
use crate::app::console;
use crate::app::store::{Background, Home, Preferences, Storage, StorageProblem};

pub static TEXTS: Texts = texts!("tui");

/// The smallest window that every screen fits.
pub const MIN_SIZE: (u16, u16) = (80, 24);

pub struct Context {
    pub translator: Arc<Translator>,
    pub preferences: Preferences,
    pub storage: Storage,
    pub speaker: Speaker,
    /// The program that plays in the computer's place.
    pub bot: Option<BotOpponent>,
    pub events: Sender<AppEvent>,
    /// The time of the frame that is being drawn.
    pub now: Instant,
    /// The window's size at the latest frame.
    pub surface: Surface,
    pub depth: Depth,
    /// The terminal's background, once it is known.
    pub background: Option<[u8; 3]>,
    /// The terminal has been seen to report the release of a key.
    pub has_releases: bool,
    /// Shown over any screen until the next key.
    pub warnings: Vec<Message>,
    /// Printed on leaving, where it can be selected and copied.
    pub exit_line: Option<String>,
}

fn translator_for(language: Language) -> Arc<Translator> {
    Arc::new(Translator::with_texts(
        language,
        &[&TEXTS, &console::TEXTS, &console::classroom::TEXTS],
    ))
}

impl Context {
    pub fn new(home: Option<&Home>, language: Option<Language>, events: Sender<AppEvent>) -> Self {
        let problems = events.clone();
        let mut storage = Storage::new(home, move |problem| {
            drop(problems.send(AppEvent::StorageProblem(problem)));
        });
        let preferences = storage.preferences.load();
        let language = language
            .or(preferences.language)
            .or_else(crate::app::console::system_language)
            .unwrap_or_default();
        let mut context = Self {
            translator: translator_for(language),
            preferences,
            storage,
            speaker: Speaker::default(),
            bot: None,
            events,
            now: Instant::now(),
            surface: Surface::terminal(MIN_SIZE.0, MIN_SIZE.1),
            depth: Depth::from_environment(),
            background: env::var("COLORFGBG")
                .ok()
                .and_then(|colours| background_from_colorfgbg(&colours)),
            has_releases: cfg!(windows),
            warnings: Vec::new(),
            exit_line: None,
        };
        context.set_volume();
        context
    }

    fn set_volume(&mut self) {
        self.speaker.set_volume(if self.preferences.muted { 0 } else { self.preferences.volume() });
    }

    pub fn say(&self, message: &Message) -> String {
        self.translator.say(message)
    }

    pub fn language(&self) -> Language {
        self.translator.language()
    }

    pub fn set_language(&mut self, language: Language) {
        self.translator = translator_for(language);
        self.update_preferences(|preferences| preferences.language = Some(language));
    }

    /// Changes the preferences, and saves them.
    pub fn update_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        self.set_volume();
        self.storage.preferences.update(&before, &self.preferences);
    }

    /// The game with the settings that the player last chose.
    pub fn preferred_variant(&self, entry: &'static Entry) -> Result<Variant, Error> {
        let find_text = |name: &str| self.storage.saves.storage.long_text(entry.id(), name);
        self.preferences.variant(entry, self.language(), &find_text)
    }

    /// Saves a game's settings for its next deals.
    pub fn save_settings(&mut self, entry: &Entry, settings: &Settings) {
        for (name, text) in settings.long_texts() {
            self.storage.saves.storage.save_long_text(entry.id(), name, text);
        }
        let language = self.language();
        self.update_preferences(|preferences| preferences.save_settings(entry, settings, language));
    }

    pub fn palette(&self) -> Palette {
        let theme = match self.preferences.background {
            Background::Auto => None,
            Background::Dark => Some(Theme::Dark),
            Background::Light => Some(Theme::Light),
        };
        Palette::new(self.depth, theme, self.background)
    }
}

/// `COLORFGBG` ends in the number of the background among the sixteen colours.
fn background_from_colorfgbg(colours: &str) -> Option<[u8; 3]> {
    matches!(colours.rsplit(';').next()?, "7" | "15").then_some([252, 251, 247])
}

/// A problem in words, with what it means for the player.
pub fn describe(problem: &StorageProblem) -> Message {
    match problem {
        StorageProblem::NoHome | StorageProblem::Unwritable(..) => {
            msg!("tui-not-saved", cause = problem.message())
        }
        StorageProblem::Unreadable(..) => msg!("tui-unreadable", cause = problem.message()),
        StorageProblem::Unusable(..) => problem.message(),
    }
}
