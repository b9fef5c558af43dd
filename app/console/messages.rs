//! Translates messages, and prints errors and notes on standard error.

use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};
use ihroteka::engine::text::Texts;
use ihroteka::{Language, Message, Translator, msg, texts};

use super::classroom;
use super::output::BOLD;

pub static TEXTS: Texts = texts!("cli");

const ERROR_STYLE: Style = AnsiColor::Red.on_default().bold();

pub struct Console {
    pub translator: Translator,
    /// The language given by `--lang`.
    pub chosen: Option<Language>,
}

pub fn system_language() -> Option<Language> {
    // On macOS sys-locale reads only the system's settings, but a terminal's user expects these.
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let of_terminal = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = of_terminal.filter(|_| cfg!(target_os = "macos")).or_else(sys_locale::get_locale);
    Language::from_locale(&locale?)
}

impl Console {
    pub fn new(chosen: Option<Language>) -> Self {
        Self::with_texts(chosen, &[])
    }

    /// Also knows these messages.
    pub fn with_texts(chosen: Option<Language>, more: &[&'static Texts]) -> Self {
        let language = chosen.or_else(system_language).unwrap_or_default();
        let texts = [&[&TEXTS, &classroom::TEXTS], more].concat();
        Self { translator: Translator::with_texts(language, &texts), chosen }
    }

    pub fn language(&self) -> Language {
        self.translator.language()
    }

    pub fn say(&self, message: &Message) -> String {
        self.translator.say(message)
    }

    pub fn print_error(&self, cause: &Message) {
        self.print_labelled(ERROR_STYLE, "cli-error", cause);
    }

    pub fn note(&self, note: &Message) {
        self.print_labelled(BOLD, "cli-note", note);
    }

    fn print_labelled(&self, style: Style, kind: &'static str, message: &Message) {
        let line = format!("{style}{}{style:#} {}\n", self.say(&msg!(kind)), self.say(message));
        // If standard error is closed, there is nowhere to report that.
        let _ = anstream::stderr().write_all(line.as_bytes());
    }
}
