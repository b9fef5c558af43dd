//! The ways to start or open a game.

use ihroteka::{Effort, Playthrough, Status};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::json::to_json;
use crate::long_texts::find_long_text;
use crate::results::Results;

/// A playthrough that is not on the screen yet.
#[wasm_bindgen]
pub struct Game(pub(crate) Playthrough);

#[wasm_bindgen]
impl Game {
    pub fn dealt(engine: &Engine, game: &str, seed: u32) -> Result<Self, String> {
        Self::dealt_after(engine, game, &Results::new(""), seed)
    }

    /// An adaptive game fits its deal to the player's `past` results.
    #[wasm_bindgen(js_name = dealtAfter)]
    pub fn dealt_after(
        engine: &Engine,
        game: &str,
        past: &Results,
        seed: u32,
    ) -> Result<Self, String> {
        let variant = engine.variant(game, "[]")?;
        let past = past.0.quiz_answers(&variant);
        engine.translate_error(Playthrough::dealt_after(&variant, &past, seed.into())).map(Self)
    }

    /// Opens a save or an autosave.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(engine: &Engine, record: &str) -> Result<Self, String> {
        let opened = Playthrough::open_autosave(record, &ihroteka::find, &find_long_text);
        engine.translate_error(opened.map_err(Into::into)).map(Self)
    }

    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(engine: &Engine, code: &str) -> Result<Self, String> {
        engine.translate_error(Playthrough::from_share_code(code)).map(Self)
    }

    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        engine: &Engine,
        game: &str,
        settings: &str,
        position: &str,
        seed: u32,
    ) -> Result<Self, String> {
        let variant = engine.variant(game, settings)?;
        engine
            .translate_error(Playthrough::from_position(&variant, position, seed.into()))
            .map(Self)
    }

    pub fn id(&self) -> String {
        self.0.variant().entry().id().to_owned()
    }

    pub fn code(&self) -> String {
        self.0.share_code()
    }

    pub fn record(&self) -> String {
        self.0.to_record()
    }

    #[wasm_bindgen(js_name = isUnderWay)]
    pub fn is_under_way(&self) -> bool {
        self.0.status() == Status::Playing && self.0.moves() > 0
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.status() != Status::Playing
    }

    #[wasm_bindgen(js_name = isRealTime)]
    pub fn is_real_time(&self) -> bool {
        self.0.variant().capabilities().real_time()
    }

    /// This game as it was after `made` moves, to be played on as an assisted game.
    #[wasm_bindgen(js_name = retryFrom)]
    pub fn retry_from(&self, engine: &Engine, made: usize) -> Result<Self, String> {
        let mut again = Self::from_record(engine, &self.0.current_record())?;
        engine.translate_error(again.0.try_again(made))?;
        Ok(again)
    }

    /// The settings, as a list of keys and values.
    pub fn settings(&self) -> String {
        settings_of(&self.0)
    }

    /// Switches to the deal of `next`. Undo returns to this one.
    #[wasm_bindgen(js_name = continueWith)]
    pub fn continue_with(&mut self, next: Self) {
        self.0.continue_with(next.0);
    }

    /// The state after a line of `play --json`, or at the start. Tests use it to check that a game
    /// plays the same in wasm as natively.
    #[wasm_bindgen(js_name = playLine)]
    pub fn play_line(&mut self, engine: &Engine, line: Option<String>) -> Result<String, String> {
        let effort = Effort::quick();
        engine.translate_error(self.0.reply(&effort))?;
        Ok(to_json(&match line {
            Some(line) => self.0.play_line(&line, &effort, &engine.translator),
            None => self.0.report(),
        }))
    }
}

pub fn settings_of(playthrough: &Playthrough) -> String {
    to_json(&playthrough.variant().settings().iter().collect::<Vec<_>>())
}
