//! The file of results. A result is added as one whole line, so that neither a crash nor a second
//! copy of the program can lose one. The file is never in memory all at once.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use ihroteka::engine::coach::{Deletion, MAX_LOG_BYTES, ResultLog};

use super::files::is_absent;
use super::home::{Home, replace_file};

#[derive(Clone, Debug)]
pub struct Results(PathBuf);

impl Results {
    pub fn in_home(home: &Home) -> Self {
        Self(home.data("results.jsonl"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Gives `each` the file's lines. A file past the limit is [`io::ErrorKind::FileTooLarge`].
    pub fn read(&self, mut each: impl FnMut(&str) -> io::Result<()>) -> io::Result<()> {
        let file = match File::open(&self.0) {
            Err(error) if is_absent(&error) => return Ok(()),
            opened => opened?,
        };
        // Without locks, as on some network drives, a line being written only looks damaged.
        let _ = file.lock_shared();
        if file.metadata()?.len() > MAX_LOG_BYTES as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut lines = BufReader::new(file.take(MAX_LOG_BYTES as u64)).split(b'\n');
        lines.try_for_each(|line| each(&String::from_utf8_lossy(&line?)))
    }

    pub fn load(&self) -> io::Result<ResultLog> {
        let mut result_log = ResultLog::default();
        self.read(|line| {
            result_log.add_stored(line);
            Ok(())
        })?;
        Ok(result_log.sorted())
    }

    /// Keeps other writers out. The file's own lock would be lost when a deletion replaces it.
    fn lock(&self) -> io::Result<File> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(self.0.with_extension("lock"))?;
        let _ = lock.lock();
        Ok(lock)
    }

    /// Adds whole lines, and returns once they are on the disk.
    pub fn append(&self, mut lines: impl Read) -> io::Result<()> {
        let _lock = self.lock()?;
        let mut file = File::options().read(true).append(true).create(true).open(&self.0)?;
        let _ = file.lock();
        // A writer that was killed may have left half a line, which must not swallow ours.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        if last != [b'\n'] {
            file.write_all(b"\n")?;
        }
        io::copy(&mut lines, &mut file)?;
        file.sync_data()
    }

    pub fn delete(&self, deletion: Deletion) -> io::Result<()> {
        let _lock = self.lock()?;
        replace_file(&self.0, |kept| {
            self.read(|line| kept.write_all(deletion.apply(line).as_bytes()))
        })
    }
}
