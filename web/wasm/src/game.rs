//! The ways to start or open a game.

use ihroteka::engine::course::Progress;
use ihroteka::engine::play::Origin;
use ihroteka::saves::prepare_file;
use ihroteka::{Effort, Playthrough, Status, Variant};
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
        engine
            .translate_error(Playthrough::new(&engine.variant(game, "[]")?, seed.into()))
            .map(Self)
    }

    /// Opens a downloaded save.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(engine: &Engine, record: &str) -> Result<Self, String> {
        let opened = Playthrough::open_autosave(record, &ihroteka::find, &find_long_text);
        engine.translate_error(opened.map_err(Into::into)).map(prepare_file).map(Self)
    }

    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(engine: &Engine, code: &str) -> Result<Self, String> {
        engine.translate_error(Playthrough::from_share_code(code)).map(Self)
    }

    /// The start of a level, or of a mistake among `results`.
    pub fn lesson(
        engine: &Engine,
        results: &Results,
        game: &str,
        id: &str,
    ) -> Result<Self, String> {
        let lesson =
            ihroteka::find(game).and_then(|entry| Progress::of(entry, &results.0).find(id));
        engine
            .translate_error(lesson.and_then(|it| it.start(engine.translator.language())))
            .map(Self)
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
            .map(|game| Self(game.with_origin(Origin::Own)))
    }

    pub fn id(&self) -> String {
        self.0.variant().entry().id().to_owned()
    }

    pub fn code(&self) -> String {
        self.0.share_code()
    }

    pub fn address(&self) -> String {
        address_of(&self.0)
    }

    pub fn record(&self) -> String {
        self.0.to_record()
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
        let mut again = Self(self.0.duplicate());
        engine.translate_error(again.0.try_again(made))?;
        Ok(again)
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

pub fn settings_of(variant: &Variant) -> String {
    to_json(&variant.settings().iter().collect::<Vec<_>>())
}

/// The fragment of the address that opens it.
pub fn address_of(game: &Playthrough) -> String {
    match game.task() {
        Some(task) => format!("learn/{}/{}", game.variant().entry().id(), task.id),
        None => game.share_code(),
    }
}
