//! Looks at a running program many times a second, to hold it to its limits.
//!
//! The system's own limits apply to each process alone, count reserved memory rather than used,
//! and do not say which of them ended a program.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use tempfile::TempDir;

use super::limits::{Breach, Limits, MAX_FILES, MAX_PROCESSES, MAX_THREADS};
use super::{platform, process};

pub const INTERVAL: Duration = Duration::from_millis(10);
/// A longer gap between looks means that the grader was held up, which is no fault of the program.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A scratch folder may hold this many times the limit of one file.
const FILES_FACTOR: u64 = 4;

pub struct Watchdog {
    group: u32,
    scratch: PathBuf,
    limits: Limits,
    latest: Instant,
    waited: Duration,
    may_wait: bool,
    /// The most that any look has found.
    pub processor_time: Duration,
}

impl Watchdog {
    pub fn new(group: u32, scratch: &Path, limits: Limits) -> Self {
        let (waited, processor_time) = Default::default();
        Self {
            group,
            scratch: scratch.into(),
            limits,
            latest: Instant::now(),
            waited,
            may_wait: false,
            processor_time,
        }
    }

    pub fn is_due(&self) -> bool {
        self.latest.elapsed() >= INTERVAL
    }

    pub fn look(&mut self) -> Option<Breach> {
        let (usage, limits) = (platform::usage(self.group), self.limits);
        let passed = std::mem::replace(&mut self.latest, Instant::now()).elapsed();
        if !usage.is_working {
            self.waited += passed.min(LONGEST_GAP);
        }
        self.processor_time = self.processor_time.max(usage.processor_time);
        let checks = [
            (usage.processes > MAX_PROCESSES || usage.threads > MAX_THREADS, Breach::Processes),
            (usage.memory_bytes > limits.memory_bytes, Breach::Memory),
            (self.processor_time > limits.processor_time, Breach::ProcessorTime),
            (!self.may_wait && self.waited > limits.waiting_time(), Breach::Waiting),
        ];
        let breach = checks.into_iter().find(|(is_past, _)| *is_past).map(|(_, breach)| breach);
        breach.or_else(|| self.has_too_many_files().then_some(Breach::Files))
    }

    fn has_too_many_files(&self) -> bool {
        let (mut folders, mut count, mut bytes) = (vec![self.scratch.clone()], 0, 0);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let Ok(found) = entry.metadata() else { continue };
                (count, bytes) = (count + 1, bytes + found.len());
                if count > MAX_FILES || bytes > FILES_FACTOR * self.limits.output_bytes {
                    return true;
                }
                folders.extend(found.is_dir().then(|| entry.path()));
            }
        }
        false
    }

    /// Goes on looking from a thread of its own, and kills the program at a breach. Such a program
    /// is talked to, so it may wait for as long as it likes.
    pub fn in_background(mut self, scratch: TempDir) -> io::Result<Watch> {
        self.may_wait = true;
        let (breach, (stop, stopped)) = (Arc::new(OnceLock::new()), mpsc::channel());
        let found = Arc::clone(&breach);
        thread::Builder::new().stack_size(256 << 10).spawn(move || {
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(breach) = self.look() {
                    found.get_or_init(|| breach);
                    return process::kill(self.group);
                }
            }
        })?;
        Ok(Watch { breach, _stop: stop, _scratch: scratch })
    }
}

/// A watchdog in the background, which stops when this is dropped.
pub struct Watch {
    breach: Arc<OnceLock<Breach>>,
    _stop: Sender<()>,
    _scratch: TempDir,
}

impl Watch {
    pub fn breach(&self) -> Option<Breach> {
        self.breach.get().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_waiting_that_was_watched_counts() {
        let (scratch, processor_time) = (tempfile::tempdir().unwrap(), Duration::from_millis(10));
        let limits = Limits { processor_time, memory_bytes: 1, output_bytes: 1 };
        let empty_group = i32::MAX as u32;
        let mut watchdog = Watchdog::new(empty_group, scratch.path(), limits);
        let mut look_after = |gap| {
            watchdog.latest -= gap;
            watchdog.look()
        };
        assert_eq!(look_after(2 * limits.waiting_time()), None);
        assert_eq!((0..200).find_map(|_| look_after(2 * INTERVAL)), Some(Breach::Waiting));
    }
}
