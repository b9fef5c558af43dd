//! The count to three, and what each throw does to the one that it beats.

use crate::engine::view_prelude::*;

const fn thump(pitch: f32, at: f32) -> Note {
    Note::new(Wave::Triangle, pitch, 0.08, 1.1).sliding_to(pitch * 0.6).after(at)
}

/// In time with the swings of the fists.
pub static COUNT: Sound = Sound {
    name: "rps-count",
    notes: &[thump(160.0, 0.0), thump(180.0, 0.22), thump(215.0, 0.43)],
};

/// By the throw that wins.
pub static BLOWS: [Sound; 3] = [
    Sound {
        name: "rps-knock",
        notes: &[Note::new(Wave::Noise, 350.0, 0.14, 0.9), thump(120.0, 0.0)],
    },
    Sound {
        name: "rps-rustle",
        notes: &[Note::new(Wave::Noise, 1500.0, 0.25, 0.45).sliding_to(4000.0)],
    },
    Sound {
        name: "rps-snip",
        notes: &[
            Note::new(Wave::Noise, 6000.0, 0.04, 0.6),
            Note::new(Wave::Noise, 7000.0, 0.05, 0.6).after(0.11),
        ],
    },
];
