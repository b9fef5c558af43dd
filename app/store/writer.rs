//! Changes files on a thread of its own, so that a slow disk never holds up a frame.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::files::is_absent;
use super::home::write_atomically;
use super::problem::{ProblemHandler, StorageProblem};

/// What has not reached the disk, by file name: a file's text, or `None` if it is to be removed.
pub type Pending = BTreeMap<String, Option<Arc<str>>>;

enum Task {
    /// Writes a file, if one is given, and then removes the others.
    Replace(Option<(String, Arc<str>)>, Vec<String>),
    /// Answers once all that came before is done.
    Flush(Sender<()>),
}

/// Dropping it waits until all is written.
pub struct Writer {
    tasks: Sender<Task>,
    pending: Arc<Mutex<Pending>>,
}

fn lock(pending: &Mutex<Pending>) -> MutexGuard<'_, Pending> {
    pending.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    /// With no folder, every change stays pending.
    pub fn start(folder: Option<PathBuf>, report: ProblemHandler) -> Self {
        let (tasks, queue) = mpsc::channel();
        let pending = Arc::default();
        if let Some(folder) = folder {
            let mut disk = Disk { folder, pending: Arc::clone(&pending), report, kept: [].into() };
            thread::spawn(move || queue.into_iter().for_each(|task| disk.run(task)));
        }
        Self { tasks, pending }
    }

    /// The thread cannot finish a change while this is held.
    pub fn pending(&self) -> MutexGuard<'_, Pending> {
        lock(&self.pending)
    }

    pub fn replace(&self, new: Option<(String, Arc<str>)>, old: Vec<String>) {
        self.pending().extend(new.clone().map(|(name, text)| (name, Some(text))));
        self.pending().extend(old.iter().map(|name| (name.clone(), None)));
        self.tasks.send(Task::Replace(new, old)).ok();
    }

    /// Waits for the disk, and says whether it has taken everything.
    pub fn flush(&self) -> bool {
        let (answer, done) = mpsc::channel();
        self.tasks.send(Task::Flush(answer)).ok();
        done.recv().ok();
        self.pending().values().all(Option::is_none)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

struct Disk {
    folder: PathBuf,
    pending: Arc<Mutex<Pending>>,
    report: ProblemHandler,
    /// For each file that could not be written, those that were left in its place.
    kept: BTreeMap<String, Vec<String>>,
}

impl Disk {
    fn run(&mut self, task: Task) {
        let (new, mut old) = match task {
            Task::Flush(answer) => return answer.send(()).unwrap_or(()),
            Task::Replace(new, old) => (new, old),
        };
        let inherited: Vec<_> = old.iter().filter_map(|name| self.kept.remove(name)).collect();
        old.extend(inherited.concat());
        if let Some((name, text)) = new {
            if let Err(error) = write_atomically(&self.folder.join(&name), text.as_bytes()) {
                (self.report)(StorageProblem::Unwritable(self.folder.clone(), error));
                self.kept.insert(name, old);
                return;
            }
            lock(&self.pending).retain(|known, text| *known != name || text.is_none());
        }
        for name in old {
            if fs::remove_file(self.folder.join(&name)).err().is_none_or(|it| is_absent(&it)) {
                lock(&self.pending).remove(&name);
            }
        }
    }
}
