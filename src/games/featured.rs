//! The games that a gallery opens with.

/// The most inviting first, with every kind of game among the first four.
pub const FEATURED: &[&str] = &[
    "fifteen",
    "filler",
    "word-guess",
    "tetrominoes",
    "maze",
    "rps",
    "constellations",
    "planes",
    "hanoi",
    "tic-tac-toe",
    "horse-race",
    "tiles",
    "fox-hunt",
    "matches-last-wins",
    "bridge",
    "rotating-square",
    "memory-dots",
    "hot-cold",
    "dutch-flag",
    "magic-square",
];
