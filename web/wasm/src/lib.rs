//! The library as the browser front end calls it.
//!
//! Structured values cross as JSON, whose types are declared in `web/src/engine/types.ts` by a
//! test of this crate. A refusal is thrown as a translated string.

mod camera;
mod catalogue;
mod drawing;
mod easel;
mod hud;
mod pasted;
mod results;
mod screen;
mod session;
mod sound;
mod studio;
#[cfg(test)]
mod tests;
mod texts;
mod thought;
mod viewer;

use serde::Serialize;
use serde::de::DeserializeOwned;

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("keys are strings")
}

/// The page is typed, so a failure here is a fault of the program and is not translated.
fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
