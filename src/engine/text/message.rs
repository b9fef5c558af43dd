use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Something to tell a person, in no language yet. A [`Translator`](super::Translator) words it,
/// and `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    Number(i64),
    Text(String),
    Message(Message),
}

#[doc(hidden)]
impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// One of its Fluent attributes, with the same arguments.
    pub fn attribute(&self, name: &str) -> Self {
        Self { id: format!("{}.{name}", self.id).into(), arguments: self.arguments.clone() }
    }

    pub fn id(&self) -> &str {
        &self.id
    }
}

/// A control character, or one that changes the direction of writing.
pub fn is_control_or_bidi(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with such characters escaped, so that it stays text on a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_control_or_bidi(letter) {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut letters = text.chars();
    let mut start: String = letters.by_ref().take(MAX_CHARS).collect();
    if letters.next().is_some() {
        start.push('…');
    }
    start
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(printable(text))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<char> for Argument {
    fn from(letter: char) -> Self {
        letter.to_string().into()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! number_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                // Fluent keeps numbers as doubles, which would round a larger one.
                match i64::try_from(number) {
                    Ok(small) if small.unsigned_abs() < 1 << 53 => Self::Number(small),
                    _ => Self::Text(number.to_string()),
                }
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);
