//! The tables that games declare, and how messages describe them.

use ihroteka::{Entry, Message, StoredTable, msg};

/// Every table of the catalogue, once.
pub fn declared() -> Vec<&'static StoredTable> {
    let mut tables: Vec<_> = ihroteka::games().flat_map(Entry::tables).copied().collect();
    tables.sort_by_key(|table| table.name);
    tables.dedup_by_key(|table| table.name);
    tables
}

pub fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1_000_000)
}

/// The message `id`, with the table's name and size.
pub fn table_message(id: &'static str, table: &StoredTable) -> Message {
    msg!(id, name = table.name, size = megabytes(table.bytes as u64))
}
