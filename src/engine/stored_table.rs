//! Large precomputed tables, which the user may choose to keep on disk.

use super::effort::Host;

/// A table that makes a game's solver faster. The solver works without it, and goes on without
/// it if it finds it damaged.
#[derive(Debug)]
pub struct StoredTable {
    /// Fit for a file name, and ending in a version that changes with the contents.
    pub name: &'static str,
    /// Its size.
    pub bytes: usize,
    #[doc(hidden)]
    pub build: fn(&dyn Host) -> Vec<u8>,
    /// Checks the whole of a stored copy.
    #[doc(hidden)]
    pub is_sound: fn(&[u8]) -> bool,
}
