//! The settings that a game offers, and a checked choice of them.

use std::sync::Arc;

use super::error::Error;
use super::input::is_separator;
use super::rng::fingerprint;
use super::text::{Language, Message, excerpt};
use crate::msg;

/// The most bytes that a [`Kind::Text`] setting holds.
pub const MAX_TEXT: usize = 5 << 20;
/// A text of more bytes is a long text: it is stored once, under a name, and no share code has it.
pub const MAX_INLINE_TEXT: usize = 256 << 10;
/// The most bytes of a value of the user's own, in a choice that takes one.
pub const MAX_OWN_VALUE: usize = 4096;

/// Gives the long text that has this name.
pub type TextFinder<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Numbers above `most_in_play` are for `generate` and `solve` only.
    Number {
        least: u32,
        most: u32,
        most_in_play: u32,
        default: u32,
    },
    Choice {
        values: &'static [&'static str],
        default: &'static str,
    },
    /// A language code, by default the player's own.
    Language,
    /// The contents of a file of the user's, empty by default. The command line takes a path.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub kind: Kind,
    /// Another key that sets it.
    pub alias: Option<&'static str>,
    /// A choice that also takes any other text, which the game checks when it is built.
    pub takes_own_value: bool,
    /// Its values are the goals that different books give the same puzzle, so a file may have
    /// been made for any of them.
    pub is_goal: bool,
}

impl Setting {
    pub const OPPONENT: Self =
        Self::choice("opponent", &["easy", "medium", "hard", "human"], "medium");
    pub const FIRST: Self = Self::choice("first", &["you", "computer"], "you");
    pub const DIFFICULTY: Self = Self::choice("difficulty", &["easy", "medium", "hard"], "medium");
    pub const LANGUAGE: Self = Self::new("language", Kind::Language);

    const fn new(key: &'static str, kind: Kind) -> Self {
        Self { key, kind, alias: None, takes_own_value: false, is_goal: false }
    }

    pub const fn number(key: &'static str, least: u32, most: u32, default: u32) -> Self {
        Self::new(key, Kind::Number { least, most, most_in_play: most, default })
    }

    pub const fn choice(
        key: &'static str,
        values: &'static [&'static str],
        default: &'static str,
    ) -> Self {
        Self::new(key, Kind::Choice { values, default })
    }

    pub const fn switch(key: &'static str, default: bool) -> Self {
        Self::choice(key, &["off", "on"], if default { "on" } else { "off" })
    }

    pub const fn text(key: &'static str) -> Self {
        Self::new(key, Kind::Text)
    }

    pub const fn with_alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub const fn or_own_value(self) -> Self {
        Self { takes_own_value: true, ..self }
    }

    pub const fn choosing_goal(self) -> Self {
        Self { is_goal: true, ..self }
    }

    /// Whether `value` is the user's own text, and not a number or a listed value.
    pub fn is_own_text(&self, value: &str) -> bool {
        self.kind == Kind::Text || (self.takes_own_value && !self.values().contains(&value))
    }

    /// Whether `value`, however it is spelled, is one of the listed values.
    pub fn lists(&self, value: &str) -> bool {
        self.accept(value).is_ok_and(|standard| self.values().contains(&standard.as_str()))
    }

    pub const fn in_play_up_to(mut self, limit: u32) -> Self {
        if let Kind::Number { most_in_play, .. } = &mut self.kind {
            *most_in_play = limit;
        }
        self
    }

    /// One of its numbers. In a constant, a number out of range does not compile.
    pub const fn at(self, number: u32) -> SettingValue {
        assert!(
            matches!(self.kind, Kind::Number { least, most, .. } if least <= number && number <= most)
        );
        SettingValue { setting: self, rank: number }
    }

    /// One of its listed values. In a constant, any other does not compile.
    pub const fn named(self, value: &str) -> SettingValue {
        let mut rank = 0;
        while !self.values()[rank].as_bytes().eq_ignore_ascii_case(value.as_bytes()) {
            rank += 1;
        }
        SettingValue { setting: self, rank: rank as u32 }
    }

    /// The values of a setting that has a list of them.
    pub const fn values(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Choice { values, .. } => values,
            Kind::Language => &["en", "uk"],
            Kind::Number { .. } | Kind::Text => &[],
        }
    }

    pub fn default_value(&self, language: Language) -> String {
        match self.kind {
            Kind::Number { default, .. } => default.to_string(),
            Kind::Choice { default, .. } => default.to_owned(),
            Kind::Language => language.code().to_owned(),
            Kind::Text => String::new(),
        }
    }

    /// The standard spelling of `value`, if it is allowed.
    fn accept(&self, value: &str) -> Result<String, Message> {
        let key = self.key;
        let word = || value.trim_matches(is_separator).to_lowercase();
        match self.kind {
            Kind::Number { least, most, .. } => match word().parse::<u32>() {
                Ok(number) if (least..=most).contains(&number) => Ok(number.to_string()),
                _ => Err(msg!(
                    "setting-not-in-range",
                    key = key,
                    value = excerpt(value),
                    least = least,
                    most = most
                )),
            },
            Kind::Text if value.len() > MAX_TEXT => {
                Err(msg!("setting-too-long", key = key, most = MAX_TEXT >> 20, unit = "mb"))
            }
            Kind::Text => Ok(value.to_owned()),
            _ if self.takes_own_value && value.len() > MAX_OWN_VALUE => {
                Err(msg!("setting-too-long", key = key, most = MAX_OWN_VALUE >> 10, unit = "kb"))
            }
            Kind::Choice { .. } | Kind::Language => {
                let word = word();
                let synonym = match word.as_str() {
                    "true" | "yes" | "1" => "on",
                    "false" | "no" | "0" => "off",
                    other => other,
                };
                let known =
                    self.values().iter().find(|known| [word.as_str(), synonym].contains(known));
                let is_own = self.takes_own_value && !word.is_empty();
                known.copied().or(is_own.then_some(value)).map(String::from).ok_or_else(|| {
                    let values = self.values().join(", ");
                    msg!("setting-not-a-choice", key = key, value = excerpt(value), values = values)
                })
            }
        }
    }
}

/// A setting with one of its values, such as a step of a game's ladder.
#[derive(Clone, Copy, Debug)]
pub struct SettingValue {
    pub setting: Setting,
    /// The number itself, or the value's place in the setting's list.
    pub rank: u32,
}

impl SettingValue {
    pub fn text(&self) -> String {
        let listed = self.setting.values().get(self.rank as usize);
        listed.map_or_else(|| self.rank.to_string(), ToString::to_string)
    }
}

/// The text is shared and its fingerprint kept, so that a long one is cheap to copy and to name.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Value {
    fingerprint: u64,
    text: Arc<str>,
}

impl Value {
    fn new(text: &str) -> Self {
        Self { fingerprint: fingerprint(text), text: text.into() }
    }

    fn is_long(&self) -> bool {
        self.text.len() > MAX_INLINE_TEXT
    }

    fn stored(&self) -> String {
        if self.is_long() { format!("#{:016x}", self.fingerprint) } else { self.text.to_string() }
    }
}

/// The name in a stored value that stands for a long text.
fn name_in(stored: &str) -> Option<&str> {
    let is_name = |name: &&str| name.len() == 16 && name.bytes().all(|it| it.is_ascii_hexdigit());
    stored.strip_prefix('#').filter(is_name)
}

/// An allowed value for every setting of one game.
#[derive(Clone, Debug, Eq)]
pub struct Settings {
    offered: &'static [Setting],
    values: Vec<Value>,
    is_restored: bool,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.offered == other.offered && self.values == other.values
    }
}

impl Settings {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    /// Every key with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.offered.iter().zip(&self.values).map(|(setting, value)| (setting.key, &*value.text))
    }
}

#[doc(hidden)]
impl Settings {
    pub(super) fn defaults(offered: &'static [Setting], language: Language) -> Self {
        let values = offered.iter().map(|one| Value::new(&one.default_value(language))).collect();
        Self { offered, values, is_restored: false }
    }

    fn index_of(&self, key: &str) -> Result<usize, Error> {
        let wanted = key.trim_matches(is_separator).to_lowercase().replace('_', "-");
        let is_wanted = |it: &Setting| it.key == wanted || it.alias == Some(&wanted);
        let Some(index) = self.offered.iter().position(is_wanted) else {
            let keys: Vec<_> = self.offered.iter().map(|setting| setting.key).collect();
            let id = if keys.is_empty() { "setting-none-offered" } else { "setting-unknown" };
            return Err(msg!(id, key = excerpt(key), keys = keys.join(", ")).into());
        };
        Ok(index)
    }

    /// The setting that a user means by `key`.
    pub fn setting(&self, key: &str) -> Result<&'static Setting, Error> {
        Ok(&self.offered[self.index_of(key)?])
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let index = self.index_of(key)?;
        self.values[index] = Value::new(&self.offered[index].accept(value)?);
        self.is_restored &= self.offered[index].kind != Kind::Text;
        Ok(())
    }

    /// Every key with its value as it is stored, which for a long text is `#` and its name.
    pub fn stored(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.offered.iter().zip(&self.values).map(|(setting, value)| (setting.key, value.stored()))
    }

    /// The long texts, each after its name.
    pub fn long_texts(&self) -> impl Iterator<Item = (String, &str)> {
        let long = self.values.iter().filter(|value| value.is_long());
        long.map(|value| (format!("{:016x}", value.fingerprint), &*value.text))
    }

    pub fn without_long_texts(&self) -> Self {
        let mut brief = self.clone();
        for value in brief.values.iter_mut().filter(|value| value.is_long()) {
            *value = Value::new("");
        }
        brief
    }

    /// Sets a value that was [stored](Self::stored).
    pub fn restore(&mut self, key: &str, stored: &str, find: TextFinder) -> Result<(), Error> {
        let is_text = self.setting(key)?.kind == Kind::Text;
        match name_in(stored).filter(|_| is_text) {
            Some(name) => {
                self.set(key, &find(name).ok_or_else(|| msg!("setting-text-lost", key = key))?)?;
            }
            None => self.set(key, stored)?,
        }
        self.is_restored |= is_text;
        Ok(())
    }

    /// Whether its text comes from a save or a share code. That must open even if the game would
    /// now refuse such a text.
    pub fn is_restored(&self) -> bool {
        self.is_restored
    }

    /// The fingerprint of a value that is the user's own text.
    pub fn own_text_fingerprint(&self, key: &str) -> Option<u64> {
        let index = self.index_of(key).ok()?;
        let value = &self.values[index];
        self.offered[index].is_own_text(&value.text).then_some(value.fingerprint)
    }

    /// The pairs that a reader could not take for granted.
    pub fn unusual(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.offered.iter().zip(self.iter()).filter_map(|(setting, (key, value))| {
            let usual =
                setting.kind != Kind::Language && value == setting.default_value(Language::English);
            (!usual).then_some((key, value))
        })
    }

    /// Refuses sizes that are only for generating and solving.
    pub fn check_playable(&self) -> Result<(), Error> {
        for setting in self.offered {
            if let Kind::Number { most_in_play, .. } = setting.kind
                && self.number(setting.key) > most_in_play
            {
                return Err(msg!(
                    "setting-too-large-to-play",
                    key = setting.key,
                    most = most_in_play
                )
                .into());
            }
        }
        Ok(())
    }

    /// A setting's value, if it is one of those that the setting lists.
    pub fn listed_value(&self, key: &str) -> Option<&'static str> {
        let (setting, value) = (self.offered.iter().find(|it| it.key == key)?, self.get(key)?);
        setting.values().iter().copied().find(|listed| *listed == value)
    }

    /// The value of a setting that the game offers.
    pub fn word(&self, key: &str) -> &str {
        debug_assert!(self.get(key).is_some(), "no setting {key}");
        self.get(key).unwrap_or_default()
    }

    pub fn number(&self, key: &str) -> u32 {
        self.word(key).parse().unwrap_or_default()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.word(key) == "on"
    }

    /// The one of `typed` that stands where the setting's value stands in its list.
    pub fn pick<T: Copy, const N: usize>(&self, key: &str, typed: [T; N]) -> T {
        let values =
            self.offered.iter().find(|one| one.key == key).map_or(&[][..], Setting::values);
        debug_assert_eq!(values.len(), N, "setting {key}");
        typed[values.iter().position(|value| *value == self.word(key)).unwrap_or_default()]
    }
}
