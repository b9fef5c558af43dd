//! The page's handle on the library. It holds the language and the theme.

use std::sync::Arc;

use ihroteka::engine::control::{Command, latin_twin};
use ihroteka::engine::picture::Painter;
use ihroteka::engine::scene::{Area, Look, Scene, Stage, Theme, View};
use ihroteka::engine::text::{Texts, clock_text};
use ihroteka::{Error, Language, Message, Position, Translator, Variant, texts};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{from_json, to_json};

pub static TEXTS: Texts = texts!("web");

#[wasm_bindgen]
pub struct Engine {
    pub(crate) translator: Arc<Translator>,
    pub(crate) theme: Theme,
    pub(crate) painter: Painter,
    /// The screen is an upright phone's, for which some games have a field of their own.
    pub upright: bool,
    definitions_sent: usize,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str, dark: bool) -> Self {
        let language = Language::from_locale(locale).unwrap_or_default();
        let theme = if dark { Theme::Dark } else { Theme::Light };
        Self {
            translator: Arc::new(Translator::with_texts(language, &[&TEXTS])),
            theme,
            painter: Painter::new(theme),
            upright: false,
            definitions_sent: 0,
        }
    }

    /// Takes up the messages that have been fetched since it was made.
    #[wasm_bindgen(js_name = reloadMessages)]
    pub fn reload_messages(&mut self) {
        self.translator = Arc::new(Translator::with_texts(self.translator.language(), &[&TEXTS]));
    }

    /// Translates a message, which may take a `$count` and a `$text`.
    pub fn say(&self, id: String, count: Option<f64>, text: Option<String>) -> String {
        let message = Message::new(id).with("count", count.unwrap_or_default() as i64);
        self.translator.say(&message.with("text", text.unwrap_or_default()))
    }

    /// All gradients and sprites that pictures refer to, or nothing if there is no new one.
    pub fn definitions(&mut self) -> Vec<String> {
        let all = self.painter.definitions();
        if std::mem::replace(&mut self.definitions_sent, all.len()) == all.len() {
            return Vec::new();
        }
        all.map(String::from).collect()
    }
}

impl Engine {
    pub(crate) fn translate_error<T>(&self, result: Result<T, Error>) -> Result<T, String> {
        result.map_err(|error| self.translator.say(&error.message()))
    }

    /// A game with `settings`, a list of keys and values, in place of its defaults.
    pub(crate) fn variant(&self, game: &str, settings: &str) -> Result<Variant, String> {
        let entry = self.translate_error(ihroteka::find(game))?;
        let mut chosen = entry.default_settings(self.translator.language());
        self.translate_error(entry.fit_to_screen(&mut chosen, self.upright))?;
        for (key, value) in from_json::<Vec<(String, String)>>(settings)? {
            self.translate_error(chosen.set(&key, &value))?;
        }
        self.translate_error(entry.configure(chosen))
    }

    /// The game of a player who has chosen no settings.
    pub(crate) fn first_variant(&self, game: &str) -> Result<Variant, String> {
        let entry = self.translate_error(ihroteka::find(game))?;
        let mut settings = entry.screen_settings(self.translator.language());
        let fitted = entry.fit_to_screen(&mut settings, self.upright);
        self.translate_error(fitted.and_then(|()| entry.configure(settings)))
    }

    /// A position as it would be printed, without the marks of play.
    pub(crate) fn printed_scene(&self, position: &Position) -> Scene {
        position.scene(&View { on_paper: true, ..View::still(&self.translator) })
    }

    /// An `<svg>` element of a stage.
    pub(crate) fn stage_svg(&mut self, stage: &Stage) -> String {
        let picture = self.painter.stage(stage);
        picture.placed(Area::new(0.0, 0.0, picture.view.width, picture.view.height))
    }

    /// An `<svg>` element of a look.
    pub(crate) fn look_svg(&mut self, look: &Look) -> String {
        let picture = self.painter.look(look);
        picture.placed(picture.view)
    }
}

/// The command whose hotkey is this letter, or the same key on the Ukrainian layout.
#[wasm_bindgen(js_name = commandOf)]
pub fn command_of(letter: char) -> String {
    to_json(&Command::ALL.into_iter().find(|command| command.letter() == latin_twin(letter)))
}

/// Every command with its letter and the number of its function key.
#[wasm_bindgen]
pub fn hotkeys() -> String {
    to_json(&Command::ALL.map(|command| (command, command.letter(), command.function_key())))
}

#[wasm_bindgen(js_name = clockText)]
pub fn clock(seconds: u32) -> String {
    clock_text(seconds.into())
}

/// Gives the library a file of messages or data.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(name: String, text: String) {
    ihroteka::engine::data_file::add_fetched(name, text);
}
