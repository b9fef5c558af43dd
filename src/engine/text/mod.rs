//! Messages that are translated only when they are shown.

mod clock;
mod message;
mod translator;

pub use clock::clock_text;
pub use message::{Argument, Message, excerpt, is_control_or_bidi, printable};
pub use translator::{Language, MISSING, Texts, Translator};

/// A [`Message`] with named arguments: `msg!("matches-took", count = 3)`.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::engine::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message translated at once by a `Translator` or a `View`: `say!(view, "matches-left")`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($translator:expr, $($message:tt)*) => {
        $translator.say(&$crate::msg!($($message)*))
    };
}

/// The `en.ftl` and `uk.ftl` beside the calling file, whose ids begin with `$prefix`.
#[doc(hidden)]
#[macro_export]
macro_rules! texts {
    ($prefix:literal) => {
        $crate::engine::text::Texts {
            prefix: $prefix,
            english: $crate::engine::data_file::unless_fetched(include_str!("en.ftl")),
            ukrainian: $crate::engine::data_file::unless_fetched(include_str!("uk.ftl")),
        }
    };
}

/// The engine's own messages.
pub static TEXTS: Texts = texts!("");
