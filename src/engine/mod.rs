//! Everything that games share. Nothing here names a game.

pub mod answer;
pub mod assignment;
pub mod best;
pub mod coach;
pub mod control;
pub mod course;
pub mod data_file;
pub mod drawing;
pub mod effects;
pub mod effort;
pub mod entry;
mod entry_texts;
#[cfg(not(target_arch = "wasm32"))]
mod environment;
mod erased;
pub mod error;
pub mod facts;
pub mod game;
pub mod grid;
pub mod hand;
pub mod hint;
pub mod input;
pub mod judgement;
pub mod marking;
pub mod notation;
pub mod order;
pub mod paper;
pub mod picture;
pub mod play;
pub mod position;
pub mod presenter;
pub mod print;
pub mod resources;
pub mod rng;
pub mod scene;
pub mod seat;
pub mod settings;
pub mod sound;
pub mod stored_table;
pub mod task;
pub mod technique;
pub mod test_maker;
pub mod text;
pub mod variant;

/// What a game's rules, solver and notation import. It has nothing of the view.
pub mod prelude {
    pub use super::answer::{Answer, Value};
    pub use super::effort::{Budget, Effort, OutOfBudget};
    pub use super::entry::{Entry, Group, Rules};
    pub use super::error::Error;
    pub use super::game::{
        AdaptiveDeal, Advisor, Critic, Duel, Game, OnPaper, Player, QuizAnswer, RealTime, Secrets,
        Solver, Status, TICKS_PER_SECOND, Teacher, TextFormat,
    };
    pub use super::grid::{CellName, Direction};
    pub use super::hint::Hint;
    pub use super::input::{Block, Form, Notations};
    pub use super::judgement::{Judgement, Verdict};
    pub use super::order::Sorting;
    pub use super::rng::Rng;
    pub use super::seat::{Seat, Seating};
    pub use super::settings::{Setting, Settings};
    pub use super::technique::Technique;
    pub use super::test_maker::{EdgeCase, Scale, TestMaker};
    pub use super::text::{Language, Message, Texts, excerpt};
    pub use crate::{course, msg, texts};
}

/// What a game's presenter and art import.
pub mod view_prelude {
    pub use super::effects::{Cue, Effects};
    pub use super::hand::HandShape;
    pub use super::prelude::*;
    pub use super::presenter::Presenter;
    pub use super::scene::*;
    pub use super::sound::{Note, Sound, Wave};
    pub use crate::say;
}

/// What a game's `paper.rs` imports.
pub mod paper_prelude {
    pub use super::paper::{Figure, Fill, Pen, Sketch, Tier};
    pub use super::prelude::*;
    pub use super::scene::{Area, Ink, Point};
}
