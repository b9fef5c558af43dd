//! Large precomputed tables, which the user may choose to keep on disk.

use super::effort::Host;

/// A table that makes a game's solver faster. The solver asks [`Host::table`] for it by name, works
/// without it, and must check whatever it reads there.
#[derive(Debug)]
pub struct StoredTable {
    /// Fit for a file name, and ending in a version that changes with the contents.
    pub name: &'static str,
    pub bytes: usize,
    pub build: fn(&dyn Host) -> Vec<u8>,
    /// Checks the whole of a stored copy.
    pub is_sound: fn(&[u8]) -> bool,
}
