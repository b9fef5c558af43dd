//! The language of messages, which is one for the whole process.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use ihroteka::app::Console;
use ihroteka::engine::text::Texts;
use ihroteka::{Language, Message, texts};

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

pub fn choose(language: Language) {
    *CONSOLE.write().unwrap_or_else(PoisonError::into_inner) = speaking(Some(language));
}
