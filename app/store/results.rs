//! The file of results. It only ever grows, a whole line at a time, so that neither a crash nor
//! a second copy of the program can lose one.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use ihroteka::engine::coach::{MAX_LOG_BYTES, ResultLog};

use super::home::Home;

#[derive(Clone, Debug)]
pub struct Results(PathBuf);

/// Unix time in seconds.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}

impl Results {
    pub fn in_home(home: &Home) -> Self {
        Self(home.data("results.jsonl"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn load(&self) -> io::Result<ResultLog> {
        let file = match File::open(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(ResultLog::default());
            }
            opened => opened?,
        };
        // Without locks, as on some network drives, a line being written only looks damaged.
        let _ = file.lock_shared();
        let mut bytes = Vec::new();
        (&file).take(MAX_LOG_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_LOG_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(ResultLog::read(&String::from_utf8_lossy(&bytes)))
    }

    /// Adds whole lines, and returns once they are on the disk.
    pub fn append(&self, lines: &str) -> io::Result<()> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = File::options().read(true).append(true).create(true).open(&self.0)?;
        let _ = file.lock();
        // A writer that was killed may have left half a line, which must not swallow ours.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let gap = if last == [b'\n'] { "" } else { "\n" };
        file.write_all(format!("{gap}{lines}").as_bytes())?;
        file.sync_data()
    }
}
