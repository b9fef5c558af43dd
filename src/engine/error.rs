//! Why something was refused, and where in the input.

use std::fmt;

use super::text::Message;
use crate::msg;

/// A refusal with its cause. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: Message,
    line: Option<u64>,
    column: Option<u64>,
    suggestions: Vec<Suggestion>,
}

/// What was refused, for a program that acts on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// No game has this id or number.
    UnknownGame,
    /// A setting is unknown, or its value is not allowed.
    Setting,
    /// A position, an answer or a move cannot be read.
    Input,
    /// The rules do not allow this move here.
    IllegalMove,
    /// The game has ended.
    GameOver,
    /// It is the other side's turn.
    NotYourTurn,
    /// There is nothing to undo or redo.
    NoHistory,
    /// The game is too large or too long to play.
    Limit,
    /// A record or share code is damaged.
    Damaged,
    /// A record or share code was written by a later release.
    NewerVersion,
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
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    #[doc(hidden)]
    pub fn new(kind: ErrorKind, cause: Message) -> Self {
        Self { kind, cause, line: None, column: None, suggestions: Vec::new() }
    }

    pub(crate) fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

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
        Self::new(ErrorKind::Input, cause)
    }
}

/// The name most like `wrong`, if any is close enough to be a typing mistake.
pub fn closest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = super::text::excerpt(wrong);
    names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&wrong, name), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
