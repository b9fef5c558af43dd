//! `tables build|list|clear`: the large tables that games declare, kept on disk if the user asks.

use std::fmt::Write as _;
use std::io;

use clap::Subcommand;
use ihroteka::engine::effort::Host;
use ihroteka::{Entry, StoredTable, msg, say};

use crate::app::console::{Console, Exit, Failure, Outcome, Progress, cause_of, print_styled};
use crate::app::host::Machine;
use crate::app::tables::{Condition, TableFolder, declared, megabytes, table_message};

#[derive(Clone, Copy, Debug, Subcommand)]
pub enum Action {
    Build,
    List,
    Clear,
}

pub fn run(action: Action, console: &Console) -> Outcome {
    let folder = TableFolder::in_home().ok_or_else(|| msg!("cli-tables-no-home"))?;
    let report = match action {
        Action::Build => build(&folder, &declared(), &Machine::all_cores(), console),
        Action::List => list(&folder, &declared(), console),
        Action::Clear => clear(&folder, console),
    };
    let path = folder.path.display().to_string();
    let failed = |error| msg!("cli-tables-failed", folder = path, cause = cause_of(&error));
    let (exit, text) = report.map_err(|error| Failure::Message(failed(error)))?;
    print_styled(&text).map(|_| exit)
}

/// How the command ends, and what it prints.
type Report = io::Result<(Exit, String)>;

fn build(
    folder: &TableFolder,
    tables: &[&StoredTable],
    host: &dyn Host,
    console: &Console,
) -> Report {
    let locked = folder.lock(|| console.note(&msg!("cli-tables-waiting")))?;
    let mut text = String::new();
    for table in tables {
        let mut id = "cli-tables-kept";
        if folder.condition(table).ok() != Some(Condition::Ready) {
            let _progress =
                Progress::spinner(console.say(&table_message("cli-tables-building", table)));
            locked.store(table.name, &(table.build)(host))?;
            id = "cli-tables-built";
        }
        let _ = writeln!(text, "{}", console.say(&table_message(id, table)));
    }
    Ok((Exit::Done, text + &folder_line(folder, console)))
}

fn list(folder: &TableFolder, tables: &[&StoredTable], console: &Console) -> Report {
    let (mut exit, mut text) = (Exit::Done, String::new());
    for table in tables {
        let condition = match folder.condition(table)? {
            Condition::Missing => "missing",
            Condition::Ready => "ready",
            Condition::Damaged => {
                exit = Exit::No;
                "damaged"
            }
        };
        let uses = |game: &&Entry| game.tables().iter().any(|own| own.name == table.name);
        let games: Vec<_> = ihroteka::games().filter(uses).map(Entry::id).collect();
        let line = table_message("cli-tables-entry", table).with("condition", condition);
        let _ = writeln!(text, "{}", console.say(&line.with("games", games.join(", "))));
    }
    for (path, bytes) in folder.files()? {
        if tables.iter().all(|table| folder.file(table.name) != path) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let line = say!(console, "cli-tables-unused", name = &*name, size = megabytes(bytes));
            let _ = writeln!(text, "{line}");
        }
    }
    Ok((exit, text + &folder_line(folder, console)))
}

fn clear(folder: &TableFolder, console: &Console) -> Report {
    let mut freed = 0;
    if folder.path.exists() {
        freed = folder.lock(|| console.note(&msg!("cli-tables-waiting")))?.clear()?;
    }
    Ok((Exit::Done, say!(console, "cli-tables-cleared", size = megabytes(freed)) + "\n"))
}

fn folder_line(folder: &TableFolder, console: &Console) -> String {
    say!(console, "cli-tables-folder", folder = folder.path.display().to_string()) + "\n"
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ihroteka::Language;

    use super::*;
    use crate::app::tables::tests::{SEVENS, empty_folder};

    #[test]
    fn a_table_is_built_once_and_again_only_when_damaged() {
        let ((_home, folder), console) = (empty_folder(), Console::new(Some(Language::English)));
        let built = || build(&folder, &[&SEVENS], &Machine::with_threads(1), &console).unwrap().1;
        let listed = || list(&folder, &[&SEVENS], &console).unwrap();
        assert!(listed().1.contains("not built") && !folder.path.exists());
        assert!(built().starts_with("Built sevens-v2"));
        assert!(built().contains("already built"));
        assert!(listed().1.contains("ready"));

        for cut in [99, 0] {
            fs::write(folder.file(SEVENS.name), vec![7; cut]).unwrap();
            assert!(matches!(listed(), (Exit::No, text) if text.contains("damaged")));
            assert!(built().starts_with("Built"));
            assert_eq!(folder.condition(&SEVENS).unwrap(), Condition::Ready);
        }
    }

    #[test]
    fn leftovers_are_listed_and_cleared_but_other_files_are_spared() {
        let ((_home, folder), console) = (empty_folder(), Console::new(Some(Language::English)));
        fs::create_dir(&folder.path).unwrap();
        for name in ["sevens-v1.table", "sevens-v2.draft", "notes.txt"] {
            fs::write(folder.path.join(name), [7; 100]).unwrap();
        }
        assert_eq!(folder.condition(&SEVENS).unwrap(), Condition::Missing);
        let listed = list(&folder, &[&SEVENS], &console).unwrap().1;
        assert!(
            listed.contains("sevens-v1.table") && listed.contains("sevens-v2.draft"),
            "{listed}"
        );
        clear(&folder, &console).unwrap();
        assert_eq!(folder.files().unwrap(), []);
        assert!(folder.path.join("notes.txt").exists());
    }
}
