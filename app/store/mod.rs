//! What the program keeps between runs.

mod home;
mod preferences;
mod results;
mod shelf;
mod texts;
mod writer;

pub use home::{Home, write_atomically};
pub use preferences::{Background, Preferences};
pub use results::{Results, now};
pub use shelf::{Shelf, Trouble};
