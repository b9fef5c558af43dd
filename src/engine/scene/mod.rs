//! What to show and what can be done, by meaning. Each front end draws it in its own way.

pub mod art;
mod controls;
mod geometry;
mod ink;
mod look;
mod piece;
mod stage;
mod stroke;
mod view;

pub use controls::{Action, Binding, Choice, Drag, Key, Repeat, Spot, Steering, Typing};
pub use geometry::{Area, Point};
pub use ink::{Ink, Theme};
pub use look::{Emphasis, Look, Shape, Sprite};
pub use piece::{Motion, Piece};
pub use stage::{Board, Dot, Field, Line, Rim, Stage};
pub use stroke::{Stroke, StrokePhase};
pub use view::{Medium, Surface, View};

/// A labelled figure beside the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub label: String,
    pub value: String,
    /// Also a bar, filled from 0 to 1.
    pub gauge: Option<(f32, Ink)>,
}

impl Counter {
    pub fn new(label: String, value: impl std::fmt::Display) -> Self {
        Self { label, value: value.to_string(), gauge: None }
    }

    pub fn with_gauge(self, filled: f32, ink: Ink) -> Self {
        Self { gauge: Some((filled.clamp(0.0, 1.0), ink)), ..self }
    }
}

/// A small titled board beside the stage: the next piece, the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub title: String,
    pub board: Board,
}

/// Something that front ends add to every game, unless its scene omits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Standard {
    Time,
    Moves,
    Score,
    /// The buttons for Undo and Redo.
    Undo,
}

/// What is shown of one moment of a game. All text is already translated.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact about the scene")]
pub struct Scene {
    pub stage: Stage,
    pub panels: Vec<Panel>,
    /// One short sentence: whose turn it is, or what just happened.
    pub caption: String,
    /// A few longer lines, such as facts after an answer. At the end they join the result.
    pub notes: Vec<String>,
    /// A headline for a good result in a game that only keeps score.
    pub triumph: Option<String>,
    pub counters: Vec<Counter>,
    /// What means nothing in this game, or is shown in another way.
    pub omitted: &'static [Standard],
    /// What the looks on the stage mean, in two or three words each.
    pub legend: Vec<(Look, String)>,
    /// The stage in words, where the position's text form would not tell a listener enough.
    pub description: String,
    pub spots: Vec<Spot>,
    pub choices: Vec<Choice>,
    pub bindings: Vec<Binding>,
    pub typing: Typing,
    pub steering: Option<Steering>,
    /// Drags, and taps that hit no spot, go to `Presenter::stroke`.
    pub takes_strokes: bool,
    /// A continuous tone, from 0 (lowest) to 1.
    pub tone: Option<f32>,
    /// The scene will change as [`View::age`] grows; replies and the ending wait for it.
    pub moving: bool,
    /// The scene gives away as much as a hint, so the result counts as assisted.
    pub assists: bool,
    /// The opponent looks at a [gesture](Choice::gesture) before it answers.
    pub peeking: bool,
}

impl Scene {
    pub fn new(stage: impl Into<Stage>) -> Self {
        Self {
            stage: stage.into(),
            panels: Vec::new(),
            caption: String::new(),
            notes: Vec::new(),
            triumph: None,
            counters: Vec::new(),
            omitted: &[],
            legend: Vec::new(),
            description: String::new(),
            spots: Vec::new(),
            choices: Vec::new(),
            bindings: Vec::new(),
            typing: Typing::None,
            steering: None,
            takes_strokes: false,
            tone: None,
            moving: false,
            assists: false,
            peeking: false,
        }
    }
}
