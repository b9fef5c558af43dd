//! Writes files on a thread of its own, so that a slow disk never holds up a frame.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::home::write_atomically;

/// A file and what it should hold.
type PendingWrite = (PathBuf, String);

/// Dropping it waits until all is written.
pub struct Writer(Option<(Sender<PendingWrite>, JoinHandle<()>)>);

impl Writer {
    pub fn start(failed: impl Fn(PathBuf, io::Error) + Send + 'static) -> Self {
        let (sender, writes) = mpsc::channel::<PendingWrite>();
        let thread = thread::spawn(move || {
            while let Ok(first) = writes.recv() {
                // Of several waiting versions of a file, only the last matters.
                let mut latest = BTreeMap::from([first]);
                latest.extend(writes.try_iter());
                for (path, text) in latest {
                    if let Err(error) = write_atomically(&path, text.as_bytes()) {
                        failed(path, error);
                    }
                }
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn write(&self, path: PathBuf, text: String) {
        if let Some((sender, _)) = &self.0 {
            sender.send((path, text)).ok();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
