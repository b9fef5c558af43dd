//! The large precomputed tables that speed solvers up, kept on disk if the user asks.

mod cache;
mod declared;
mod folder;
#[cfg(test)]
pub mod tests;

pub use cache::TABLES;
pub use declared::{declared, megabytes, table_message};
pub use folder::{Condition, TableFolder};
