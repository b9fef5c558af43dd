//! Sound for the terminal app. A device that is missing or dies only makes it silent.

mod mixer;
#[cfg(any(target_os = "macos", windows))]
mod native;
#[cfg(not(any(target_os = "macos", windows)))]
mod pulse;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use ihroteka::engine::effects::Cue;
use mixer::Mixer;
#[cfg(any(target_os = "macos", windows))]
use native as device;
#[cfg(not(any(target_os = "macos", windows)))]
use pulse as device;

/// The volume's steps, from silence.
pub const LOUDEST: u8 = 10;

/// What the app and the device's thread share.
#[derive(Default)]
struct Desk {
    mixer: Mutex<Mixer>,
    /// Wakes the device's thread, which sleeps while there is nothing to hear.
    changed: Condvar,
    working: AtomicBool,
}

impl Desk {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Silent until it is opened.
#[derive(Default)]
pub struct Speaker {
    desk: Arc<Desk>,
    volume: u8,
}

impl Speaker {
    /// `on_change` is called from another thread when the device has begun or ceased to work.
    pub fn open(&self, on_change: impl Fn() + Send + 'static) {
        let desk = Arc::clone(&self.desk);
        let run = move || {
            let report = |working| {
                if desk.working.swap(working, Ordering::Relaxed) != working {
                    on_change();
                }
            };
            // Whatever the cause, writing it over the game would be worse than silence.
            let _ = device::play(&desk, &|| report(true));
            report(false);
        };
        let _ = thread::Builder::new().name("sound".into()).spawn(run);
    }

    pub fn set_volume(&mut self, volume: u8) {
        self.volume = volume.min(LOUDEST);
        // The ear hears the square of the step as even.
        self.desk.mixer().set_gain((f32::from(self.volume) / f32::from(LOUDEST)).powi(2));
    }

    pub fn has_device(&self) -> bool {
        self.desk.working.load(Ordering::Relaxed)
    }

    pub fn is_audible(&self) -> bool {
        self.volume > 0 && self.has_device()
    }

    pub fn strike(&self, cues: &[Cue]) {
        for cue in cues.iter().filter(|_| self.is_audible()) {
            self.desk.mixer().strike(*cue);
            self.desk.changed.notify_one();
        }
    }

    /// Holds a scene's tone until the next call.
    pub fn hold(&self, tone: Option<f32>) {
        let tone = tone.filter(|_| self.is_audible());
        self.desk.mixer().hold(tone);
        if tone.is_some() {
            self.desk.changed.notify_one();
        }
    }
}
