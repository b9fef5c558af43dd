//! What a game declares about the other ways in which people write its positions and moves.

use super::block::Block;
use super::form::Form;
use super::lines::Line;
use super::places::Place;
use super::text::Text;
use crate::engine::error::Error;
use crate::engine::text::Message;

/// A game's notations beside its standard one. `G`, `S` and `M` are the game, its state and its move.
pub struct Notations<G: 'static, S: 'static, M: 'static> {
    /// A small position, from which the example of each notation is written.
    pub sample: &'static str,
    pub positions: &'static [PositionNotation],
    pub moves: &'static [MoveNotation<G, S, M>],
}

impl<G, S, M> Notations<G, S, M> {
    pub const fn standard(sample: &'static str) -> Self {
        Self { sample, positions: &[], moves: &[] }
    }
}

/// Translates between a file and the cells of the standard notation. The game then checks those
/// cells as it checks any others.
#[derive(Debug)]
pub struct PositionNotation {
    /// As `--format` takes it.
    pub name: &'static str,
    /// The id of a message that describes it in a few words.
    pub about: &'static str,
    /// An error means that the file is not in this notation at all.
    pub read: fn(Text, Form) -> Result<Reading, Error>,
    /// `None` if the notation cannot say this position.
    pub write: fn(&Block, Ordinal) -> Option<String>,
}

/// Which of a file's positions is being written.
#[derive(Clone, Copy, Debug)]
pub struct Ordinal {
    /// From 1.
    pub number: u64,
    pub count: u64,
}

impl Ordinal {
    pub const ONLY: Self = Self { number: 1, count: 1 };
}

/// What a notation makes of a file.
#[derive(Debug, Default)]
pub struct Reading {
    pub positions: Vec<Result<Block, Error>>,
    pub notes: Vec<Error>,
    pub fit: Fit,
}

impl Reading {
    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }
}

/// How much a file looks like a notation, which matters when none was named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The reading is used only when the notation is named.
    Unlikely,
    /// It is used if it has no fault.
    Possible,
    /// If no notation reads the file, its errors are shown and not the standard one's.
    #[default]
    Likely,
    /// It is used even where the standard notation makes something else of the file.
    Certain,
}

pub struct MoveNotation<G, S, M> {
    pub syntax: MoveSyntax,
    /// The move that one piece of [`MoveSyntax::split`] means here, or why it is illegal.
    pub read: fn(&G, &S, &str) -> Result<M, Message>,
    /// Spells a legal move.
    pub write: fn(&G, &S, &M) -> String,
}

/// A callback for each move of a line, as it was written.
pub type EachMove<'a> = &'a mut dyn FnMut(Place, &str);

/// The part of a [`MoveNotation`] that needs no position.
#[derive(Clone, Copy, Debug)]
pub struct MoveSyntax {
    pub name: &'static str,
    pub about: &'static str,
    /// Cuts a line into moves, or fails where it is not in this notation.
    pub split: fn(&Line, EachMove) -> Result<(), Place>,
    pub joining: Joining,
    /// The notation is detected only in an answer that has this text. Otherwise it is suggested.
    pub telltale: &'static str,
}

impl MoveSyntax {
    pub const fn new(
        name: &'static str,
        about: &'static str,
        split: fn(&Line, EachMove) -> Result<(), Place>,
    ) -> Self {
        Self { name, about, split, joining: Joining::Lines, telltale: "" }
    }
}

/// How written moves follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    Lines,
    Spaces,
    /// `UULL`
    Packed,
    /// `U2L2`
    Repeats,
}
