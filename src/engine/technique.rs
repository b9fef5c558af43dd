//! The idea behind a move, as a person would learn it.

use serde::{Deserialize, Serialize};

use super::text::Message;

/// Its message is `PREFIX-technique-ID`. The value is its name, `.nudge` says where to look without
/// giving the move away, and `.idea` explains it in terms of the marked cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Technique {
    message: Message,
    /// [`Presenter::marked_area`](super::presenter::Presenter::marked_area) finds them on the stage.
    pub(crate) cells: Vec<usize>,
    pub(crate) stage: Option<MethodStage>,
}

/// A part of a method that takes several moves, such as the end of a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MethodStage {
    pub name: Message,
    pub moves_left: usize,
}

impl Technique {
    pub fn new(message: Message) -> Self {
        Self { message, cells: Vec::new(), stage: None }
    }

    pub fn marking(self, cells: Vec<usize>) -> Self {
        Self { cells, ..self }
    }

    /// Lets a review accept any move that shortens the stage, and say which stage cost most.
    pub fn in_stage(self, name: Message, moves_left: usize) -> Self {
        Self { stage: Some(MethodStage { name, moves_left }), ..self }
    }

    /// As levels and scripts spell it.
    pub fn id(&self) -> &str {
        self.message.id().split_once("technique-").map_or("", |(_, id)| id)
    }

    pub fn name(&self) -> &Message {
        &self.message
    }

    pub fn nudge(&self) -> Message {
        self.message.attribute("nudge")
    }

    pub fn idea(&self) -> Message {
        self.message.attribute("idea")
    }

    /// Whether a game teaches it, and it is not the engine's stand-in for a plain hint.
    pub fn is_taught(&self) -> bool {
        !self.message.id().starts_with("technique-")
    }
}
