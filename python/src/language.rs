//! The language of messages, which is one for the whole process.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ihroteka::app::Console;
use ihroteka::engine::text::Texts;
use ihroteka::{Language, Message, texts};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

static TEXTS: Texts = texts!("python");
static CONSOLE: LazyLock<RwLock<Arc<Console>>> = LazyLock::new(|| RwLock::new(speaking(None)));

fn speaking(language: Option<Language>) -> Arc<Console> {
    Arc::new(Console::with_texts(language, &[&TEXTS]))
}

pub fn console() -> Arc<Console> {
    CONSOLE.read().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn say(message: &Message) -> String {
    console().say(message)
}

/// Chooses the language of messages and of word games: "en" or "uk". At first it is the locale's.
#[pyfunction]
pub fn set_language(language: &str) -> PyResult<()> {
    let unknown = || PyValueError::new_err(say(&ihroteka::msg!("python-unknown-language")));
    let console = speaking(Some(Language::from_locale(language).ok_or_else(unknown)?));
    *CONSOLE.write().unwrap_or_else(PoisonError::into_inner) = console;
    Ok(())
}
