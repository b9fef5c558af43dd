//! Every game that a player has begun, for both front ends. Each attempt is a record of its own.

mod backup;
mod name;
mod opening;
mod record_store;
mod store;

pub use backup::{Backup, MAX_BACKUP};
pub use name::{Progress, SaveName};
pub use opening::{SavedGame, prepare_file, prepare_link};
pub use record_store::RecordStore;
pub use store::Saves;
