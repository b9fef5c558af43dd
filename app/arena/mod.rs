//! Plays matches between built-in players and users' programs, and ranks the players.

mod bot;
mod comparisons;
mod entrant;
mod json;
mod limits;
mod matches;
mod opponent;
mod page;
mod player;
mod ranking;
mod rating;
mod records;
mod standings;
mod text;
mod tournament;

pub use bot::Launcher;
pub use entrant::{Entrant, Kind};
pub use json::as_json;
pub use limits::Limits;
pub use opponent::BotOpponent;
pub use page::as_page;
pub use ranking::Ranking;
pub use records::{MAX_RECORDS, Records};
pub use standings::Standings;
pub use text::as_text;
pub use tournament::Tournament;
