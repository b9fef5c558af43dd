//! The program's folders, and atomic writing.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use ihroteka::{Message, msg};

use crate::app::console::cause_of;

const FOLDER: &str = "ihroteka";

/// No folder is created until something is written.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// `IHROTEKA_HOME` if it is set, or else the platform's folders. `None` for a user who has no
    /// home folder.
    pub fn locate() -> Option<Self> {
        if let Some(folder) = env::var_os("IHROTEKA_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::at(folder));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self {
            config: platform.config_dir().join(FOLDER),
            data: platform.data_dir().join(FOLDER),
            cache: platform.cache_dir().join(FOLDER),
        })
    }

    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder.clone(), cache: folder }
    }

    pub fn preferences(&self) -> PathBuf {
        self.config.join("preferences.toml")
    }

    /// A file or folder of the player's data, such as `saves`.
    pub fn data(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// The folder of precomputed tables, which can always be built again.
    pub fn tables(&self) -> PathBuf {
        self.cache.join("tables")
    }
}

pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_file(path, |file| file.write_all(contents))
}

/// The same for a file that the user asked for, which others may read as they may any other.
pub fn write_output(path: &Path, contents: &[u8]) -> Result<(), Message> {
    let draft = &mut tempfile::Builder::new();
    #[cfg(unix)]
    draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    replace_with(draft, path, |file| file.write_all(contents)).map_err(|it| cannot_write(path, &it))
}

/// Writes one of many such files, without waiting for the disk.
pub fn write_quickly(path: &Path, contents: &[u8]) -> Result<(), Message> {
    fs::write(path, contents).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!("cli-cannot-write", file = &*path.to_string_lossy(), cause = cause_of(error))
}

/// Replaces a file in one step, so that a crash, a full disk or an error from `write` leaves the
/// old one whole. Its folder is made if need be.
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    replace_with(&tempfile::Builder::new(), path, write)
}

fn replace_with<E: From<io::Error>>(
    draft: &tempfile::Builder,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = BufWriter::new(draft.tempfile_in(folder)?);
    write(&mut draft)?;
    let draft = draft.into_inner().map_err(io::IntoInnerError::into_error)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
