use crate::engine::view_prelude::*;

pub static WHOOSH: Sound = Sound {
    name: "Whoosh",
    notes: &[
        Note::new(Wave::Noise, 600.0, 0.35, 0.5).sliding_to(3500.0),
        Note::new(Wave::Sine, 160.0, 0.08, 0.8).sliding_to(80.0),
    ],
};

pub static BOOM: Sound = Sound {
    name: "Boom",
    notes: &[
        Note::new(Wave::Noise, 900.0, 0.4, 1.0).sliding_to(120.0),
        Note::new(Wave::Sine, 120.0, 0.25, 1.0).sliding_to(45.0),
    ],
};

/// An airship that is hit, and flies on.
pub static CLANG: Sound = Sound {
    name: "Clang",
    notes: &[
        Note::new(Wave::Square, 310.0, 0.15, 0.25),
        Note::new(Wave::Triangle, 830.0, 0.25, 0.5),
    ],
};
