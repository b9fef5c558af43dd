//! One game on the screen: the controller, and what the page has been shown of it.

use std::sync::Arc;

use ihroteka::engine::coach::{Daily, GameResult};
use ihroteka::engine::control::Controller;
use ihroteka::engine::game::TICKS_PER_SECOND;
use ihroteka::{Playthrough, Settings, Status};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::results::Results;
use crate::screen::Screen;
use crate::studio::Studio;
use crate::texts::find_long_text;
use crate::{from_json, to_json};

/// No game takes longer to play out its last move.
const MAX_FINALE: u32 = 10 * TICKS_PER_SECOND;

/// A playthrough that is not on the screen yet.
#[wasm_bindgen]
pub struct Game(pub(crate) Playthrough);

#[wasm_bindgen]
impl Game {
    pub fn dealt(studio: &Studio, game: &str, seed: u32) -> Result<Self, String> {
        Self::dealt_after(studio, game, &Results::new(""), seed)
    }

    /// A game that teaches fits its deal to the learner's `past`.
    #[wasm_bindgen(js_name = dealtAfter)]
    pub fn dealt_after(
        studio: &Studio,
        game: &str,
        past: &Results,
        seed: u32,
    ) -> Result<Self, String> {
        let variant = studio.variant(game, "[]")?;
        let past = past.0.quiz_answers(&variant);
        studio.worded(Playthrough::dealt_after(&variant, &past, seed.into())).map(Self)
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(studio: &Studio, record: &str) -> Result<Self, String> {
        let opened = Playthrough::open_autosave(record, &ihroteka::find, &find_long_text);
        studio.worded(opened.map_err(Into::into)).map(Self)
    }

    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(studio: &Studio, code: &str) -> Result<Self, String> {
        studio.worded(Playthrough::from_share_code(code)).map(Self)
    }

    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        studio: &Studio,
        game: &str,
        settings: &str,
        position: &str,
        seed: u32,
    ) -> Result<Self, String> {
        let variant = studio.variant(game, settings)?;
        studio.worded(Playthrough::from_position(&variant, position, seed.into())).map(Self)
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

    /// This game as it was after `made` moves, to be played on with help.
    #[wasm_bindgen(js_name = triedAgain)]
    pub fn tried_again(&self, studio: &Studio, made: usize) -> Result<Self, String> {
        let mut again = Self::from_record(studio, &self.0.current_record())?;
        studio.worded(again.0.try_again(made))?;
        Ok(again)
    }

    /// A list of keys and values.
    pub fn settings(&self) -> String {
        settings_of(&self.0)
    }

    /// Goes on with `next`, keeping this deal behind undo.
    #[wasm_bindgen(js_name = continueWith)]
    pub fn continue_with(&mut self, next: Self) {
        self.0.continue_with(next.0);
    }
}

fn settings_of(playthrough: &Playthrough) -> String {
    to_json(&playthrough.variant().settings().iter().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub struct Session {
    pub(crate) controller: Controller,
    screen: Screen,
    /// A deal, its settings and its share code, which takes a whole deal to work out.
    code: Option<(String, Settings, String)>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio, game: Game, entropy: u32) -> Self {
        Self {
            controller: Controller::new(game.0, Arc::clone(&studio.translator), entropy.into()),
            screen: Screen::default(),
            code: None,
        }
    }

    /// Takes up a new language or theme. The next update holds everything.
    pub fn restyle(&mut self, studio: &Studio, reduced_motion: bool, audible: bool, narrow: bool) {
        self.controller.set_surface(ihroteka::engine::scene::Surface {
            width: if narrow { 390 } else { 1280 },
            ..Default::default()
        }); // TRANSITIONAL
        self.controller.set_translator(Arc::clone(&studio.translator));
        self.controller.set_reduced_motion(reduced_motion);
        self.controller.set_audible(audible);
        self.screen = Screen::default();
    }

    pub fn update(&mut self, studio: &mut Studio) -> String {
        let (frame, effects) = (self.controller.frame(), self.controller.take_effects());
        let mut update = self.screen.update(frame, Vec::new(), effects, studio);
        update.wanted = self.controller.wanted();
        update.lively = self.controller.is_animating();
        update.revision = self.controller.revision();
        to_json(&update)
    }

    pub fn input(&mut self, input: &str) -> Result<bool, String> {
        Ok(self.controller.input(from_json(input)?))
    }

    pub fn tick(&mut self, ticks: u32) {
        self.controller.tick(ticks);
    }

    pub fn claims(&self, letter: char) -> bool {
        self.controller.claims(letter)
    }

    pub fn pause(&mut self) {
        self.controller.pause();
    }

    pub fn resume(&mut self) {
        self.controller.resume();
    }

    /// Takes the worker's `result`.
    pub fn accept(&mut self, request: &str, result: &str) -> Result<(), String> {
        self.controller.accept(from_json(request)?, from_json(result)?);
        Ok(())
    }

    /// Deals anew with a list of keys and values.
    pub fn deal(&mut self, studio: &Studio, settings: &str) -> Result<(), String> {
        let variant = studio.variant(self.playthrough().variant().entry().id(), settings)?;
        studio.worded(self.controller.deal(&variant))
    }

    /// Shows `game` instead.
    pub fn adopt(&mut self, game: Game) {
        let replaced = self.controller.revise(|playthrough| {
            *playthrough = game.0;
            Ok(())
        });
        debug_assert!(replaced.is_ok());
    }

    #[wasm_bindgen(js_name = setResults)]
    pub fn set_results(&mut self, results: Results) {
        self.controller.set_results(results.0);
    }

    /// The lines of the results that are yet to be stored. `now` is the Unix time in seconds.
    #[wasm_bindgen(js_name = takeResults)]
    pub fn take_results(&mut self, now: f64) -> String {
        self.controller.take_results(now as u64).iter().map(GameResult::line).collect()
    }

    /// Plays out the last move of a game that is over, so that leaving early loses no result.
    pub fn conclude(&mut self) {
        if self.playthrough().status() != Status::Playing {
            (0..MAX_FINALE).for_each(|_| self.controller.tick(1));
        }
    }

    /// The result to share, if this is a daily puzzle.
    #[wasm_bindgen(js_name = dailyLine)]
    pub fn daily_line(&self, studio: &Studio) -> Option<String> {
        let (game, par) = (self.playthrough(), self.controller.frame().par);
        Some(Daily::of(game)?.share_line(game, par, &studio.translator))
    }

    pub fn settings(&self) -> String {
        settings_of(self.playthrough())
    }

    /// The position as the player may see it.
    pub fn position(&self) -> String {
        self.playthrough().position().seen_by(self.playthrough().attempt().seat())
    }

    pub fn record(&self) -> String {
        self.playthrough().to_record()
    }

    /// The record without its long texts.
    pub fn autosave(&self) -> String {
        self.playthrough().to_autosave()
    }

    #[wasm_bindgen(js_name = longTextNames)]
    pub fn long_text_names(&self) -> Vec<String> {
        self.playthrough().long_texts().into_iter().map(|(name, _)| name).collect()
    }

    #[wasm_bindgen(js_name = longText)]
    pub fn long_text(&self, name: &str) -> String {
        let texts = self.playthrough().long_texts();
        texts.iter().find(|(known, _)| known == name).map_or("", |(_, text)| text).to_owned()
    }

    #[wasm_bindgen(js_name = currentRecord)]
    pub fn current_record(&self) -> String {
        self.playthrough().current_record()
    }

    pub fn code(&mut self) -> String {
        let game = self.controller.playthrough();
        let deal = format!("{} {}", game.attempt().seed(), game.attempt().deal());
        let settings = game.variant().settings();
        self.code.take_if(|known| known.0 != deal || known.1 != *settings);
        self.code.get_or_insert_with(|| (deal, settings.clone(), game.share_code())).2.clone()
    }

    #[wasm_bindgen(js_name = isRealTime)]
    pub fn is_real_time(&self) -> bool {
        self.playthrough().variant().capabilities().real_time()
    }

    #[wasm_bindgen(js_name = hasSolver)]
    pub fn has_solver(&self) -> bool {
        self.playthrough().variant().capabilities().solvable
    }

    #[wasm_bindgen(js_name = isPuzzle)]
    pub fn is_puzzle(&self) -> bool {
        self.playthrough().variant().capabilities().puzzle()
    }
}

impl Session {
    fn playthrough(&self) -> &Playthrough {
        self.controller.playthrough()
    }
}
