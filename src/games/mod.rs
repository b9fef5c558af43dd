//! The catalogue: one line for each folder of games, and the modules that they share.

mod balls;
pub mod daily;
#[cfg(test)]
mod oracle;
mod scenery;

use crate::engine::entry::Entry;

/// Declares each folder, and lists its `ENTRIES`.
macro_rules! catalogue {
    ($($(#[$condition:meta])? $folder:ident,)*) => {
        $($(#[$condition])? mod $folder;)*
        pub(crate) static FAMILIES: &[&[Entry]] = &[$($(#[$condition])? &$folder::ENTRIES,)*];
    };
}

catalogue! {
    bridge,
    constellations,
    #[cfg(any(test, feature = "example"))]
    example,
    filler,
    fox_hunt,
    hanoi,
    holes,
    horse_race,
    hot_cold,
    matches,
    maze,
    memory_dots,
    planes,
    rotating,
    rps,
    sliding,
    sorts,
    squares,
    tetrominoes,
    tic_tac_toe,
    tiles,
    words,
}
