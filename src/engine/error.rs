//! Why something was refused, and where in the input.

use super::text::Message;
use crate::msg;

/// A refusal with its cause. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Message,
    line: Option<u64>,
    column: Option<u64>,
}

impl Error {
    #[doc(hidden)]
    pub fn at(cause: Message, line: u64, column: Option<u64>) -> Self {
        Self { cause, line: Some(line), column }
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

    /// The place, if there is one, and the cause.
    pub fn message(&self) -> Message {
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
        Self { cause, line: None, column: None }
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
