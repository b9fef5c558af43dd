//! Long texts, such as large word lists. Each is written once, as `texts/GAME/NAME.txt`, and
//! autosaves and preferences only name it.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::PathBuf;

use ihroteka::engine::settings::MAX_TEXT;

use super::files::{names_in, read_text};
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

    fn path(&self, game: &str, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(game).join(format!("{name}.txt")))
    }

    pub fn find(&self, game: &str, name: &str) -> Option<String> {
        self.unstored.get(name).cloned().or_else(|| {
            let (file, mut text) = (fs::File::open(self.path(game, name)?).ok()?, String::new());
            file.take(MAX_TEXT as u64 + 1).read_to_string(&mut text).ok()?;
            Some(text)
        })
    }

    /// Waits for the disk, so that no file refers to a text that is not there yet.
    pub fn save(
        &mut self,
        game: &str,
        name: String,
        text: &str,
    ) -> Result<(), (PathBuf, io::Error)> {
        let path = self.path(game, &name);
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

    /// Removes the texts that neither the preferences nor any file in `saves` names. A window that
    /// still needs one writes it again with its next save.
    pub fn remove_unreferenced(&self, home: &Home) {
        let (Some(folder), saves) = (&self.folder, home.data("saves")) else { return };
        for game in names_in(folder) {
            let mut unused = names_in(&folder.join(&game));
            let records = names_in(&saves).into_iter().filter(|name| name.starts_with(&game));
            let preferences = Some(home.preferences()).filter(|path| path.exists());
            for referrer in records.map(|name| saves.join(name)).chain(preferences) {
                // A file that cannot be read may name any of them.
                let text = read_text(&referrer);
                let lacks = |name: &str| text.as_ref().is_ok_and(|text| !text.contains(name));
                unused.retain(|file| file.strip_suffix(".txt").is_some_and(lacks));
            }
            for file in unused {
                fs::remove_file(folder.join(&game).join(file)).ok();
            }
        }
    }
}
