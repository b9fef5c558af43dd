//! The folder `saves`, with a file for each attempt. One that cannot be used is never removed.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use ihroteka::saves::{RecordStore, Saves};
use ihroteka::{Error, ErrorKind, Playthrough};

use super::clock::{entropy, milliseconds_at};
use super::files::{is_absent, move_aside, names_in, read_text};
use super::home::Home;
use super::problem::{ProblemHandler, StorageProblem};
use super::texts::LongTexts;
use super::writer::Writer;

pub struct SaveFolder {
    folder: Option<PathBuf>,
    texts: LongTexts,
    writer: Writer,
    report: ProblemHandler,
}

fn file_of(name: &str) -> String {
    format!("{name}.json")
}

impl SaveFolder {
    pub fn open(home: Option<&Home>, report: ProblemHandler) -> Saves<Self> {
        let folder = home.map(|home| home.data("saves"));
        let writer = Writer::start(folder.clone(), Arc::clone(&report));
        let texts = LongTexts::in_home(home);
        home.inspect(|home| texts.remove_unreferenced(home));
        let mut saves = Saves::new(Self { folder, texts, writer, report }, entropy());
        for name in saves.storage.names().iter().filter(|name| is_of_first_release(name)) {
            migrate(&mut saves, name);
        }
        saves
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(file_of(name)))
    }

    pub fn save_long_text(&mut self, game: &str, name: String, text: &str) {
        if let Err((path, error)) = self.texts.save(game, name, text) {
            (self.report)(StorageProblem::Unwritable(path, error));
        }
    }

    /// Waits for the disk, and says whether it has taken everything.
    pub fn flush(&self) -> bool {
        self.writer.flush()
    }
}

/// `GAME`, or `GAME.2` where that was taken.
fn is_of_first_release(name: &str) -> bool {
    let (game, number) = name.split_once('.').unwrap_or((name, "1"));
    number.parse::<u32>().is_ok() && ihroteka::games().any(|entry| entry.id() == game)
}

fn migrate(saves: &mut Saves<SaveFolder>, name: &str) {
    let Some(path) = saves.storage.path(name) else { return };
    let time = fs::metadata(&path).and_then(|file| file.modified()).map_or(0, milliseconds_at);
    if saves.migrate(name, time) && saves.storage.flush() {
        move_aside(&path, "old");
    }
}

impl RecordStore for SaveFolder {
    fn names(&self) -> Vec<String> {
        let pending = self.writer.pending();
        let mut files = self.folder.as_deref().map(names_in).unwrap_or_default();
        files.retain(|file| !pending.contains_key(file));
        files.extend(pending.iter().filter(|(_, text)| text.is_some()).map(|it| it.0.clone()));
        files.iter().filter_map(|file| file.strip_suffix(".json")).map(String::from).collect()
    }

    fn read(&self, name: &str) -> Option<String> {
        if let Some(text) = self.writer.pending().get(&file_of(name)) {
            return text.as_deref().map(String::from);
        }
        let path = self.path(name)?;
        match read_text(&path) {
            Ok(text) => return Some(text),
            Err(error) if is_absent(&error) => {}
            Err(error) => (self.report)(StorageProblem::Unreadable(path, error)),
        }
        None
    }

    fn write(&mut self, name: &str, game: &Playthrough, replaced: &[String]) {
        for (text_name, text) in game.long_texts() {
            self.save_long_text(game.variant().entry().id(), text_name, text);
        }
        let replaced = replaced.iter().map(|name| file_of(name)).collect();
        self.writer.replace(Some((file_of(name), game.to_autosave().into())), replaced);
    }

    fn remove(&mut self, name: &str) {
        self.writer.replace(None, vec![file_of(name)]);
    }

    fn long_text(&self, game: &str, name: &str) -> Option<String> {
        self.texts.find(game, name)
    }

    /// A damaged file is renamed. One from a newer release is left for that release.
    fn report_unusable(&mut self, name: &str, error: &Error) {
        let Some(path) = self.path(name) else { return };
        let is_damaged = error.kind() != ErrorKind::NewerVersion;
        let aside = is_damaged.then(|| move_aside(&path, "damaged")).flatten();
        (self.report)(StorageProblem::Unusable(aside.unwrap_or(path), error.message()));
    }
}
