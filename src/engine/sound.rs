//! How cues and the continuous tone sound. Each front end has only to synthesise the notes.

use std::fmt;

use serde::Serialize;

/// A sound, by meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Step,
    Slide,
    Hop,
    Place,
    Turn,
    Take,
    Drop,
    Select,
    Launch,
    Hit,
    Good,
    Bad,
    Clear,
    LevelUp,
    Beat,
    /// A step of a pentatonic scale, from 0.
    Note(u8),
    /// A sound that belongs to one game.
    Own(&'static Sound),
    Refuse,
    Hint,
    Undo,
    Win,
    Lose,
    Draw,
}

#[derive(PartialEq)]
pub struct Sound {
    pub name: &'static str,
    pub notes: &'static [Note],
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// A hiss at a high pitch, and a rumble at a low one.
    Noise,
}

/// A struck note that dies away. Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    pub pitch: f32,
    /// The pitch that it slides to.
    pub to: f32,
    pub at: f32,
    pub length: f32,
    pub wave: Wave,
    pub gain: f32,
}

impl Note {
    pub const fn new(wave: Wave, pitch: f32, length: f32, gain: f32) -> Self {
        Self { pitch, to: pitch, at: 0.0, length, wave, gain }
    }

    pub const fn sliding_to(self, to: f32) -> Self {
        Self { to, ..self }
    }

    pub const fn after(self, seconds: f32) -> Self {
        Self { at: seconds, ..self }
    }
}

/// The pitch of a scene's tone: two octaves, up from the A below middle C.
pub fn tone_pitch(height: f32) -> f32 {
    220.0 * 4.0_f32.powf(height.clamp(0.0, 1.0))
}

fn sweep(pitch: f32, to: f32, length: f32, wave: Wave, gain: f32) -> Note {
    Note::new(wave, pitch, length, gain).sliding_to(to)
}

/// Notes so many semitones above middle C, `pace` apart.
fn tune(semitones: &[i8], pace: f32, length: f32) -> Vec<Note> {
    let note = |(index, &above): (usize, &i8)| {
        let pitch = 261.63 * (f32::from(above) / 12.0).exp2();
        Note { at: index as f32 * pace, ..sweep(pitch, pitch, length, Wave::Triangle, 1.0) }
    };
    semitones.iter().enumerate().map(note).collect()
}

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        use Wave::{Sawtooth, Sine, Square, Triangle};
        match self {
            Self::Step => vec![sweep(420.0, 340.0, 0.05, Triangle, 0.5)],
            Self::Slide => vec![
                sweep(240.0, 330.0, 0.08, Triangle, 0.6),
                Note { at: 0.07, ..sweep(180.0, 180.0, 0.05, Triangle, 1.0) },
            ],
            Self::Hop => vec![sweep(330.0, 660.0, 0.14, Sine, 1.0)],
            Self::Place => vec![sweep(520.0, 260.0, 0.08, Triangle, 1.0)],
            Self::Turn => vec![sweep(440.0, 590.0, 0.07, Triangle, 0.6)],
            Self::Take => vec![sweep(700.0, 980.0, 0.06, Triangle, 0.7)],
            Self::Drop => vec![sweep(190.0, 70.0, 0.15, Triangle, 1.3)],
            Self::Select => vec![sweep(780.0, 780.0, 0.04, Sine, 0.6)],
            Self::Launch => vec![sweep(180.0, 900.0, 0.2, Sawtooth, 0.25)],
            Self::Hit => {
                vec![sweep(220.0, 45.0, 0.28, Sawtooth, 0.6), sweep(313.0, 60.0, 0.2, Square, 0.25)]
            }
            Self::Good => tune(&[12, 19], 0.08, 0.2),
            Self::Bad => tune(&[-3, -8], 0.11, 0.22),
            Self::Clear => tune(&[7, 12, 16, 19], 0.05, 0.22),
            Self::LevelUp => tune(&[0, 7, 12, 16, 19, 24], 0.07, 0.25),
            Self::Beat => vec![sweep(150.0, 100.0, 0.06, Triangle, 1.0)],
            // Three octaves, and then round again.
            Self::Note(step) => tune(
                &[12 * (step % 15 / 5) as i8 + [0, 2, 4, 7, 9][usize::from(step % 5)]],
                0.0,
                0.35,
            ),
            Self::Own(sound) => sound.notes.to_vec(),
            Self::Refuse => vec![sweep(150.0, 125.0, 0.14, Square, 0.22)],
            Self::Hint => tune(&[19, 26], 0.07, 0.3),
            Self::Undo => vec![sweep(480.0, 300.0, 0.11, Sine, 1.0)],
            Self::Win => {
                let chord = tune(&[12, 16, 19], 0.0, 0.9).into_iter().map(|note| Note {
                    at: 0.46,
                    gain: 0.6,
                    ..note
                });
                tune(&[0, 4, 7, 12], 0.11, 0.3).into_iter().chain(chord).collect()
            }
            Self::Lose => tune(&[4, 1, -3, -8], 0.18, 0.4),
            Self::Draw => tune(&[7, 2, 7], 0.15, 0.3),
        }
    }
}
