//! The state that the app shares with the sound device's thread.

use std::sync::atomic::AtomicBool;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::mixer::Mixer;

#[derive(Default)]
pub struct SharedMixer {
    mixer: Mutex<Mixer>,
    /// Wakes the device's thread, which sleeps while there is nothing to hear.
    pub changed: Condvar,
    pub working: AtomicBool,
}

impl SharedMixer {
    pub fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
