//! Mixes the notes and the continuous tone into samples.

use std::f32::consts::TAU;

use ihroteka::engine::effects::Cue;
use ihroteka::engine::rng::Rng;
use ihroteka::engine::sound::{Note, Wave, tone_pitch};

const MAX_VOICES: usize = 32;
/// The seconds in which a note fades in, and the time constant with which the tone and the volume
/// change. A sudden change would click.
const ATTACK: f32 = 0.004;
const SMOOTHING: f32 = 0.03;
const NOTE_LEVEL: f32 = 0.3;
const TONE_LEVEL: f32 = 0.35;
const INAUDIBLE: f32 = 1e-4;

struct Voice {
    note: Note,
    /// Seconds since it began; negative while it waits its turn.
    age: f32,
    phase: f32,
    /// Whole periods so far.
    periods: u32,
}

impl Voice {
    fn next_sample(&mut self, seconds: f32) -> f32 {
        self.age += seconds;
        if self.age < 0.0 {
            return 0.0;
        }
        let Note { pitch, to, length, wave, gain, .. } = self.note;
        let part = (self.age / length).min(1.0);
        let phase = self.phase + pitch * (to / pitch).powf(part) * seconds;
        (self.phase, self.periods) = (phase.fract(), self.periods + phase as u32);
        let shape = match wave {
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Sawtooth => 2.0 * self.phase - 1.0,
            // A new random level in each period.
            Wave::Noise => Rng::new(self.periods.into()).next_u32() as f32 / 2e9 - 1.0,
        };
        shape * gain * NOTE_LEVEL * (self.age / ATTACK).min(1.0) * (1.0 - part).powi(3)
    }
}

/// A value that follows its target smoothly.
#[derive(Default)]
struct Smoothed {
    now: f32,
    target: f32,
}

impl Smoothed {
    fn next_value(&mut self, seconds: f32) -> f32 {
        self.now += (self.target - self.now) * seconds / SMOOTHING;
        self.now
    }
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    gain: Smoothed,
    tone_pitch: Smoothed,
    tone_level: Smoothed,
    tone_phase: f32,
}

impl Mixer {
    pub fn set_gain(&mut self, gain: f32) {
        self.gain.target = gain;
        if self.is_silent() {
            self.gain.now = gain;
        }
    }

    pub fn play_cue(&mut self, cue: Cue) {
        let room = MAX_VOICES.saturating_sub(self.voices.len());
        self.voices.extend(cue.notes().into_iter().take(room).map(|note| Voice {
            note,
            age: -note.at,
            phase: 0.0,
            periods: 0,
        }));
    }

    pub fn set_tone(&mut self, tone: Option<f32>) {
        if let Some(height) = tone {
            self.tone_pitch.target = tone_pitch(height);
            if self.tone_level.now < INAUDIBLE {
                self.tone_pitch.now = self.tone_pitch.target;
            }
        }
        self.tone_level.target = if tone.is_some() { TONE_LEVEL } else { 0.0 };
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.tone_level.now.max(self.tone_level.target) < INAUDIBLE
    }

    /// The next sample, from −1 to 1, at `rate` a second.
    pub fn next_sample(&mut self, rate: u32) -> f32 {
        let seconds = 1.0 / rate as f32;
        let notes: f32 = self.voices.iter_mut().map(|voice| voice.next_sample(seconds)).sum();
        self.voices.retain(|voice| voice.age < voice.note.length);
        self.tone_phase = (self.tone_phase + self.tone_pitch.next_value(seconds) * seconds).fract();
        let tone = (self.tone_phase * TAU).sin() * self.tone_level.next_value(seconds);
        // `tanh` compresses a loud sum smoothly, where clipping would crackle.
        ((notes + tone) * self.gain.next_value(seconds)).tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
        (0..(seconds * RATE as f32) as u32).map(|_| mixer.next_sample(RATE)).collect()
    }

    #[test]
    fn the_tone_glides_without_clicks_and_reaches_its_pitch() {
        let (mut mixer, mut samples) = (Mixer::default(), vec![0.0]);
        mixer.set_gain(1.0);
        for (tone, hertz) in [(Some(0.0), 220), (Some(1.0), 880), (Some(0.5), 440)] {
            mixer.set_tone(tone);
            samples.extend(listen(&mut mixer, 0.3));
            let steady = listen(&mut mixer, 1.0);
            let cycles = steady.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(hertz) <= 1, "{cycles} for {hertz}");
            samples.extend(steady);
        }
        mixer.set_tone(None);
        samples.extend(listen(&mut mixer, 0.3));
        assert!(mixer.is_silent());
        let steepest = TONE_LEVEL * TAU * 880.0 / RATE as f32;
        assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 1.05 * steepest));
    }

    #[test]
    fn a_cue_sounds_and_dies_away_and_no_volume_is_silence() {
        for (gain, heard) in [(1.0, true), (0.0, false)] {
            let mut mixer = Mixer::default();
            mixer.set_gain(gain);
            mixer.play_cue(Cue::Win);
            assert_eq!(listen(&mut mixer, 1.5).iter().any(|sample| sample.abs() > 0.05), heard);
            assert!(mixer.is_silent());
        }
    }
}
