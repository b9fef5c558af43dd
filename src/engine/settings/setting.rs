//! One setting that a game offers, and the values that it accepts.

use std::ops::RangeInclusive;

use crate::engine::input::is_separator;
use crate::engine::text::{Language, Message, excerpt};
use crate::msg;

/// The most bytes that a [`Kind::Text`] setting holds.
pub const MAX_TEXT: usize = 5 << 20;
/// The most bytes of a value of the user's own, in a choice that takes one.
pub const MAX_OWN_VALUE: usize = 4096;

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

/// Something that can be changed about a game, such as its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its name in [`Entry::variant`](crate::Entry::variant) and in `--set`.
    pub key: &'static str,
    #[doc(hidden)]
    pub kind: Kind,
    /// Another key that sets it.
    #[doc(hidden)]
    pub alias: Option<&'static str>,
    /// A choice that also takes any other text, which the game checks when it is built.
    #[doc(hidden)]
    pub takes_own_value: bool,
    /// Its values are the goals that different books give the same puzzle, so a file may have
    /// been made for any of them.
    #[doc(hidden)]
    pub is_goal: bool,
}

impl Setting {
    /// The values that it lists. It is empty for a number or a text.
    pub const fn values(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Choice { values, .. } => values,
            Kind::Language => &["en", "uk"],
            Kind::Number { .. } | Kind::Text => &[],
        }
    }

    /// The range of a number. Playing may allow less than dealing and solving do.
    pub fn range(&self) -> Option<RangeInclusive<u32>> {
        if let Kind::Number { least, most, .. } = self.kind { Some(least..=most) } else { None }
    }

    /// Its value in the classic game. Only a setting for a language depends on `language`.
    pub fn default_value(&self, language: Language) -> String {
        match self.kind {
            Kind::Number { default, .. } => default.to_string(),
            Kind::Choice { default, .. } => default.to_owned(),
            Kind::Language => language.code().to_owned(),
            Kind::Text => String::new(),
        }
    }
}

#[doc(hidden)]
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

    /// The standard spelling of `value`, if it is allowed.
    pub(super) fn accept(&self, value: &str) -> Result<String, Message> {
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

/// A setting with one of its values.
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
