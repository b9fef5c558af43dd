//! Playing an answer's moves, up to the first illegal one.

use crate::engine::effects::Effects;
use crate::engine::error::Error;
use crate::engine::input::Place;
use crate::engine::position::Position;
use crate::engine::text::Message;
use crate::msg;

/// The most moves of an answer, and the most lines, which take as long to read.
pub const MAX_MOVES: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub struct Illegal {
    /// From 1.
    pub step: u64,
    pub written: String,
    pub place: Place,
    pub why: Message,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub position: Position,
    /// The legal moves that count.
    pub length: u64,
    /// Every move that was read, after an illegal one too.
    pub written: u64,
    pub illegal: Option<Illegal>,
}

impl Replay {
    pub(super) fn new(start: &Position) -> Self {
        Self { position: start.clone(), length: 0, written: 0, illegal: None }
    }

    /// Plays a move that is written in the standard way.
    pub(super) fn play(&mut self, written: &str, place: Place) {
        self.play_as(written, place, &|_| Ok(written.to_owned()));
    }

    /// Plays the standard move that `meaning` finds for `written` in the current position.
    pub(super) fn play_as(
        &mut self,
        written: &str,
        place: Place,
        meaning: &dyn Fn(&Position) -> Result<String, Message>,
    ) {
        self.written += 1;
        if self.illegal.is_some() || self.written > MAX_MOVES {
            return;
        }
        let step = meaning(&self.position).map_err(Error::from);
        match step.and_then(|step| self.position.play_with_effects(&step, &mut Effects::ignored()))
        {
            Ok(played) => self.length += u64::from(played.counts),
            Err(why) => {
                let (step, written, why) = (self.written, written.to_owned(), why.cause().clone());
                self.illegal = Some(Illegal { step, written, place, why });
            }
        }
    }
}

pub fn too_many_moves() -> Message {
    msg!("mark-too-many", most = MAX_MOVES)
}
