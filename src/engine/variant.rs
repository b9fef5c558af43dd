//! A game with its settings chosen.

use std::fmt;
use std::sync::Arc;

use super::effects::Effects;
use super::entry::{Entry, Rules};
use super::erased::AnyGame;
use super::error::{Error, ErrorKind};
use super::game::{Capabilities, QuizAnswer};
use super::input::{Block, Form};
use super::position::{Computer, Position};
use super::rng::Rng;
use super::seat::Seating;
use super::settings::{Kind, Setting, Settings};
use super::text::Language;

impl Entry {
    /// The game with its classic settings, changed by `(key, value)` pairs.
    pub fn variant(&'static self, changes: &[(&str, &str)]) -> Result<Variant, Error> {
        let mut settings = self.default_settings(Language::English);
        for (key, value) in changes {
            settings.set(key, value)?;
        }
        self.configure(settings)
    }

    #[doc(hidden)]
    pub fn configure(&'static self, settings: Settings) -> Result<Variant, Error> {
        let Rules(game) =
            (self.build)(&settings).map_err(|error| error.with_kind(ErrorKind::Setting))?;
        Ok(Variant { entry: self, seating: Seating::of(&settings), settings, game })
    }

    /// The position that menus show.
    #[doc(hidden)]
    pub fn preview(&'static self, language: Language) -> Result<Position, Error> {
        let (seed, script) = self.preview;
        let mut position = self.configure(self.default_settings(language))?.deal(seed);
        for word in script.split_whitespace() {
            match word.strip_prefix('+').and_then(|ticks| ticks.parse().ok()) {
                Some(ticks) => drop(position.tick(ticks, &mut Effects::ignored())),
                // A script is for one language; in another, a typed move may not apply.
                None => drop(position.play(word)),
            }
        }
        Ok(position)
    }
}

/// A game with its settings chosen. It deals and reads [`Position`]s.
#[derive(Clone)]
pub struct Variant {
    pub(super) entry: &'static Entry,
    pub(super) settings: Settings,
    seating: Seating,
    pub(super) game: Arc<dyn AnyGame>,
}

impl Variant {
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The deal of a seed: the same on every platform and in every release.
    pub fn deal(&self, seed: u64) -> Position {
        self.deal_after(&[], seed)
    }
}

#[doc(hidden)]
impl Variant {
    /// The game after the player has changed language. Its own language changes too, unless the
    /// player chose another, or gave it a text of their own.
    pub fn following_language(&self, from: Language, to: Language) -> Self {
        let offered = self.entry.settings();
        let is = |setting: &Setting, value| self.settings.get(setting.key) == Some(value);
        let has_text = offered.iter().any(|it| it.kind == Kind::Text && !is(it, ""));
        let follows = |it: &&Setting| it.kind == Kind::Language && is(it, from.code());
        let changed = offered.iter().find(follows).filter(|_| !has_text).and_then(|setting| {
            let mut settings = self.settings.clone();
            settings.set(setting.key, to.code()).and_then(|()| self.entry.configure(settings)).ok()
        });
        changed.unwrap_or_else(|| self.clone())
    }

    pub fn deal_after(&self, past: &[QuizAnswer], seed: u64) -> Position {
        Position::of(Arc::clone(&self.game).deal(past, &mut Rng::new(seed)))
    }

    /// The position that a share code with this seed opens, unless it gives its own.
    pub(crate) fn shared_deal(&self, seed: u64) -> String {
        self.game.shared_deal(&mut Rng::new(seed)).unwrap_or_else(|| self.deal(seed).to_string())
    }

    pub fn read_block(&self, block: Block) -> Result<Position, Error> {
        block.read_with(|block| Arc::clone(&self.game).read(block).map(Position::of))
    }

    pub fn form(&self) -> Form {
        self.game.form()
    }

    pub fn notes_on_settings(&self) -> &[Error] {
        self.game.notes_on_settings()
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn capabilities(&self) -> Capabilities {
        self.game.capabilities()
    }

    /// The names of the game's own computer players.
    pub fn players(&self) -> &'static [&'static str] {
        self.game.players()
    }

    pub fn player(&self, name: &str) -> Option<Computer> {
        self.game.player(name).map(Computer)
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.entry.id()).field(&self.settings).finish()
    }
}
