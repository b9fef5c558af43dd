//! Preferences, autosaves and results. A file that cannot be understood is never overwritten.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ihroteka::engine::coach::{GameResult, ResultLog};
use ihroteka::engine::play::{MAX_RECORD, RecordError};
use ihroteka::{Entry, Error, Message, Playthrough, msg};

use super::texts::LongTexts;
use super::writer::Writer;
use super::{Home, Preferences, Results};

/// How many names are tried for a file whose own name is taken.
const MAX_NAMES: u32 = 1000;

/// Something that the player should hear of, though play goes on.
#[derive(Debug)]
pub enum Trouble {
    NoHome,
    Unwritable(PathBuf, io::Error),
    Unreadable(PathBuf, io::Error),
    /// A file that could not be used, where it is now, and why.
    Kept(PathBuf, Message),
}

type Report = Arc<dyn Fn(Trouble) + Send + Sync>;

/// A file as this run knows it.
struct Item {
    /// `None` if there is nowhere to keep it.
    path: Option<PathBuf>,
    text: Option<String>,
}

/// Each file is read once, and is from then on served from memory and written behind.
pub struct Shelf {
    home: Option<Home>,
    items: HashMap<String, Item>,
    texts: LongTexts,
    /// Read when first asked for.
    result_log: Option<ResultLog>,
    /// Results that could not be stored, which last as long as this run.
    unstored: Vec<GameResult>,
    writer: Writer,
    report: Report,
}

const PREFERENCES: &str = "preferences";

fn save_name(entry: &Entry) -> String {
    format!("saves/{}.json", entry.id())
}

impl Shelf {
    pub fn new(home: Option<Home>, report: impl Fn(Trouble) + Send + Sync + 'static) -> Self {
        let report: Report = Arc::new(report);
        if home.is_none() {
            report(Trouble::NoHome);
        }
        let failed = Arc::clone(&report);
        let writer = Writer::start(move |path, error| failed(Trouble::Unwritable(path, error)));
        let texts = LongTexts::in_home(home.as_ref());
        Self {
            home,
            items: HashMap::new(),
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

    pub fn keep_preferences(&mut self, preferences: &Preferences) {
        if let Ok(text) = toml::to_string(preferences) {
            self.keep(PREFERENCES, text);
        }
    }

    pub fn autosave(&mut self, entry: &Entry) -> Option<Playthrough> {
        self.load(&save_name(entry), |text, texts| {
            let find_text = |name: &str| texts.find(entry, name);
            let playthrough = Playthrough::open_autosave(text, &ihroteka::find, &find_text)?;
            match playthrough.variant().entry().id() {
                id if id == entry.id() => Ok(playthrough),
                other => Err(damaged(other)),
            }
        })
    }

    /// The game's earlier autosave must have been asked for first.
    pub fn keep_autosave(&mut self, playthrough: &Playthrough) {
        let (entry, record) = (playthrough.variant().entry(), playthrough.to_autosave());
        let name = save_name(entry);
        for (text_name, text) in playthrough.long_texts() {
            self.keep_long_text(entry, text_name, text);
        }
        // The autosave before this one counts too, since it may still be the one on the disk.
        let stored = |name: &str| self.items.get(name).and_then(|item| item.text.as_deref());
        let naming = [Some(&*record), stored(&name), stored(PREFERENCES)];
        self.texts.remove_unnamed(entry, &naming.map(Option::unwrap_or_default));
        self.keep(&name, record);
    }

    pub fn long_text(&self, entry: &Entry, name: &str) -> Option<String> {
        self.texts.find(entry, name)
    }

    pub fn keep_long_text(&mut self, entry: &Entry, name: String, text: &str) {
        if let Err((path, error)) = self.texts.keep(entry, name, text) {
            (self.report)(Trouble::Unwritable(path, error));
        }
    }

    /// The results as last read, and those added since.
    pub fn result_log(&mut self) -> &ResultLog {
        let result_log = self.result_log.take().unwrap_or_else(|| self.read_ledger());
        self.result_log.insert(result_log)
    }

    /// Also has what other copies of the program have added.
    pub fn fresh_ledger(&mut self) -> &ResultLog {
        self.result_log = None;
        self.result_log()
    }

    fn read_ledger(&self) -> ResultLog {
        let mut result_log = ResultLog::default();
        if let Some(results) = self.home.as_ref().map(Results::in_home) {
            match results.load() {
                Ok(stored) => result_log = stored,
                Err(error) if is_absent(&error) => {}
                Err(error) => (self.report)(Trouble::Unreadable(results.path().to_owned(), error)),
            }
        }
        for result in &self.unstored {
            result_log.add(result);
        }
        result_log
    }

    /// Returns once it is on the disk, since a result cannot be made again from a later save.
    pub fn keep_result(&mut self, result: GameResult) {
        if let Some(result_log) = &mut self.result_log {
            result_log.add(&result);
        }
        if let Some(results) = self.home.as_ref().map(Results::in_home) {
            let Err(error) = results.append(&result.line()) else { return };
            (self.report)(Trouble::Unwritable(results.path().to_owned(), error));
        }
        self.unstored.push(result);
    }

    fn keep(&mut self, name: &str, text: String) {
        let Some(item) = self.items.get_mut(name).filter(|it| it.text.as_ref() != Some(&text))
        else {
            return;
        };
        if let Some(path) = &item.path {
            self.writer.write(path.clone(), text.clone());
        }
        item.text = Some(text);
    }

    fn load<T>(
        &mut self,
        name: &str,
        read: impl Fn(&str, &LongTexts) -> Result<T, RecordError>,
    ) -> Option<T> {
        let read = |text: &str| read(text, &self.texts);
        if let Some(item) = self.items.get(name) {
            return read(item.text.as_ref()?).ok();
        }
        let own = self.home.as_ref().map(|home| match name {
            PREFERENCES => home.preferences(),
            _ => home.data(name),
        });
        let (item, value) = match own {
            Some(own) => self.first_usable(&own, read),
            None => (Item { path: None, text: None }, None),
        };
        self.items.insert(name.to_owned(), item);
        value
    }

    /// A damaged file is moved aside. One from a newer release stays where that release will
    /// look for it, and this one goes on under the next name.
    fn first_usable<T>(
        &self,
        own: &Path,
        read: impl Fn(&str) -> Result<T, RecordError>,
    ) -> (Item, Option<T>) {
        for number in 1..MAX_NAMES {
            let path = if number == 1 { own.to_owned() } else { tagged(own, &number.to_string()) };
            let text = match read_text(&path) {
                Ok(text) => text,
                Err(error) if is_absent(&error) => {
                    return (Item { path: Some(path), text: None }, None);
                }
                Err(error) => {
                    (self.report)(Trouble::Unreadable(path, error));
                    break;
                }
            };
            match read(text.trim_start_matches('\u{feff}')) {
                Ok(value) => return (Item { path: Some(path), text: Some(text) }, Some(value)),
                Err(RecordError::Newer(error)) => {
                    (self.report)(Trouble::Kept(path, error.message()));
                }
                Err(RecordError::Damaged(error)) => {
                    let aside = move_aside(&path);
                    (self.report)(Trouble::Kept(
                        aside.clone().unwrap_or(path.clone()),
                        error.message(),
                    ));
                    if aside.is_some() {
                        return (Item { path: Some(path), text: None }, None);
                    }
                }
            }
        }
        (Item { path: None, text: None }, None)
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
