//! What every screen shares.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use ihroteka::engine::scene::Theme;
use ihroteka::{Entry, Error, Language, Message, Settings, Translator, Variant, msg};

use super::event::News;
use super::paint::{Depth, Palette};
use crate::audio::Speaker;
use crate::cli::{self, console::cause_of};
use crate::store::{Background, Home, Preferences, Shelf, Trouble};

pub struct Context {
    pub translator: Arc<Translator>,
    pub preferences: Preferences,
    pub shelf: Shelf,
    pub speaker: Speaker,
    pub news: Sender<News>,
    /// The moment that is being drawn.
    pub now: Instant,
    pub depth: Depth,
    /// The terminal's background, once it is known.
    pub page: Option<[u8; 3]>,
    /// The terminal has been seen to report the release of a key.
    pub has_releases: bool,
    /// Shown over any screen until the next key.
    pub warnings: Vec<Message>,
    /// Printed on leaving, where it can be selected and copied.
    pub parting_line: Option<String>,
}

fn translator_for(language: Language) -> Arc<Translator> {
    Arc::new(Translator::with_texts(language, &[&super::TEXTS, &cli::TEXTS]))
}

impl Context {
    pub fn new(home: Option<Home>, language: Option<Language>, news: Sender<News>) -> Self {
        let troubles = news.clone();
        let mut shelf =
            Shelf::new(home, move |trouble| drop(troubles.send(News::Trouble(trouble))));
        let preferences = shelf.preferences();
        let of_locale = || Language::from_locale(&sys_locale::get_locale()?);
        let language = language.or(preferences.language).or_else(of_locale).unwrap_or_default();
        let mut context = Self {
            translator: translator_for(language),
            preferences,
            shelf,
            speaker: Speaker::default(),
            news,
            now: Instant::now(),
            depth: Depth::from_environment(|name| env::var(name).ok()),
            page: env::var("COLORFGBG").ok().and_then(|colours| page_named_by(&colours)),
            has_releases: cfg!(windows),
            warnings: Vec::new(),
            parting_line: None,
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

    pub fn speak(&mut self, language: Language) {
        self.translator = translator_for(language);
        self.prefer(|preferences| preferences.language = Some(language));
    }

    /// Changes the preferences, and keeps them.
    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.set_volume();
        self.shelf.keep_preferences(&self.preferences);
    }

    /// The game as it was last set up.
    pub fn preferred(&self, entry: &'static Entry) -> Result<Variant, Error> {
        let find_text = |name: &str| self.shelf.long_text(entry, name);
        self.preferences.variant(entry, self.language(), &find_text)
    }

    /// Keeps a game's settings for its next deals.
    pub fn remember(&mut self, entry: &Entry, settings: &Settings) {
        for (name, text) in settings.long_texts() {
            self.shelf.keep_long_text(entry, name, text);
        }
        let language = self.language();
        self.prefer(|preferences| preferences.remember(entry, settings, language));
    }

    pub fn palette(&self) -> Palette {
        let theme = match self.preferences.background {
            Background::Auto => None,
            Background::Dark => Some(Theme::Dark),
            Background::Light => Some(Theme::Light),
        };
        Palette::new(self.depth, theme, self.page)
    }
}

/// A number that differs from run to run, for seeds.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(Instant::now())
}

/// `COLORFGBG` ends in the number of the background among the sixteen colours.
fn page_named_by(colours: &str) -> Option<[u8; 3]> {
    matches!(colours.rsplit(';').next()?, "7" | "15").then_some([252, 251, 247])
}

pub fn in_words(trouble: &Trouble) -> Message {
    let name = |path: &std::path::Path| path.display().to_string();
    match trouble {
        Trouble::NoHome => msg!("tui-no-home"),
        Trouble::Unwritable(path, error) => {
            msg!("tui-unwritable", file = name(path), cause = cause_of(error))
        }
        Trouble::Unreadable(path, error) => {
            msg!("tui-unreadable", file = name(path), cause = cause_of(error))
        }
        Trouble::Kept(path, cause) => msg!("tui-kept", file = name(path), cause = cause.clone()),
    }
}
