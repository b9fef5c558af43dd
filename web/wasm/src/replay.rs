//! A recorded game: replayed, or stopped at a move of its review.

use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::scene::{Medium, Surface};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::game::Game;
use crate::json::{from_json, to_json};
use crate::update::UpdateBuilder;

#[wasm_bindgen]
pub struct ReplaySession {
    replay: Replay,
    updates: UpdateBuilder,
    played: Option<String>,
    better: Option<String>,
}

#[wasm_bindgen]
impl ReplaySession {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self {
            replay: Replay::new(&game.0),
            updates: UpdateBuilder::default(),
            played: None,
            better: None,
        }
    }

    /// As [`Session::set_surface`](crate::session::Session::set_surface).
    #[wasm_bindgen(js_name = setSurface)]
    pub fn set_surface(&mut self, width: u32, height: u32, touch: bool) {
        self.replay.set_surface(Surface { medium: Medium::Vector, width, height, touch });
    }

    /// Makes the next update hold everything.
    pub fn redraw(&mut self) {
        self.updates = UpdateBuilder::default();
    }

    pub fn update(&mut self, engine: &mut Engine) -> String {
        let frame_with = |step: Option<&str>| self.replay.frame(&engine.translator, step);
        let played = self.played.as_deref().map(|step| frame_with(Some(step)).marks.hinted);
        let frame = frame_with(self.better.as_deref());
        let effects = self.replay.take_effects();
        to_json(&self.updates.build(frame, played.unwrap_or_default(), effects, engine))
    }

    /// A [`ReplayPlace`](ihroteka::engine::control::ReplayPlace).
    pub fn place(&self) -> String {
        to_json(&self.replay.place())
    }

    pub fn input(&mut self, input: &str) -> Result<(), String> {
        self.replay.input(from_json(input)?);
        Ok(())
    }

    pub fn tick(&mut self, ticks: u32) {
        self.replay.tick(ticks);
    }

    /// Stops after `made` moves, and marks the move that was played next and a better one.
    #[wasm_bindgen(js_name = showMove)]
    pub fn show_move(&mut self, made: u32, played: Option<String>, better: Option<String>) {
        self.replay.input(ReplayInput::Move(made));
        (self.played, self.better) = (played, better);
    }

    /// Names a move from the current position. Notation is not translated, so this is its
    /// button's label where that says more.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, engine: &Engine, step: &str) -> String {
        self.replay.name_of(&engine.translator, step)
    }
}
