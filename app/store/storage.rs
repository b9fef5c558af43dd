//! Preferences, autosaves and results. A file that cannot be understood is never overwritten.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ihroteka::engine::coach::{GameResult, ResultLog};
use ihroteka::engine::play::{MAX_RECORD, RecordError};
use ihroteka::{Entry, Error, Message, Playthrough, msg};

use super::home::Home;
use super::preferences::Preferences;
use super::results::Results;
use super::texts::LongTexts;
use super::writer::Writer;

/// How many names are tried for a file whose own name is taken.
const MAX_NAMES: u32 = 1000;

/// A problem to show to the player. Play goes on regardless.
#[derive(Debug)]
pub enum StorageProblem {
    NoHome,
    Unwritable(PathBuf, io::Error),
    Unreadable(PathBuf, io::Error),
    /// A file that could not be used, where it is now, and why.
    Unusable(PathBuf, Message),
}

type ProblemHandler = Arc<dyn Fn(StorageProblem) + Send + Sync>;

/// A file's contents as last read or written.
struct CachedFile {
    /// `None` if there is nowhere to keep it.
    path: Option<PathBuf>,
    text: Option<String>,
}

/// Reads each file once and then serves it from memory. Writes happen in the background.
pub struct Storage {
    home: Option<Home>,
    files: HashMap<String, CachedFile>,
    texts: LongTexts,
    /// Read when first asked for.
    result_log: Option<ResultLog>,
    /// Results that could not be written, held in memory until the program ends.
    unstored: Vec<GameResult>,
    writer: Writer,
    report: ProblemHandler,
}

const PREFERENCES: &str = "preferences";

fn save_name(entry: &Entry) -> String {
    format!("saves/{}.json", entry.id())
}

impl Storage {
    pub fn new(
        home: Option<Home>,
        report: impl Fn(StorageProblem) + Send + Sync + 'static,
    ) -> Self {
        let report: ProblemHandler = Arc::new(report);
        if home.is_none() {
            report(StorageProblem::NoHome);
        }
        let failed = Arc::clone(&report);
        let writer =
            Writer::start(move |path, error| failed(StorageProblem::Unwritable(path, error)));
        let texts = LongTexts::in_home(home.as_ref());
        Self {
            home,
            files: HashMap::new(),
            texts,
            result_log: None,
            unstored: Vec::new(),
            writer,
            report,
        }
    }

    pub fn preferences(&mut self) -> Preferences {
        let read = |text: &str, _: &LongTexts| {
            toml::from_str(text).map_err(|error: toml::de::Error| damaged(error.message()))
        };
        self.load(PREFERENCES, read).unwrap_or_default()
    }

    pub fn save_preferences(&mut self, preferences: &Preferences) {
        if let Ok(text) = toml::to_string(preferences) {
            self.save(PREFERENCES, text);
        }
    }

    pub fn saved_game(&mut self, entry: &Entry) -> Option<Playthrough> {
        self.load(&save_name(entry), |text, texts| {
            let find_text = |name: &str| texts.find(entry, name);
            let playthrough = Playthrough::open_autosave(text, &ihroteka::find, &find_text)?;
            match playthrough.variant().entry().id() {
                id if id == entry.id() => Ok(playthrough),
                other => Err(damaged(other)),
            }
        })
    }

    /// Does nothing unless [`Self::saved_game`] has been called for this game.
    pub fn save_game(&mut self, playthrough: &Playthrough) {
        let (entry, record) = (playthrough.variant().entry(), playthrough.to_autosave());
        let name = save_name(entry);
        for (text_name, text) in playthrough.long_texts() {
            self.save_long_text(entry, text_name, text);
        }
        // The previous autosave's texts stay too, since it may still be the one on the disk.
        let stored = |name: &str| self.files.get(name).and_then(|file| file.text.as_deref());
        let referrers = [Some(&*record), stored(&name), stored(PREFERENCES)];
        self.texts.remove_unreferenced(entry, &referrers.map(Option::unwrap_or_default));
        self.save(&name, record);
    }

    pub fn long_text(&self, entry: &Entry, name: &str) -> Option<String> {
        self.texts.find(entry, name)
    }

    pub fn save_long_text(&mut self, entry: &Entry, name: String, text: &str) {
        if let Err((path, error)) = self.texts.save(entry, name, text) {
            (self.report)(StorageProblem::Unwritable(path, error));
        }
    }

    /// The results as last read, and those added since.
    pub fn result_log(&mut self) -> &ResultLog {
        let result_log = self.result_log.take().unwrap_or_else(|| self.read_result_log());
        self.result_log.insert(result_log)
    }

    /// Reads the file again, to include what other copies of the program have added.
    pub fn reload_result_log(&mut self) -> &ResultLog {
        self.result_log = None;
        self.result_log()
    }

    fn read_result_log(&self) -> ResultLog {
        let mut result_log = ResultLog::default();
        if let Some(results) = self.home.as_ref().map(Results::in_home) {
            match results.load() {
                Ok(stored) => result_log = stored,
                Err(error) if is_absent(&error) => {}
                Err(error) => {
                    (self.report)(StorageProblem::Unreadable(results.path().to_owned(), error));
                }
            }
        }
        for result in &self.unstored {
            result_log.add(result);
        }
        result_log
    }

    /// Waits for the disk, since no later save would restore a lost result.
    pub fn save_result(&mut self, result: GameResult) {
        if let Some(result_log) = &mut self.result_log {
            result_log.add(&result);
        }
        if let Some(results) = self.home.as_ref().map(Results::in_home) {
            let Err(error) = results.append(&result.line()) else { return };
            (self.report)(StorageProblem::Unwritable(results.path().to_owned(), error));
        }
        self.unstored.push(result);
    }

    fn save(&mut self, name: &str, text: String) {
        let Some(file) = self.files.get_mut(name).filter(|it| it.text.as_ref() != Some(&text))
        else {
            return;
        };
        if let Some(path) = &file.path {
            self.writer.write(path.clone(), text.clone());
        }
        file.text = Some(text);
    }

    fn load<T>(
        &mut self,
        name: &str,
        read: impl Fn(&str, &LongTexts) -> Result<T, RecordError>,
    ) -> Option<T> {
        let read = |text: &str| read(text, &self.texts);
        if let Some(file) = self.files.get(name) {
            return read(file.text.as_ref()?).ok();
        }
        let own = self.home.as_ref().map(|home| match name {
            PREFERENCES => home.preferences(),
            _ => home.data(name),
        });
        let (file, value) = match own {
            Some(own) => self.first_usable(&own, read),
            None => (CachedFile { path: None, text: None }, None),
        };
        self.files.insert(name.to_owned(), file);
        value
    }

    /// Tries `own` and then its numbered names. A damaged file is renamed. One from a newer release
    /// is left for that release, and the next name is tried.
    fn first_usable<T>(
        &self,
        own: &Path,
        read: impl Fn(&str) -> Result<T, RecordError>,
    ) -> (CachedFile, Option<T>) {
        for number in 1..MAX_NAMES {
            let path = if number == 1 { own.to_owned() } else { tagged(own, &number.to_string()) };
            let text = match read_text(&path) {
                Ok(text) => text,
                Err(error) if is_absent(&error) => {
                    return (CachedFile { path: Some(path), text: None }, None);
                }
                Err(error) => {
                    (self.report)(StorageProblem::Unreadable(path, error));
                    break;
                }
            };
            match read(text.trim_start_matches('\u{feff}')) {
                Ok(value) => {
                    return (CachedFile { path: Some(path), text: Some(text) }, Some(value));
                }
                Err(RecordError::Newer(error)) => {
                    (self.report)(StorageProblem::Unusable(path, error.message()));
                }
                Err(RecordError::Damaged(error)) => {
                    let aside = move_aside(&path);
                    (self.report)(StorageProblem::Unusable(
                        aside.clone().unwrap_or(path.clone()),
                        error.message(),
                    ));
                    if aside.is_some() {
                        return (CachedFile { path: Some(path), text: None }, None);
                    }
                }
            }
        }
        (CachedFile { path: None, text: None }, None)
    }
}

fn damaged(detail: &str) -> RecordError {
    let detail = ihroteka::engine::text::excerpt(detail);
    RecordError::Damaged(Error::from(msg!("tui-file-damaged", detail = detail)))
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_RECORD as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `maze.json` as `maze.TAG.json`.
fn tagged(path: &Path, tag: &str) -> PathBuf {
    path.with_extension(format!("{tag}.{}", path.extension().unwrap_or_default().display()))
}

fn move_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..MAX_NAMES).map(|number| tagged(path, &format!("damaged-{number}")));
    names.find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok())
}
