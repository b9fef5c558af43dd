//! Everything that games share. Nothing here names a game.

pub mod answer;
pub mod coach;
pub mod control;
pub mod effort;
pub mod entry;
mod erased;
pub mod error;
pub mod events;
pub mod facts;
pub mod game;
pub mod grid;
pub mod hand;
pub mod hint;
pub mod input;
pub mod marking;
pub mod notation;
pub mod order;
pub mod picture;
pub mod play;
pub mod position;
pub mod rng;
pub mod scene;
pub mod settings;
pub mod sound;
pub mod table;
pub mod text;

/// What a game's folder imports.
pub mod prelude {
    pub use super::answer::{Answer, Value};
    pub use super::effort::{Budget, Effort, Spent};
    pub use super::entry::{Entry, Group, Rules};
    pub use super::error::Error;
    pub use super::events::{Cue, Events};
    pub use super::game::{
        Duel, Game, Lesson, Player, RealTime, Seat, Secrets, Solver, Status, TICKS_PER_SECOND,
        Teacher,
    };
    pub use super::grid::{CellName, Direction};
    pub use super::hand::HandShape;
    pub use super::hint::Hint;
    pub use super::input::{Block, Form, Notations};
    pub use super::order::Sorting;
    pub use super::rng::Rng;
    pub use super::scene::*;
    pub use super::settings::{Setting, Settings};
    pub use super::text::{Language, Message, Texts, excerpt};
    pub use crate::{msg, say, texts};
}
