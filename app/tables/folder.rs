//! The folder of stored tables.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::PathBuf;

use ihroteka::engine::stored_table::StoredTable;
use memmap2::Mmap;

use crate::app::store::Home;

const FINISHED: &str = "table";
/// A table that is still being written. Only the holder of the lock writes one, so its name can be
/// fixed, and what an interrupted build leaves is replaced by the next.
const DRAFT: &str = "draft";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Missing,
    Damaged,
    Ready,
}

#[derive(Debug)]
pub struct TableFolder {
    pub path: PathBuf,
}

/// An exclusive lock on the folder. The system releases it even if the process is killed.
pub struct Locked<'a> {
    folder: &'a TableFolder,
    _lock: File,
}

impl TableFolder {
    /// `None` for a user who has no home folder.
    pub fn in_home() -> Option<Self> {
        Home::locate().map(|home| Self { path: home.tables() })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.{FINISHED}"))
    }

    /// Maps a table without reading it.
    #[expect(unsafe_code, reason = "a memory map")]
    pub fn open(&self, name: &str) -> io::Result<Option<Mmap>> {
        let path = self.file(name);
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Ok(None);
        }
        let file = File::open(path)?;
        // SAFETY: the program replaces a table by renaming and never changes one in place, and
        // solvers check each part that they read.
        let map = unsafe { Mmap::map(&file) }?;
        // Look-ups are scattered, so small pages cost a fault or a walk of the page table each.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Some(map))
    }

    /// Reads the whole table.
    pub fn condition(&self, table: &StoredTable) -> io::Result<Condition> {
        Ok(match self.open(table.name)? {
            None => Condition::Missing,
            Some(map) if (table.is_sound)(&map) => Condition::Ready,
            Some(_) => Condition::Damaged,
        })
    }

    /// Every table and draft in the folder, of this version or another, with its size.
    pub fn files(&self) -> io::Result<Vec<(PathBuf, u64)>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if path.extension().is_some_and(|ending| ending == FINISHED || ending == DRAFT)
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                files.push((path, metadata.len()));
            }
        }
        files.sort();
        Ok(files)
    }

    /// Calls `on_wait` before blocking, if another process holds the lock.
    pub fn lock(&self, on_wait: impl FnOnce()) -> io::Result<Locked<'_>> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                on_wait();
                lock.lock()?;
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
        Ok(Locked { folder: self, _lock: lock })
    }
}

impl Locked<'_> {
    /// Puts the table in place whole, or leaves everything as it was.
    pub fn store(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.folder.file(name);
        let draft = path.with_extension(DRAFT);
        let write = || {
            let mut file = File::create(&draft)?;
            file.write_all(contents)?;
            file.sync_all()?;
            drop(file);
            fs::rename(&draft, &path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Removes every table and draft, and says how many bytes they held.
    pub fn clear(&self) -> io::Result<u64> {
        let remove = |(path, bytes)| fs::remove_file(path).map(|()| bytes);
        self.folder.files()?.into_iter().map(remove).sum()
    }
}
