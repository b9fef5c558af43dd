//! A game looked back on: replayed, or stopped at a move of its review.

use ihroteka::engine::control::{Replay, ReplayInput};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::screen::Screen;
use crate::session::Game;
use crate::studio::Studio;
use crate::{from_json, to_json};

#[wasm_bindgen]
pub struct Viewer {
    replay: Replay,
    screen: Screen,
    played: Option<String>,
    better: Option<String>,
}

#[wasm_bindgen]
impl Viewer {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self { replay: Replay::new(&game.0), screen: Screen::default(), played: None, better: None }
    }

    /// The next update holds everything.
    pub fn restyle(&mut self) {
        self.screen = Screen::default();
    }

    pub fn update(&mut self, studio: &mut Studio) -> String {
        let frame_with = |step: Option<&str>| self.replay.frame(&studio.translator, step);
        let played = self.played.as_deref().map(|step| frame_with(Some(step)).marks.hinted);
        let frame = frame_with(self.better.as_deref());
        let effects = self.replay.take_effects();
        to_json(&self.screen.update(frame, played.unwrap_or_default(), effects, studio))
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
    pub fn examine(&mut self, made: u32, played: Option<String>, better: Option<String>) {
        self.replay.input(ReplayInput::Move(made));
        (self.played, self.better) = (played, better);
    }

    /// A move from the position on show, by its button's name where that says more than its
    /// notation, which is not translated.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, studio: &Studio, step: &str) -> String {
        self.replay.name_of(&studio.translator, step)
    }
}
