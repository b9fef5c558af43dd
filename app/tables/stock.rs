//! The stored tables that this process lends to solvers, and what it has to say about them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use ihroteka::Message;
use ihroteka::engine::stored_table::StoredTable;
use memmap2::Mmap;

use super::shelf::Shelf;

/// A table is worth mentioning once solvers have worked this long without it.
const WORTH_MENTIONING: Duration = Duration::from_secs(3);

pub static STOCK: LazyLock<Stock> =
    LazyLock::new(|| Stock::new(super::home_shelf(), &super::declared()));

pub struct Stock {
    shelf: Option<Shelf>,
    items: Vec<Item>,
    worked_micros: AtomicU64,
}

struct Item {
    table: &'static StoredTable,
    /// Set when a solver first asks for it.
    map: OnceLock<Option<Mmap>>,
    damaged: AtomicBool,
    mentioned: AtomicBool,
}

impl Stock {
    pub(super) fn new(shelf: Option<Shelf>, tables: &[&'static StoredTable]) -> Self {
        let item = |&table| Item {
            table,
            map: OnceLock::new(),
            damaged: false.into(),
            mentioned: false.into(),
        };
        Self { shelf, items: tables.iter().map(item).collect(), worked_micros: 0.into() }
    }

    fn item(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.table.name == name)
    }

    pub fn lend(&self, name: &str) -> Option<&[u8]> {
        let item = self.item(name).filter(|item| !item.damaged.load(Relaxed))?;
        item.map.get_or_init(|| self.shelf.as_ref()?.open(name).ok()?).as_deref()
    }

    /// The table is not lent again.
    pub fn report_damage(&self, name: &str) {
        if let Some(item) = self.item(name) {
            item.damaged.store(true, Relaxed);
        }
    }

    pub fn count_work(&self, time: Duration) {
        self.worked_micros.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// What the user should know by now, and has not been told.
    pub fn news(&self) -> impl Iterator<Item = Message> {
        let slow = Duration::from_micros(self.worked_micros.load(Relaxed)) >= WORTH_MENTIONING;
        self.items.iter().filter_map(move |item| {
            let id = if item.damaged.load(Relaxed) {
                "cli-tables-found-damaged"
            } else if slow && matches!(item.map.get(), Some(None)) {
                "cli-tables-would-help"
            } else {
                return None;
            };
            (!item.mentioned.swap(true, Relaxed)).then(|| super::about(id, item.table))
        })
    }
}
