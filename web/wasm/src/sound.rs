//! The pitch of the continuous tone.

use ihroteka::engine::sound;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_name = tonePitch)]
pub fn tone_pitch(height: f32) -> f32 {
    sound::tone_pitch(height)
}
