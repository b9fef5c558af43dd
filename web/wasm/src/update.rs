//! Frames as the page receives them: only what has changed since the last.

use ihroteka::engine::control::{Frame, Target};
use ihroteka::engine::effects::{Burst, Cue, Effects};
use ihroteka::engine::picture::Colour;
use ihroteka::engine::play::Request;
use ihroteka::engine::scene::Area;
use ihroteka::engine::sound::Note;
use serde::Serialize;

use crate::drawing::{Drawing, DrawingCache};
use crate::engine::Engine;
use crate::hud::Hud;
use crate::json::to_json;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BurstInfo {
    /// In the stage's units.
    area: Area,
    colour: String,
    label: String,
}

/// What has changed since the last update.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Update {
    drawing: Option<Drawing>,
    hud: Option<Hud>,
    notes: Vec<Note>,
    /// The game has been won just now.
    won: bool,
    bursts: Vec<BurstInfo>,
    remarks: Vec<String>,
    tone: Option<f32>,
    /// The search that the worker should run.
    pub request: Option<Request>,
    pub animating: bool,
    pub revision: u32,
}

/// Remembers what has been sent to the page.
#[derive(Default)]
pub struct UpdateBuilder {
    drawings: DrawingCache,
    hud: String,
}

impl UpdateBuilder {
    /// `played` are the controls of a move under review.
    pub fn build(
        &mut self,
        frame: Frame,
        played: Vec<Target>,
        effects: Effects,
        engine: &mut Engine,
    ) -> Update {
        let (tone, theme) = (frame.scene.tone, engine.theme);
        let drawing = self.drawings.draw(&frame.scene.stage, &mut engine.painter);
        let hud = Hud::of(frame, played, engine);
        let same_hud = std::mem::replace(&mut self.hud, to_json(&hud)) == self.hud;
        let burst = |Burst { area, ink, label }| BurstInfo {
            area,
            colour: Colour::of(ink, theme).to_string(),
            label,
        };
        Update {
            drawing,
            hud: (!same_hud).then_some(hud),
            won: effects.cues.contains(&Cue::Win),
            notes: notes_of(&effects.cues),
            bursts: effects.bursts.into_iter().map(burst).collect(),
            remarks: effects.remarks.iter().map(|remark| engine.translator.say(remark)).collect(),
            tone,
            request: None,
            animating: false,
            revision: 0,
        }
    }
}

/// Quick moves may give one cue many times, which would only be louder.
fn notes_of(cues: &[Cue]) -> Vec<Note> {
    let distinct = cues.iter().enumerate().filter(|(index, cue)| !cues[..*index].contains(cue));
    distinct.flat_map(|(_, cue)| cue.notes()).collect()
}
