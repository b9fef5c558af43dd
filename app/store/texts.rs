//! Long texts, such as large word lists. Each is written once, as `texts/GAME/NAME.txt`, and
//! autosaves and preferences only name it.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use ihroteka::Entry;
use ihroteka::engine::settings::MAX_TEXT;

use super::home::{Home, write_atomically};

pub struct LongTexts {
    folder: Option<PathBuf>,
    /// Texts that could not be written, held in memory until the program ends.
    unstored: HashMap<String, String>,
}

impl LongTexts {
    pub fn in_home(home: Option<&Home>) -> Self {
        Self { folder: home.map(|home| home.data("texts")), unstored: HashMap::new() }
    }

    fn path(&self, entry: &Entry, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(entry.id()).join(format!("{name}.txt")))
    }

    pub fn find(&self, entry: &Entry, name: &str) -> Option<String> {
        self.unstored.get(name).cloned().or_else(|| {
            let (file, mut text) = (fs::File::open(self.path(entry, name)?).ok()?, String::new());
            file.take(MAX_TEXT as u64 + 1).read_to_string(&mut text).ok()?;
            Some(text)
        })
    }

    /// Waits for the disk, so that no file refers to a text that is not there yet.
    pub fn save(
        &mut self,
        entry: &Entry,
        name: String,
        text: &str,
    ) -> Result<(), (PathBuf, io::Error)> {
        let path = self.path(entry, &name);
        if self.unstored.contains_key(&name) || path.as_ref().is_some_and(|path| path.exists()) {
            return Ok(());
        }
        let written = path
            .map(|path| write_atomically(&path, text.as_bytes()).map_err(|error| (path, error)));
        if !matches!(written, Some(Ok(()))) {
            self.unstored.insert(name, text.to_owned());
        }
        written.unwrap_or(Ok(()))
    }

    /// Removes the game's texts whose names are in none of these `files`.
    pub fn remove_unreferenced(&self, entry: &Entry, files: &[&str]) {
        let listing = self.folder.as_ref().and_then(|it| fs::read_dir(it.join(entry.id())).ok());
        for file in listing.into_iter().flatten().flatten() {
            if let Some(name) = file.file_name().to_str().and_then(|it| it.strip_suffix(".txt"))
                && !files.iter().any(|text| text.contains(name))
            {
                fs::remove_file(file.path()).ok();
            }
        }
    }
}
