//! Reading stored files, and setting damaged ones aside.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ihroteka::engine::play::MAX_RECORD;

/// How many names are tried for a file that is set aside.
const MAX_NAMES: u32 = 1000;

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_RECORD as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The names in a folder, or none if it cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| file.file_name().into_string().ok()).collect()
}

/// Renames `maze.json` to `maze.TAG-1.json`, or to the next number that is free.
pub fn move_aside(path: &Path, tag: &str) -> Option<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut names = (1..MAX_NAMES).map(|it| path.with_extension(format!("{tag}-{it}.{extension}")));
    names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok())
}
