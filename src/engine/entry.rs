//! A game's line in the catalogue.

use std::fmt;
use std::sync::Arc;

use super::erased::AnyGame;
use super::error::Error;
use super::events::Events;
use super::game::Game;
use super::position::{Position, Variant};
use super::settings::{Setting, Settings};
use super::table::Table;
use super::text::{Language, Message, Texts, Translator};

/// The shelves of the menu, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Puzzles,
    Opponents,
    Deduction,
    Action,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Puzzles, Self::Opponents, Self::Deduction, Self::Action];

    pub fn id(self) -> &'static str {
        ["puzzles", "opponents", "deduction", "action"][self as usize]
    }

    pub fn name(self) -> Message {
        Message::new(format!("group-{}", self.id()))
    }
}

/// A configured [`Game`] whose types are no longer known.
pub struct Rules(Arc<dyn AnyGame>);

impl<G: Game> From<G> for Rules {
    fn from(game: G) -> Self {
        Self(Arc::new(game))
    }
}

/// Makes a game from its settings, or says which of them do not go together.
pub type Build = fn(&Settings) -> Result<Rules, Error>;

/// One game of the catalogue.
pub struct Entry {
    number: u8,
    id: &'static str,
    aliases: &'static [&'static str],
    group: Group,
    texts: &'static Texts,
    settings: &'static [Setting],
    easiest: &'static str,
    ladder: &'static str,
    showcase: (u64, &'static str),
    tables: &'static [&'static Table],
    build: Build,
}

impl Entry {
    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn number(&self) -> u8 {
        self.number
    }

    pub fn name(&self) -> Message {
        self.message("name")
    }

    /// One line for a list of games.
    pub fn about(&self) -> Message {
        self.message("about")
    }

    /// The rules, a paragraph to a line.
    pub fn rules(&self) -> Message {
        self.message("rules")
    }

    /// The game with its classic settings, changed by `(key, value)` pairs.
    pub fn variant(&'static self, changes: &[(&str, &str)]) -> Result<Variant, Error> {
        let mut settings = self.default_settings(Language::English);
        for (key, value) in changes {
            settings.set(key, value)?;
        }
        self.with_settings(settings)
    }
}

#[doc(hidden)]
impl Entry {
    pub const fn new(
        number: u8,
        id: &'static str,
        group: Group,
        texts: &'static Texts,
        build: Build,
    ) -> Self {
        Self {
            number,
            id,
            aliases: &[],
            group,
            texts,
            settings: &[],
            easiest: "",
            ladder: "",
            showcase: (1, ""),
            tables: &[],
            build,
        }
    }

    pub const fn offering(self, settings: &'static [Setting]) -> Self {
        Self { settings, ..self }
    }

    /// The settings to offer a beginner, where the classic game is a hard start, as in `rings=3`.
    pub const fn easing(self, easiest: &'static str) -> Self {
        Self { easiest, ..self }
    }

    /// The steps by which the game gets harder, in order, as in `fog=on size=20`.
    pub const fn rising(self, ladder: &'static str) -> Self {
        Self { ladder, ..self }
    }

    pub const fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// The menu's picture: the deal of `seed` after `script`, whose words are moves or, as in
    /// `+30`, ticks.
    pub const fn pictured(self, seed: u64, script: &'static str) -> Self {
        Self { showcase: (seed, script), ..self }
    }

    pub const fn faster_with(self, tables: &'static [&'static Table]) -> Self {
        Self { tables, ..self }
    }

    pub fn tables(&self) -> &'static [&'static Table] {
        self.tables
    }

    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    pub fn group(&self) -> Group {
        self.group
    }

    pub fn texts(&self) -> &'static Texts {
        self.texts
    }

    pub fn settings(&self) -> &'static [Setting] {
        self.settings
    }

    /// The goal in one sentence.
    pub fn goal(&self) -> Message {
        self.message("goal")
    }

    /// How to play with keys, mouse or touch, in a sentence or two.
    pub fn controls(&self) -> Message {
        self.message("controls")
    }

    /// How a position and a move are written, for scripts and pasted puzzles.
    pub fn notation(&self) -> Message {
        self.message("notation")
    }

    /// What a newcomer with a touch screen needs to know.
    pub fn touch_controls(&self, translator: &Translator) -> String {
        self.own_or_shared("touch", translator).unwrap_or_else(|| translator.say(&self.controls()))
    }

    /// How to answer on a worksheet, where the goal does not say enough.
    pub fn on_paper(&self, translator: &Translator) -> Option<String> {
        let message = self.message("on-paper");
        translator.knows(message.id()).then(|| translator.say(&message))
    }

    /// The beginner's game, unless `settings` are that already.
    pub fn easier(&'static self, settings: &Settings) -> Option<Variant> {
        let mut eased = Some(settings.clone()).filter(|_| !self.has_own_value(settings))?;
        let is_smaller = |(key, value): &(&str, &str)| {
            value.parse().ok().is_none_or(|number: u32| number < settings.number(key))
        };
        pairs(self.easiest)
            .filter(is_smaller)
            .try_for_each(|(key, value)| eased.set(key, value))
            .ok()?;
        (eased != *settings).then(|| self.with_settings(eased).ok())?
    }

    /// The first step of the ladder that `settings` have not reached: its key, and the game with it.
    pub fn harder(&'static self, settings: &Settings) -> Option<(&'static str, Variant)> {
        pairs(self.ladder).filter(|_| !self.has_own_value(settings)).find_map(|(key, value)| {
            let named = self.settings.iter().find(|setting| setting.key == key)?.values();
            let rank =
                |value: &str| named.iter().position(|it| *it == value).or(value.parse().ok());
            let mut raised = settings.clone();
            raised
                .set(key, value)
                .ok()
                .filter(|()| rank(value) > settings.get(key).and_then(rank))?;
            Some((key, self.with_settings(raised).ok()?))
        })
    }

    /// A goal of the player's own fixes the board, so no other size can be offered.
    fn has_own_value(&self, settings: &Settings) -> bool {
        let is_own = |it: &Setting| it.takes_own_value && it.is_own_text(settings.word(it.key));
        self.settings.iter().any(is_own)
    }

    pub fn default_settings(&self, language: Language) -> Settings {
        Settings::defaults(self.settings, language)
    }

    pub fn with_settings(&'static self, settings: Settings) -> Result<Variant, Error> {
        let Rules(game) = (self.build)(&settings)?;
        Ok(Variant { entry: self, settings, game })
    }

    /// The position that menus show.
    pub fn showcase(&'static self, language: Language) -> Result<Position, Error> {
        let (seed, script) = self.showcase;
        let mut position = self.with_settings(self.default_settings(language))?.deal(seed);
        for word in script.split_whitespace() {
            match word.strip_prefix('+').and_then(|ticks| ticks.parse().ok()) {
                Some(ticks) => drop(position.tick(ticks, &mut Events::default())),
                // A script is for one language; in another, a typed move may not apply.
                None => drop(position.play(word)),
            }
        }
        Ok(position)
    }

    /// A setting's name: `PREFIX-setting-KEY`, or else the shared `setting-KEY`.
    pub fn setting_name(&self, key: &str, translator: &Translator) -> String {
        self.own_or_shared(&format!("setting-{key}"), translator).unwrap_or_else(|| key.to_owned())
    }

    /// A named value's name: `PREFIX-value-VALUE`, or else the shared `value-VALUE`. Numbers
    /// have none and stand for themselves.
    pub fn value_name(&self, value: &str, translator: &Translator) -> String {
        self.own_or_shared(&format!("value-{value}"), translator)
            .unwrap_or_else(|| super::text::printable(&super::text::excerpt(value)))
    }

    fn own_or_shared(&self, id: &str, translator: &Translator) -> Option<String> {
        let ids = [format!("{}-{id}", self.texts.prefix), id.to_owned()];
        ids.into_iter().find(|id| translator.knows(id)).map(|id| translator.say(&Message::new(id)))
    }

    fn message(&self, part: &str) -> Message {
        Message::new(format!("{}-{part}", self.id))
    }
}

fn pairs(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    list.split(' ').filter_map(|pair| pair.split_once('='))
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.id).finish()
    }
}
