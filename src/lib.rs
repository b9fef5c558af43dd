//! Classic games and puzzles that know the best move.
//!
//! Solve a position:
//!
//! ```
//! use ihroteka::{Answer, Effort, Value};
//!
//! let position = ihroteka::find("matches-last-wins")?.variant(&[])?.read("100")?;
//! let Some(Answer::Value { value, best, .. }) = position.solve(&Effort::thorough()) else {
//!     unreachable!("this game has a solver for two players");
//! };
//! assert_eq!((value, best), (Value::Win, vec!["1".to_owned()]));
//! # Ok::<(), ihroteka::Error>(())
//! ```
//!
//! Play a game by following its hints, and save it:
//!
//! ```
//! use ihroteka::{Effort, Playthrough, Status};
//!
//! let variant = ihroteka::find("matches-last-wins")?.variant(&[("opponent", "hard")])?;
//! let mut game = Playthrough::new(&variant, 7)?;
//! while let Some(step) = game.hint(&Effort::quick()).next_move() {
//!     game.play(step)?;
//!     game.reply(&Effort::quick())?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!(Playthrough::from_record(&game.to_record())?.moves(), game.moves());
//! # Ok::<(), ihroteka::Error>(())
//! ```
//!
//! Mark a pupil's answer:
//!
//! ```
//! use ihroteka::{Effort, Verdict};
//!
//! let variant = ihroteka::find("hanoi")?.variant(&[("target", "3")])?;
//! let answer = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C";
//! let mark = variant.mark(&variant.read("[[2, 1], [], []]")?, answer, &Effort::thorough());
//! assert_eq!((mark.verdict(), mark.length()), (Verdict::Accepted, 3));
//! # Ok::<(), ihroteka::Error>(())
//! ```
//!
//! [`solvers`] has typed entry points for sliding puzzles, tiles, mazes and rock-paper-scissors,
//! and [`Resources`] gives a search threads and stored tables.
//!
//! The library uses no files, clock or terminal, starts threads only through [`Resources`], and
//! builds for `wasm32`. Depend on it with `default-features = false` to leave the program out.
//!
//! The items documented here keep working in every later release. Those hidden from the
//! documentation serve the project's own front ends, and may change.

// The program names the library as any other user does.
#[cfg(feature = "app")]
extern crate self as ihroteka;

#[cfg(feature = "app")]
#[doc(hidden)]
#[path = "../app/mod.rs"]
pub mod app;
mod catalogue;
#[doc(hidden)]
pub mod engine;
mod games;
#[doc(hidden)]
pub mod saves;
pub mod solvers;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use catalogue::{all_texts, featured_games};
pub use catalogue::{find, games};
#[doc(inline)]
pub use engine::{
    answer::{Answer, Moves, Value},
    effort::{Cancel, Effort},
    entry::Entry,
    error::{Error, ErrorKind},
    game::Status,
    hint::Hint,
    marking::{Mark, Verdict},
    play::{Playthrough, Step},
    position::Position,
    resources::Resources,
    seat::Seat,
    settings::{Setting, Settings},
    stored_table::StoredTable,
    text::{Language, Message, Translator},
    variant::Variant,
};
#[doc(hidden)]
pub use games::example::ENTRIES as EXAMPLE_ENTRIES;
