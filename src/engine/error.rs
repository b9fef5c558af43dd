//! Why something was refused, and where in the input.

use std::fmt;

use super::text::Message;
use crate::msg;

/// A refusal with its cause. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Message,
    line: Option<u64>,
    column: Option<u64>,
    suggestions: Vec<Suggestion>,
}

/// An option that would read the input in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Format(&'static str),
    Setting { key: &'static str, value: &'static str },
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(name) => write!(f, "--format {name}"),
            Self::Setting { key, value } => write!(f, "--set {key}={value}"),
        }
    }
}

impl Error {
    #[doc(hidden)]
    pub fn at(cause: Message, line: u64, column: Option<u64>) -> Self {
        Self { line: Some(line), column, ..cause.into() }
    }

    #[doc(hidden)]
    pub fn suggesting(self, suggestions: Vec<Suggestion>) -> Self {
        Self { suggestions, ..self }
    }

    #[doc(hidden)]
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The cause alone.
    pub fn cause(&self) -> &Message {
        &self.cause
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> Option<u64> {
        self.column
    }

    /// The place, if there is one, the cause, and any option that would read the input otherwise.
    pub fn message(&self) -> Message {
        let options = self.suggestions.iter().map(|it| msg!("verbatim", text = it.to_string()));
        match options.reduce(|first, second| msg!("either", first = first, second = second)) {
            Some(options) => msg!("error-with-options", cause = self.located(), options = options),
            None => self.located(),
        }
    }

    /// The place and the cause, for a front end that offers the suggestions in its own way.
    #[doc(hidden)]
    pub fn located(&self) -> Message {
        let cause = self.cause.clone();
        match (self.line, self.column) {
            (Some(line), Some(column)) => {
                msg!("error-at-column", line = line, column = column, cause = cause)
            }
            (Some(line), None) => msg!("error-at-line", line = line, cause = cause),
            (None, _) => cause,
        }
    }
}

impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self { cause, line: None, column: None, suggestions: Vec::new() }
    }
}

/// The name most like `wrong`, if any is close enough to be a slip of the fingers.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = super::text::excerpt(wrong);
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&wrong, name), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
