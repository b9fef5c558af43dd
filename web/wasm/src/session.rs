//! One game on the screen: the controller, and what the page has been shown of it.

use std::sync::Arc;

use ihroteka::Playthrough;
use ihroteka::engine::control::{Controller, Request};
use ihroteka::engine::events::{Burst, Cue};
use ihroteka::engine::game::Lesson;
use ihroteka::engine::picture::Colour;
use ihroteka::engine::scene::Area;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::drawing::{Canvas, Drawing};
use crate::hud::Hud;
use crate::studio::Studio;
use crate::{from_json, to_json};

/// A playthrough that is not on the screen yet.
#[wasm_bindgen]
pub struct Game(pub(crate) Playthrough);

#[wasm_bindgen]
impl Game {
    /// `past` is a list of [`Lesson`]s.
    pub fn dealt(studio: &Studio, game: &str, past: &str, seed: u32) -> Result<Self, String> {
        let (variant, past) = (studio.variant(game, "[]")?, lessons(past));
        studio.worded(Playthrough::dealt_after(&variant, &past, seed.into())).map(Self)
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(studio: &Studio, record: &str) -> Result<Self, String> {
        studio.worded(Playthrough::from_record(record)).map(Self)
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
        self.0.status() == ihroteka::Status::Playing && self.0.moves() > 0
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

/// Damaged lessons only mean that the next deal is not fitted to the learner.
fn lessons(json: &str) -> Vec<Lesson> {
    from_json(json).unwrap_or_default()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sparks {
    /// In the stage's units.
    area: Area,
    colour: String,
    label: String,
}

/// What has changed since the last one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update {
    drawing: Option<Drawing>,
    hud: Option<Hud>,
    cues: Vec<Cue>,
    sparks: Vec<Sparks>,
    remarks: Vec<String>,
    tone: Option<f32>,
    wanted: Option<Request>,
    lively: bool,
    revision: u32,
}

#[wasm_bindgen]
pub struct Session {
    controller: Controller,
    canvas: Canvas,
    hud: String,
    /// A deal and its share code, which takes a whole deal to work out.
    code: (String, String),
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio, game: Game, entropy: u32) -> Self {
        Self {
            controller: Controller::new(game.0, Arc::clone(&studio.translator), entropy.into()),
            canvas: Canvas::default(),
            hud: String::new(),
            code: Default::default(),
        }
    }

    /// Takes up a new language or theme. The next update holds everything.
    pub fn restyle(&mut self, studio: &Studio, reduced_motion: bool, audible: bool) {
        self.controller.set_translator(Arc::clone(&studio.translator));
        self.controller.set_reduced_motion(reduced_motion);
        self.controller.set_audible(audible);
        (self.canvas, self.hud) = Default::default();
    }

    pub fn update(&mut self, studio: &mut Studio) -> String {
        let (frame, events) = (self.controller.frame(), self.controller.take_events());
        let (tone, theme) = (frame.scene.tone, studio.theme);
        let drawing = self.canvas.draw(&frame.scene.stage, &mut studio.painter);
        let hud = Hud::of(frame, studio);
        let same_hud = std::mem::replace(&mut self.hud, to_json(&hud)) == self.hud;
        let sparks = |Burst { area, ink, label }| Sparks {
            area,
            colour: Colour::of(ink, theme).to_string(),
            label,
        };
        to_json(&Update {
            drawing,
            hud: (!same_hud).then_some(hud),
            cues: events.cues,
            sparks: events.bursts.into_iter().map(sparks).collect(),
            remarks: events.remarks.iter().map(|remark| studio.translator.say(remark)).collect(),
            tone,
            wanted: self.controller.wanted(),
            lively: self.controller.is_lively(),
            revision: self.controller.revision(),
        })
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

    /// Takes the worker's `finding`.
    pub fn accept(&mut self, request: &str, finding: &str) -> Result<(), String> {
        self.controller.accept(from_json(request)?, from_json(finding)?);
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

    /// The [`Lesson`]s of this deal.
    pub fn lessons(&self) -> String {
        to_json(&self.playthrough().position().lessons())
    }

    #[wasm_bindgen(js_name = setPastLessons)]
    pub fn set_past_lessons(&mut self, past: &str) {
        self.controller.set_past_lessons(lessons(past));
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

    #[wasm_bindgen(js_name = currentRecord)]
    pub fn current_record(&self) -> String {
        self.playthrough().current_record()
    }

    pub fn code(&mut self) -> String {
        let attempt = self.playthrough().attempt();
        let deal = format!("{} {} {}", attempt.seed(), self.settings(), attempt.deal());
        if deal != self.code.0 {
            self.code = (deal, self.playthrough().share_code());
        }
        self.code.1.clone()
    }

    #[wasm_bindgen(js_name = isRealTime)]
    pub fn is_real_time(&self) -> bool {
        self.playthrough().variant().traits().real_time()
    }

    #[wasm_bindgen(js_name = isPuzzle)]
    pub fn is_puzzle(&self) -> bool {
        self.playthrough().variant().traits().puzzle()
    }
}

impl Session {
    fn playthrough(&self) -> &Playthrough {
        self.controller.playthrough()
    }
}
