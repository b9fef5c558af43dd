use crate::engine::view_prelude::*;

pub static HOOF: Sound = Sound {
    name: "Hoof",
    notes: &[
        Note::new(Wave::Triangle, 330.0, 0.04, 0.7).sliding_to(170.0),
        Note::new(Wave::Noise, 900.0, 0.03, 0.3),
    ],
};

pub static BUGLE: Sound = Sound {
    name: "Bugle",
    notes: &[
        Note::new(Wave::Sawtooth, 392.0, 0.1, 0.25),
        Note::new(Wave::Sawtooth, 523.0, 0.1, 0.25).after(0.09),
        Note::new(Wave::Sawtooth, 659.0, 0.1, 0.25).after(0.18),
        Note::new(Wave::Sawtooth, 784.0, 0.4, 0.25).after(0.27),
    ],
};

pub static CROWD: Sound = Sound {
    name: "Crowd",
    notes: &[
        Note::new(Wave::Noise, 900.0, 0.9, 0.5).sliding_to(1600.0),
        Note::new(Wave::Sine, 1400.0, 0.25, 0.3).sliding_to(2100.0).after(0.15),
    ],
};

pub static SHUTTER: Sound = Sound {
    name: "Shutter",
    notes: &[
        Note::new(Wave::Noise, 5000.0, 0.03, 0.9),
        Note::new(Wave::Noise, 3000.0, 0.05, 0.9).after(0.08),
    ],
};
