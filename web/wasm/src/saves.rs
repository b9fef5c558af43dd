//! The saved games, in the storage that the page provides.

use std::collections::BTreeMap;
use std::sync::Arc;

use ihroteka::engine::play::Origin;
use ihroteka::engine::scene::View;
use ihroteka::engine::settings::Kind;
use ihroteka::saves::{Backup, Progress, RecordStore, SaveName, Saves, prepare_link};
use ihroteka::{Error, ErrorKind, Language, Playthrough, Status, Translator, Variant, say};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::game::{Game, settings_of};
use crate::json::{from_json, to_json};
use crate::long_texts::find_long_text;
use crate::results::{Results, new_results};
use crate::session::Session;

#[wasm_bindgen]
extern "C" {
    /// `records` in `web/src/store/records.ts`. A list of names has one to a line.
    pub type PageRecords;
    #[wasm_bindgen(method)]
    fn names(this: &PageRecords) -> String;
    #[wasm_bindgen(method)]
    fn read(this: &PageRecords, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = hasText)]
    fn has_text(this: &PageRecords, game: &str, name: &str) -> bool;
    #[wasm_bindgen(method, js_name = addText)]
    fn add_text(this: &PageRecords, game: &str, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn write(this: &PageRecords, name: &str, record: &str, replaced: &str);
    #[wasm_bindgen(method)]
    fn remove(this: &PageRecords, name: &str);
    #[wasm_bindgen(method, js_name = setAside)]
    fn set_aside(this: &PageRecords, name: &str, cause: &str, is_damaged: bool);
    #[wasm_bindgen(method, js_name = settingsLanguage)]
    fn settings_language(this: &PageRecords, game: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setSettingsLanguage)]
    fn set_settings_language(this: &PageRecords, game: &str, language: &str);
}

struct Store {
    page: PageRecords,
    translator: Arc<Translator>,
}

impl RecordStore for Store {
    fn names(&self) -> Vec<String> {
        self.page.names().lines().map(String::from).collect()
    }

    fn read(&self, name: &str) -> Option<String> {
        self.page.read(name)
    }

    fn write(&mut self, name: &str, game: &Playthrough, replaced: &[String]) {
        let id = game.variant().entry().id();
        for (text_name, text) in game.long_texts() {
            if !self.page.has_text(id, &text_name) {
                self.page.add_text(id, &text_name, text);
            }
        }
        self.page.write(name, &game.to_autosave(), &replaced.join("\n"));
    }

    fn remove(&mut self, name: &str) {
        self.page.remove(name);
    }

    fn long_text(&self, _game: &str, name: &str) -> Option<String> {
        find_long_text(name)
    }

    fn report_unusable(&mut self, name: &str, error: &Error) {
        let is_damaged = error.kind() != ErrorKind::NewerVersion;
        self.page.set_aside(name, &self.translator.say(&error.message()), is_damaged);
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveInfo {
    game: &'static str,
    subtitle: String,
    progress: String,
    svg: String,
}

/// What the page has yet to store of a backup.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Restored {
    /// The lines of the new results.
    results: String,
    preferences: BTreeMap<String, String>,
    summary: String,
}

/// A `now` is Unix time in milliseconds.
#[wasm_bindgen]
pub struct SavedGames(Saves<Store>);

#[wasm_bindgen]
impl SavedGames {
    #[wasm_bindgen(constructor)]
    pub fn new(page: PageRecords, engine: &Engine, entropy: u32) -> Self {
        Self(Saves::new(Store { page, translator: Arc::clone(&engine.translator) }, entropy.into()))
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, engine: &Engine) {
        self.0.storage.translator = Arc::clone(&engine.translator);
    }

    pub fn migrate(&mut self, old_name: &str, now: f64) -> bool {
        self.0.migrate(old_name, now as u64)
    }

    /// The names of the ended games or of the unfinished ones, the latest first.
    pub fn listed(&self, ended: bool) -> Vec<String> {
        let names = self.0.listed().into_iter();
        let wanted = names.filter(|name| (name.progress == Progress::Ended) == ended);
        wanted.map(|name| name.to_string()).collect()
    }

    /// A save's [`SaveInfo`].
    pub fn describe(&mut self, engine: &mut Engine, name: &str, now: f64) -> Option<String> {
        let saved = self.0.describe(SaveName::parse(name)?)?;
        let stage = saved.stage(&View::still(&engine.translator));
        Some(to_json(&SaveInfo {
            game: saved.name.entry.id(),
            subtitle: saved.subtitle(&engine.translator),
            progress: saved.progress(now as u64, &engine.translator),
            svg: engine.stage_svg(&stage),
        }))
    }

    pub fn open(&mut self, name: &str) -> Option<Game> {
        self.0.open(SaveName::parse(name)?).map(Game)
    }

    /// The game with this [`Session::attempt`].
    #[wasm_bindgen(js_name = openAttempt)]
    pub fn open_attempt(&mut self, attempt: &str) -> Option<Game> {
        self.0.open_attempt(u64::from_str_radix(attempt, 16).ok()?).map(Game)
    }

    /// The game's latest save, or its latest `ordinary` one.
    pub fn latest(&mut self, game: &str, ordinary: bool) -> Option<Game> {
        self.0.latest(ihroteka::find(game).ok()?, ordinary.then_some(Origin::Dealt)).map(Game)
    }

    /// The save of a link's deal, or else the link's game itself.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, game: Game) -> Game {
        Game(self.0.resume_or(prepare_link(game.0)))
    }

    /// The unfinished save of a lesson, or else the lesson's start itself.
    #[wasm_bindgen(js_name = openLesson)]
    pub fn open_lesson(&mut self, game: Game) -> Game {
        Game(self.0.resume_lesson(game.0))
    }

    /// The ordinary game if it is unfinished, or else a new deal with its settings. An adaptive
    /// game fits that to the player's `past` results.
    #[wasm_bindgen(js_name = openOrdinary)]
    pub fn open_ordinary(
        &mut self,
        engine: &Engine,
        game: &str,
        past: &Results,
        seed: u32,
    ) -> Result<Game, String> {
        if let Some(saved) = self.latest(game, true).filter(|it| it.0.status() == Status::Playing) {
            return Ok(saved);
        }
        let from = self.settings_language(engine, game);
        let usual = self.usual_variant(engine, game)?;
        let usual = usual.following_language(from, engine.translator.language());
        self.note_settings_language(&usual, engine.translator.language());
        let (entry, mut settings) = (usual.entry(), usual.settings().clone());
        engine.translate_error(entry.fit_to_screen(&mut settings, engine.upright))?;
        let variant = engine.translate_error(entry.configure(settings))?;
        let dealt = Playthrough::dealt_after(&variant, &past.0.quiz_answers(&variant), seed.into());
        engine.translate_error(dealt).map(Game)
    }

    /// The ordinary game's settings, as a list of keys and values.
    #[wasm_bindgen(js_name = usualSettings)]
    pub fn usual_settings(&mut self, engine: &Engine, game: &str) -> Result<String, String> {
        self.usual_variant(engine, game).map(|variant| settings_of(&variant))
    }

    /// Puts a game on the screen.
    pub fn start(&mut self, engine: &Engine, game: Game, entropy: u32) -> Result<Session, String> {
        let usual = self.usual_variant(engine, &game.id())?;
        let language = self.settings_language(engine, &game.id());
        let mut session = Session::new(engine, game, entropy);
        session.controller.set_settings_language(language);
        session.controller.set_usual_variant(usual);
        Ok(session)
    }

    /// `chosen` makes it the latest save even if nothing has changed.
    pub fn save(&mut self, session: &mut Session, now: f64, chosen: bool) {
        let (game, language) =
            (session.controller.playthrough(), session.controller.settings_language());
        if game.attempt().origin() == Origin::Dealt {
            self.note_settings_language(game.variant(), language);
        }
        if chosen {
            self.0.save_as_latest(&mut session.controller, now as u64);
        } else {
            self.0.save(&mut session.controller, now as u64);
        }
    }

    /// Takes up another tab's moves, and says whether there were any.
    pub fn follow(&mut self, session: &mut Session) -> bool {
        self.0.follow(&mut session.controller)
    }

    /// Notes that a saved game is being replayed, which may count as help.
    #[wasm_bindgen(js_name = markReplayed)]
    pub fn mark_replayed(&mut self, game: &mut Game, now: f64) {
        game.0.mark_replayed();
        self.0.save_game(&game.0, now as u64, false);
    }

    pub fn remove(&mut self, name: &str) {
        SaveName::parse(name).inspect(|name| self.0.remove(*name));
    }

    /// `preferences` is an object of strings.
    #[wasm_bindgen(js_name = backUp)]
    pub fn back_up(&mut self, results: &str, preferences: &str) -> Result<String, String> {
        Ok(self.0.back_up(results, from_json(preferences)?))
    }

    /// Adds a backup's games, and gives the rest as [`Restored`].
    pub fn restore(
        &mut self,
        engine: &Engine,
        text: &str,
        results: &str,
    ) -> Result<String, String> {
        let backup = engine.translate_error(Backup::read(text))?;
        let results = new_results(engine, results, &backup.results)?;
        let (games, count) = (self.0.restore(&backup), results.lines().count());
        let summary = say!(engine.translator, "backup-restored", games = games, results = count);
        Ok(to_json(&Restored { results, preferences: backup.preferences, summary }))
    }
}

impl SavedGames {
    /// The site's language when the game's settings were last chosen.
    fn settings_language(&self, engine: &Engine, game: &str) -> Language {
        let stored = self.0.storage.page.settings_language(game);
        stored.and_then(|code| Language::from_locale(&code)).unwrap_or(engine.translator.language())
    }

    fn note_settings_language(&self, variant: &Variant, language: Language) {
        if variant.entry().settings().iter().any(|setting| setting.kind == Kind::Language) {
            self.0.storage.page.set_settings_language(variant.entry().id(), language.code());
        }
    }

    fn usual_variant(&mut self, engine: &Engine, game: &str) -> Result<Variant, String> {
        let saved = ihroteka::find(game).ok().and_then(|entry| self.0.usual_variant(entry));
        let playable = saved.filter(|variant| variant.settings().check_playable().is_ok());
        playable.map_or_else(|| engine.first_variant(game), Ok)
    }
}

#[wasm_bindgen(js_name = isBackup)]
pub fn is_backup(text: &str) -> bool {
    Backup::is_backup(text)
}
