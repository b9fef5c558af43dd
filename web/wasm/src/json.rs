//! Converts to and from the page's JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("keys are strings")
}

/// The page is typed, so a failure here is a bug, and is not translated.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
