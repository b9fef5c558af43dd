//! The notes that the page synthesises.

use ihroteka::engine::effects::Cue;
use ihroteka::engine::sound;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{from_json, to_json};

/// The [notes](sound::Note) of a [`Cue`].
#[wasm_bindgen(js_name = notesOf)]
pub fn notes_of(cue: &str) -> Result<String, String> {
    Ok(to_json(&from_json::<Cue>(cue)?.notes()))
}

#[wasm_bindgen(js_name = tonePitch)]
pub fn tone_pitch(height: f32) -> f32 {
    sound::tone_pitch(height)
}
