//! The settings that a game offers, and a checked choice of them.

mod setting;
mod values;

pub use setting::{Kind, MAX_OWN_VALUE, MAX_TEXT, Setting, SettingValue};
pub use values::{MAX_INLINE_TEXT, Settings, TextFinder};
