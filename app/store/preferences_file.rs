//! `preferences.toml`. Only what this window has changed is written, so other windows lose nothing.

use std::path::PathBuf;

use ihroteka::engine::text::excerpt;
use ihroteka::msg;
use toml::{Table, Value};

use super::files::{is_absent, move_aside, read_text};
use super::home::write_atomically;
use super::preferences::Preferences;
use super::problem::{ProblemHandler, StorageProblem};

pub struct PreferencesFile {
    /// `None` if there is nowhere to write it, or it must not be written over.
    path: Option<PathBuf>,
    report: ProblemHandler,
}

impl PreferencesFile {
    pub fn new(path: Option<PathBuf>, report: ProblemHandler) -> Self {
        Self { path, report }
    }

    pub fn load(&mut self) -> Preferences {
        let Some(path) = self.path.clone() else { return Preferences::default() };
        let problem = match read_text(&path).map(|text| toml::from_str(&text)) {
            Ok(Ok(preferences)) => return preferences,
            Err(error) if is_absent(&error) => return Preferences::default(),
            Err(error) => {
                self.path = None;
                StorageProblem::Unreadable(path, error)
            }
            Ok(Err(error)) => {
                let aside = move_aside(&path, "damaged");
                self.path.take_if(|_| aside.is_none());
                let cause = msg!("cli-file-damaged", detail = excerpt(error.message()));
                StorageProblem::Unusable(aside.unwrap_or(path), cause)
            }
        };
        (self.report)(problem);
        Preferences::default()
    }

    /// Makes in the file the changes that lead from `before` to `after`.
    pub fn update(&mut self, before: &Preferences, after: &Preferences) {
        if before == after {
            return;
        }
        let table = |preferences: &Preferences| Table::try_from(preferences).unwrap_or_default();
        let mut stored = table(&self.load());
        apply_changes(&mut stored, &table(before), &table(after));
        if let Some(path) = &self.path
            && let Err(error) = write_atomically(path, stored.to_string().as_bytes())
        {
            (self.report)(StorageProblem::Unwritable(path.clone(), error));
        }
    }
}

fn apply_changes(stored: &mut Table, before: &Table, after: &Table) {
    stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after.iter().filter(|(key, value)| before.get(*key) != Some(value)) {
        match (stored.get_mut(key), value) {
            (Some(Value::Table(inner)), Value::Table(changed)) => {
                let old = before.get(key).and_then(Value::as_table);
                apply_changes(inner, old.unwrap_or(&Table::new()), changed);
            }
            // The only list is a set that grows.
            (Some(Value::Array(known)), Value::Array(items)) => {
                known.retain(|item| !items.contains(item));
                known.extend(items.iter().cloned());
            }
            _ => drop(stored.insert(key.clone(), value.clone())),
        }
    }
}
