//! Plays matches between built-in players and users' programs, and ranks the players.

mod bot;
mod json;
mod limits;
mod matches;
mod player;
mod processes;
mod standings;
mod text;

pub use json::as_json;
pub use limits::Limits;
pub use matches::Match;
pub use player::Entrant;
pub use processes::end_all_on_signal;
pub use standings::Standings;
pub use text::as_text;
