//! `tables build|list|clear`: the large tables that games declare, kept on disk if the user asks.

mod shelf;
mod stock;
#[cfg(test)]
mod tests;

use std::fmt::Write as _;
use std::io;

use clap::Subcommand;
use ihroteka::engine::effort::Host;
use ihroteka::engine::stored_table::StoredTable;
use ihroteka::{Entry, Message, msg, say};

use crate::cli::console::{Console, Exit, Failure, Outcome, cause_of, print_styled};
use crate::cli::progress::Progress;
use crate::host::Machine;
use crate::store::Home;
use shelf::{Condition, Shelf};
pub use stock::STOCK;

#[derive(Clone, Copy, Debug, Subcommand)]
pub enum Action {
    Build,
    List,
    Clear,
}

/// Every table of the catalogue, once.
fn declared() -> Vec<&'static StoredTable> {
    let mut tables: Vec<_> = ihroteka::games().flat_map(Entry::tables).copied().collect();
    tables.sort_by_key(|table| table.name);
    tables.dedup_by_key(|table| table.name);
    tables
}

fn home_shelf() -> Option<Shelf> {
    Home::locate().map(|home| Shelf { folder: home.tables() })
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1_000_000)
}

pub fn run(action: Action, console: &Console) -> Outcome {
    let shelf = home_shelf().ok_or_else(|| msg!("cli-tables-no-home"))?;
    let report = match action {
        Action::Build => build(&shelf, &declared(), &Machine::whole(), console),
        Action::List => list(&shelf, &declared(), console),
        Action::Clear => clear(&shelf, console),
    };
    let folder = shelf.folder.display().to_string();
    let failed = |error| msg!("cli-tables-failed", folder = folder, cause = cause_of(&error));
    let (exit, text) = report.map_err(|error| Failure::Said(failed(error)))?;
    print_styled(&text).map(|_| exit)
}

/// How the command ends, and what it prints.
type Report = io::Result<(Exit, String)>;

fn about(id: &'static str, table: &StoredTable) -> Message {
    msg!(id, name = table.name, size = megabytes(table.bytes as u64))
}

fn build(shelf: &Shelf, tables: &[&StoredTable], host: &dyn Host, console: &Console) -> Report {
    let locked = shelf.lock(|| console.note(&msg!("cli-tables-waiting")))?;
    let mut text = String::new();
    for table in tables {
        let mut id = "cli-tables-kept";
        if shelf.condition(table).ok() != Some(Condition::Ready) {
            let _progress = Progress::spinner(console.say(&about("cli-tables-building", table)));
            locked.store(table.name, &(table.build)(host))?;
            id = "cli-tables-built";
        }
        let _ = writeln!(text, "{}", console.say(&about(id, table)));
    }
    Ok((Exit::Done, text + &folder_line(shelf, console)))
}

fn list(shelf: &Shelf, tables: &[&StoredTable], console: &Console) -> Report {
    let (mut exit, mut text) = (Exit::Done, String::new());
    for table in tables {
        let condition = match shelf.condition(table)? {
            Condition::Missing => "missing",
            Condition::Ready => "ready",
            Condition::Damaged => {
                exit = Exit::No;
                "damaged"
            }
        };
        let uses = |game: &&Entry| game.tables().iter().any(|own| own.name == table.name);
        let games: Vec<_> = ihroteka::games().filter(uses).map(Entry::id).collect();
        let line = about("cli-tables-entry", table).with("condition", condition);
        let _ = writeln!(text, "{}", console.say(&line.with("games", games.join(", "))));
    }
    for (path, bytes) in shelf.files()? {
        if tables.iter().all(|table| shelf.path(table.name) != path) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let line = say!(console, "cli-tables-unused", name = &*name, size = megabytes(bytes));
            let _ = writeln!(text, "{line}");
        }
    }
    Ok((exit, text + &folder_line(shelf, console)))
}

fn clear(shelf: &Shelf, console: &Console) -> Report {
    let mut freed = 0;
    if shelf.folder.exists() {
        freed = shelf.lock(|| console.note(&msg!("cli-tables-waiting")))?.clear()?;
    }
    Ok((Exit::Done, say!(console, "cli-tables-cleared", size = megabytes(freed)) + "\n"))
}

fn folder_line(shelf: &Shelf, console: &Console) -> String {
    say!(console, "cli-tables-folder", folder = shelf.folder.display().to_string()) + "\n"
}
