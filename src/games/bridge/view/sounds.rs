use crate::engine::view_prelude::*;

pub static ROLL: Sound = Sound {
    name: "Roll",
    notes: &[
        Note::new(Wave::Sine, 220.0, 0.09, 1.0).sliding_to(110.0),
        Note::new(Wave::Noise, 420.0, 0.7, 0.5).sliding_to(200.0),
    ],
};

pub static BONK: Sound = Sound {
    name: "Bonk",
    notes: &[
        Note::new(Wave::Triangle, 200.0, 0.12, 1.3).sliding_to(90.0),
        Note::new(Wave::Sine, 150.0, 0.25, 0.7).sliding_to(300.0).after(0.08),
    ],
};

/// The train salutes a ball in the narrowest arch.
pub static WHISTLE: Sound = Sound {
    name: "Whistle",
    notes: &[
        Note::new(Wave::Triangle, 740.0, 0.16, 0.6),
        Note::new(Wave::Triangle, 932.0, 0.16, 0.6),
        Note::new(Wave::Triangle, 740.0, 0.5, 0.6).after(0.2),
        Note::new(Wave::Triangle, 932.0, 0.5, 0.6).after(0.2),
    ],
};
