//! One file with all that a player has stored, which either front end restores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::name::SaveName;
use super::record_store::RecordStore;
use super::store::Saves;
use crate::engine::coach::Merger;
use crate::engine::game::TICKS_PER_SECOND;
use crate::{Error, ErrorKind, Playthrough, msg};

const FORMAT: &str = "ihroteka-backup";
const VERSION: u32 = 1;

/// The most bytes of a backup.
pub const MAX_BACKUP: usize = 256 << 20;
/// The most real-time play of all its games, each of which is replayed when it is read.
const MAX_HOURS: u64 = 500;

/// Every part is the text that it is stored as.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    format: String,
    version: u32,
    /// Autosaves, by their names.
    games: BTreeMap<String, String>,
    /// The long texts that they name.
    texts: BTreeMap<String, String>,
    results: String,
    preferences: BTreeMap<String, String>,
}

/// A backup that has been read, and whose games all open.
pub struct Backup {
    /// Kept as records, since each open game would hold its own copy of a long text.
    games: BTreeMap<String, String>,
    texts: BTreeMap<String, String>,
    /// Lines for [`Merger::add_imported`].
    pub results: String,
    /// `docs/formats.md` lists the keys. A front end passes over those that it has no use for.
    pub preferences: BTreeMap<String, String>,
}

fn refusal(kind: ErrorKind, id: &'static str) -> Error {
    Error::new(kind, msg!(id, most = MAX_BACKUP >> 20))
}

fn damaged() -> Error {
    refusal(ErrorKind::Damaged, "backup-damaged")
}

impl Backup {
    /// Whether a file is meant to be a backup, as opposed to a record or results.
    pub fn is_backup(text: &str) -> bool {
        text.split('"').any(|word| word == FORMAT)
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BACKUP {
            return Err(refusal(ErrorKind::Limit, "backup-too-large"));
        }
        let file: File = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(file) if Self::is_backup(text) => file,
            Err(_) if Self::is_backup(text) => return Err(damaged()),
            _ => return Err(refusal(ErrorKind::Damaged, "backup-foreign")),
        };
        if file.version > VERSION {
            return Err(refusal(ErrorKind::NewerVersion, "backup-newer"));
        }
        let File { games, texts, results, preferences, .. } = file;
        let (backup, mut ticks) = (Self { games, texts, results, preferences }, 0);
        for (name, record) in &backup.games {
            ticks += backup.open(name, record)?.1.total_ticks();
            if ticks > MAX_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
                let cause = msg!("backup-too-long", most = MAX_HOURS);
                return Err(Error::new(ErrorKind::Limit, cause));
            }
        }
        Merger::default().add_imported(&backup.results).map_err(|_| damaged())?;
        Ok(backup)
    }

    fn open(&self, name: &str, record: &str) -> Result<(SaveName, Playthrough), Error> {
        let find_text = |name: &str| self.texts.get(name).cloned();
        let mut game = Playthrough::open_autosave(record, &crate::find, &find_text)?;
        let name = SaveName::parse(name).filter(|it| it.entry.id() == game.variant().entry().id());
        let name = name.ok_or_else(damaged)?;
        game.set_id(name.attempt);
        Ok((name, game))
    }
}

impl<S: RecordStore> Saves<S> {
    /// The file, given the stored results and the front end's preferences.
    pub fn back_up(&mut self, results: &str, preferences: BTreeMap<String, String>) -> String {
        let (format, results) = (FORMAT.into(), Merger::default().add_stored(results));
        let mut file = File { format, version: VERSION, results, preferences, ..File::default() };
        for name in self.names() {
            let Some(game) = self.read(name) else { continue };
            file.texts.extend(game.long_texts().into_iter().map(|(name, it)| (name, it.into())));
            file.games.insert(name.to_string(), game.to_autosave());
        }
        serde_json::to_string_pretty(&file).expect("strings and integers are always JSON") + "\n"
    }

    /// Adds the backup's games, and says how many were new. No move of a saved game is lost.
    pub fn restore(&mut self, backup: &Backup) -> usize {
        let before = self.names();
        let is_restored = |(name, record): &(&String, &String)| {
            let Ok((name, game)) = &backup.open(name, record) else { return false };
            let fresh = self.name_for(game, name.time);
            let versions = before.iter().filter(|known| known.attempt == name.attempt);
            let mut saved = versions.filter_map(|known| self.read(*known));
            !saved.any(|saved| saved.attempt().includes(game.attempt()))
                && self.write(fresh, game, None, Vec::new())
                && !fresh.is_untouched_deal()
        };
        backup.games.iter().filter(is_restored).count()
    }
}
