use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

use super::message::{Argument, Message};
use crate::engine::data_file::fetched_under;

/// Marks a message or argument that has no wording, so that tests can find it.
pub const MISSING: char = '⟦';

/// A language that Ihroteka speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "uk")]
    Ukrainian,
}

impl Language {
    pub const ALL: &[Self] = &[Self::English, Self::Ukrainian];

    /// `en` or `uk`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Ukrainian => "uk",
        }
    }

    /// The language of a code or locale such as `uk`, `en-GB` or `uk_UA.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// The Fluent sources of one part of the project.
#[derive(Clone, Copy, Debug)]
pub struct Texts {
    pub prefix: &'static str,
    pub english: &'static str,
    pub ukrainian: &'static str,
}

impl Texts {
    pub fn source(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Ukrainian => self.ukrainian,
        }
    }
}

/// Turns messages into text in one language.
pub struct Translator {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    #[doc(hidden)]
    pub fn from_texts<'a>(language: Language, texts: impl IntoIterator<Item = &'a Texts>) -> Self {
        let locale = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals show Unicode isolation marks as stray boxes.
        bundle.set_use_isolating(false);
        let own = texts.into_iter().map(|part| part.source(language));
        for source in own.chain(fetched_under(&format!("messages/{}/", language.code()))) {
            // The conformance suite checks that the sources parse, so errors can be ignored here.
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    #[doc(hidden)]
    pub fn knows(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub fn say(&self, message: &Message) -> String {
        let missing = || format!("{MISSING}{}⟧", message.id);
        let pattern = match message.id.split_once('.') {
            Some((id, attribute)) => (self.bundle.get_message(id))
                .and_then(|found| Some(found.get_attribute(attribute)?.value())),
            None => self.bundle.get_message(&message.id).and_then(|found| found.value()),
        };
        let Some(pattern) = pattern else { return missing() };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(number) => arguments.set(name.as_ref(), *number),
                Argument::Text(text) => arguments.set(name.as_ref(), text.as_str()),
                Argument::Message(inner) => arguments.set(name.as_ref(), self.say(inner)),
            }
        }
        let mut faults = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        if faults.is_empty() { words.into_owned() } else { missing() }
    }
}

impl fmt::Debug for Translator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Translator").field("language", &self.language).finish_non_exhaustive()
    }
}
