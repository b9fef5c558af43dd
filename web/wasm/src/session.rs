//! A game in play: the controller, as the page drives it.

use std::sync::Arc;

use ihroteka::Playthrough;
use ihroteka::engine::coach::{Daily, GameResult};
use ihroteka::engine::control::Controller;
use ihroteka::engine::play::Origin;
use ihroteka::engine::scene::{Medium, Surface};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::game::{Game, address_of, settings_of};
use crate::json::{from_json, to_json};
use crate::results::Results;
use crate::update::UpdateBuilder;

#[wasm_bindgen]
pub struct Session {
    pub(crate) controller: Controller,
    updates: UpdateBuilder,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &Engine, game: Game, entropy: u32) -> Self {
        Self {
            controller: Controller::new(game.0, Arc::clone(&engine.translator), entropy.into()),
            updates: UpdateBuilder::default(),
        }
    }

    /// Says what scenes are laid out for: the stage's room in CSS pixels, and if it is touched.
    #[wasm_bindgen(js_name = setSurface)]
    pub fn set_surface(&mut self, width: u32, height: u32, touch: bool) {
        self.controller.set_surface(Surface { medium: Medium::Vector, width, height, touch });
    }

    /// Applies a new language or theme. The next update holds everything.
    pub fn configure(&mut self, engine: &Engine, reduced_motion: bool, audible: bool) {
        self.controller.set_translator(Arc::clone(&engine.translator));
        self.controller.set_reduced_motion(reduced_motion);
        self.controller.set_audible(audible);
        self.updates = UpdateBuilder::default();
    }

    pub fn update(&mut self, engine: &mut Engine) -> String {
        let (frame, effects) = (self.controller.frame(), self.controller.take_effects());
        let mut update = self.updates.build(frame, Vec::new(), effects, engine);
        update.request = self.controller.wanted();
        update.animating = self.controller.is_animating();
        update.revision = self.controller.revision();
        to_json(&update)
    }

    pub fn input(&mut self, input: &str) -> Result<bool, String> {
        Ok(self.controller.input(from_json(input)?))
    }

    #[wasm_bindgen(js_name = watchSolution)]
    pub fn watch_solution(&mut self, moves: Vec<String>, is_shortest: bool) {
        self.controller.watch_solution(moves, is_shortest);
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

    /// Deals a new game with `settings`, a list of keys and values.
    pub fn deal(&mut self, engine: &Engine, settings: &str) -> Result<(), String> {
        let variant = engine.variant(self.playthrough().variant().entry().id(), settings)?;
        engine.translate_error(self.controller.deal(&variant))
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

    /// The result to share, if this is a daily puzzle.
    #[wasm_bindgen(js_name = dailyLine)]
    pub fn daily_line(&self, engine: &Engine) -> Option<String> {
        let (game, par) = (self.playthrough(), self.controller.frame().par);
        Some(Daily::of(game)?.share_line(game, par, &engine.translator))
    }

    pub fn settings(&self) -> String {
        settings_of(self.playthrough().variant())
    }

    /// The position as the player may see it.
    pub fn position(&self) -> String {
        self.playthrough().position().seen_by(self.playthrough().attempt().seat())
    }

    pub fn record(&self) -> String {
        self.playthrough().to_record()
    }

    /// Tells this attempt from every other, even of the same deal.
    pub fn attempt(&self) -> String {
        format!("{:016x}", self.playthrough().attempt().id())
    }

    #[wasm_bindgen(js_name = isOrdinary)]
    pub fn is_ordinary(&self) -> bool {
        self.playthrough().attempt().origin() == Origin::Dealt
    }

    #[wasm_bindgen(js_name = currentRecord)]
    pub fn current_record(&self) -> String {
        self.playthrough().current_record()
    }

    pub fn code(&self) -> String {
        self.playthrough().share_code()
    }

    #[wasm_bindgen(js_name = isRealTime)]
    pub fn is_real_time(&self) -> bool {
        self.playthrough().variant().capabilities().real_time()
    }

    pub fn address(&self) -> String {
        address_of(self.playthrough())
    }

    #[wasm_bindgen(js_name = isReviewable)]
    pub fn is_reviewable(&self) -> bool {
        self.playthrough().is_reviewable()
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
