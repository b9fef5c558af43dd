//! What a front end gives [`Saves`](super::Saves) to keep records in.

use crate::{Error, Playthrough};

/// A folder of records that other windows may use at the same time. A name is written only once,
/// so there is no need for locks. Changes show in `names` and `read` at once, even if they reach
/// the disk later or never.
pub trait RecordStore {
    fn names(&self) -> Vec<String>;

    fn read(&self, name: &str) -> Option<String>;

    /// Stores the game's long texts, then its autosave. The records in `replaced` leave the disk
    /// only once that has succeeded.
    fn write(&mut self, name: &str, game: &Playthrough, replaced: &[String]);

    fn remove(&mut self, name: &str);

    /// A long text that a record of this game names.
    fn long_text(&self, game: &str, name: &str) -> Option<String>;

    /// Tells the player of a record that did not open. It must be kept.
    fn report_unusable(&mut self, name: &str, error: &Error);
}
