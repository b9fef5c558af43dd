//! Preferences, saves and results, stored between runs.

mod home;
mod preferences;
mod results;
mod storage;
mod texts;
mod writer;

pub use home::{Home, write_atomically};
pub use preferences::{Background, Preferences};
pub use results::{Results, now};
pub use storage::{Storage, StorageProblem};
