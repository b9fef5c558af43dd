//! `backup` and `restore`: every game, result and preference in one file.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use clap::Args;
use ihroteka::engine::coach::Merger;
use ihroteka::saves::{Backup, MAX_BACKUP};
use ihroteka::{Language, Message, msg, say};

use super::transfer::{self, copy_stored, unwritable};
use crate::app::console::{Console, Exit, Outcome, Source, escape_controls, print_styled};
use crate::app::store::{Home, Preferences, Results, Storage, StorageProblem, write_atomically};

/// The keys of a backup's preferences. The site shares the first.
const LANGUAGE: &str = "language";
const TERMINAL: &str = "terminal";

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

/// Runs `act` on the player's files. One that cannot be read or written is an error, and one that
/// is damaged gets a note.
fn with_storage<T>(
    home: &Home,
    console: &Console,
    act: impl FnOnce(&mut Storage) -> T,
) -> Result<T, Message> {
    let (report, problems) = mpsc::channel();
    let outcome = act(&mut Storage::new(Some(home), move |problem| drop(report.send(problem))));
    for problem in problems.try_iter() {
        match problem {
            StorageProblem::Unusable(..) => console.note(&problem.message()),
            _ => return Err(problem.message()),
        }
    }
    Ok(outcome)
}

pub fn back_up(Options { file }: &Options, console: &Console) -> Outcome {
    let is_printed = file == Path::new("-");
    if !is_printed && file.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(msg!("cli-backup-exists", file = file.display().to_string()).into());
    }
    let (home, mut results) = (transfer::home()?, String::new());
    copy_stored(&Results::in_home(&home), &mut Merger::default(), |line| {
        results += &line;
        Ok(())
    })??;
    let backup = with_storage(&home, console, |storage| {
        let preferences = storage.preferences.load();
        let language = preferences.language.map(|language| (LANGUAGE, language.code().to_owned()));
        let own = toml::to_string(&preferences).ok().map(|text| (TERMINAL, text));
        let named = language.into_iter().chain(own).map(|(key, value)| (key.to_owned(), value));
        storage.saves.back_up(&results, named.collect())
    })?;
    if backup.len() > MAX_BACKUP {
        return Err(msg!("backup-too-large", most = MAX_BACKUP >> 20).into());
    }
    if is_printed {
        return print_styled(&escape_controls(backup));
    }
    write_atomically(file, backup.as_bytes()).map_err(|error| unwritable(file, &error))?;
    console.note(&msg!("cli-saved", file = file.display().to_string()));
    Ok(Exit::Done)
}

pub fn restore(Options { file }: &Options, console: &Console) -> Outcome {
    let (home, source) = (transfer::home()?, Source::open(Some(file))?);
    let name = source.name.clone();
    let mut backup =
        Backup::read(&source.into_string(MAX_BACKUP)?).map_err(|error| name.locate(&error))?;
    let lines = Source::of(name, Box::new(Cursor::new(std::mem::take(&mut backup.results))));
    let results = transfer::import(&Results::in_home(&home), lines)?;
    let games = with_storage(&home, console, |storage| {
        // A preference that the backup leaves at its default stays as it is here.
        storage.preferences.update(&Preferences::default(), &preferences_in(&backup.preferences));
        storage.saves.restore(&backup)
    })?;
    print_styled(&(say!(console, "backup-restored", games = games, results = results) + "\n"))
}

fn preferences_in(stored: &BTreeMap<String, String>) -> Preferences {
    let own = stored.get(TERMINAL).and_then(|text| toml::from_str(text).ok());
    let mut preferences: Preferences = own.unwrap_or_default();
    preferences.language = stored.get(LANGUAGE).and_then(|code| Language::from_locale(code));
    preferences
}
