//! A JSON array of strings.

use super::lines::entry_lines;
use crate::engine::input::Text;

pub fn entries(text: Text) -> Option<Vec<String>> {
    entry_lines(text).next().filter(|first| first.bare().starts_with('['))?;
    let json: String = entry_lines(text).map(|line| line.bare()).collect();
    serde_json::from_str(&json).ok()
}
