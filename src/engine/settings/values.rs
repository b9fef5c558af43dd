//! A checked value for each of a game's settings.

use std::sync::Arc;

use super::setting::{Kind, Setting};
use crate::engine::error::{Error, ErrorKind};
use crate::engine::input::is_separator;
use crate::engine::rng::fingerprint;
use crate::engine::text::{Language, excerpt};
use crate::msg;

/// A longer text is stored once, under a name, and is left out of share codes.
pub const MAX_INLINE_TEXT: usize = 256 << 10;

/// Gives the long text that has this name.
pub type TextFinder<'a> = &'a dyn Fn(&str) -> Option<String>;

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
    pub(crate) fn defaults(offered: &'static [Setting], language: Language) -> Self {
        let values = offered.iter().map(|one| Value::new(&one.default_value(language))).collect();
        Self { offered, values, is_restored: false }
    }

    fn index_of(&self, key: &str) -> Result<usize, Error> {
        let wanted = key.trim_matches(is_separator).to_lowercase().replace('_', "-");
        let is_wanted = |it: &Setting| it.key == wanted || it.alias == Some(&wanted);
        let Some(index) = self.offered.iter().position(is_wanted) else {
            let keys: Vec<_> = self.offered.iter().map(|setting| setting.key).collect();
            let id = if keys.is_empty() { "setting-none-offered" } else { "setting-unknown" };
            return Err(Error::new(
                ErrorKind::Setting,
                msg!(id, key = excerpt(key), keys = keys.join(", ")),
            ));
        };
        Ok(index)
    }

    /// The setting that a user means by `key`.
    pub fn setting(&self, key: &str) -> Result<&'static Setting, Error> {
        Ok(&self.offered[self.index_of(key)?])
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let index = self.index_of(key)?;
        let accepted = self.offered[index].accept(value);
        self.values[index] =
            Value::new(&accepted.map_err(|why| Error::new(ErrorKind::Setting, why))?);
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

    /// The pairs that differ from the defaults. A language always counts, as its default varies.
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
                let cause =
                    msg!("setting-too-large-to-play", key = setting.key, most = most_in_play);
                return Err(Error::new(ErrorKind::Limit, cause));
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
        assert!(self.get(key).is_some(), "no setting {key}");
        self.get(key).unwrap_or_default()
    }

    pub fn number(&self, key: &str) -> u32 {
        self.word(key).parse().unwrap_or_default()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.word(key) == "on"
    }

    /// Maps a listed value to a type: `typed` has an item for each value, in the same order.
    pub fn pick<T: Copy, const N: usize>(&self, key: &str, typed: [T; N]) -> T {
        let values =
            self.offered.iter().find(|one| one.key == key).map_or(&[][..], Setting::values);
        assert_eq!(values.len(), N, "setting {key}");
        typed[values.iter().position(|value| *value == self.word(key)).unwrap_or_default()]
    }
}
