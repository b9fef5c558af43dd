//! Frames as the page receives them: only what has changed since the last.

use ihroteka::engine::control::{Frame, Request, Target};
use ihroteka::engine::effects::{Burst, Cue, Effects};
use ihroteka::engine::picture::Colour;
use ihroteka::engine::scene::Area;
use serde::Serialize;

use crate::drawing::{Canvas, Drawing};
use crate::hud::Hud;
use crate::studio::Studio;
use crate::to_json;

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
    pub wanted: Option<Request>,
    pub lively: bool,
    pub revision: u32,
}

/// Remembers what the page has been shown.
#[derive(Default)]
pub struct Screen {
    canvas: Canvas,
    hud: String,
}

impl Screen {
    /// `played` are the controls of a move under review.
    pub fn update(
        &mut self,
        frame: Frame,
        played: Vec<Target>,
        effects: Effects,
        studio: &mut Studio,
    ) -> Update {
        let (tone, theme) = (frame.scene.tone, studio.theme);
        let drawing = self.canvas.draw(&frame.scene.stage, &mut studio.painter);
        let hud = Hud::of(frame, played, studio);
        let same_hud = std::mem::replace(&mut self.hud, to_json(&hud)) == self.hud;
        let sparks = |Burst { area, ink, label }| Sparks {
            area,
            colour: Colour::of(ink, theme).to_string(),
            label,
        };
        Update {
            drawing,
            hud: (!same_hud).then_some(hud),
            cues: effects.cues,
            sparks: effects.bursts.into_iter().map(sparks).collect(),
            remarks: effects.remarks.iter().map(|remark| studio.translator.say(remark)).collect(),
            tone,
            wanted: None,
            lively: false,
            revision: 0,
        }
    }
}
