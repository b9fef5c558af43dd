//! The notations that a game has, and a user's choice of them.

use crate::engine::error::{Error, Suggestion};
use crate::engine::input::{MoveSyntax, PositionNotation};
use crate::engine::text::{Message, excerpt};
use crate::engine::variant::Variant;
use crate::msg;

#[derive(Clone, Copy, Debug)]
pub enum PositionFormat {
    Standard,
    Own(&'static PositionNotation),
}

impl PositionFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Own(notation) => notation.name,
        }
    }

    pub fn about(self) -> Message {
        match self {
            Self::Standard => msg!("notation-standard"),
            Self::Own(notation) => msg!(notation.about),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum MoveFormat {
    /// The game's standard moves, as a list.
    Standard,
    /// The position after each move.
    Positions,
    /// A completed square.
    Square,
    /// A path drawn on the board.
    Drawing,
    /// One of the game's own, with its place in their list.
    Own(usize, &'static MoveSyntax),
}

impl MoveFormat {
    /// Goes with any list of moves, and puts their number before them.
    pub const COUNTED: &str = "counted";

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "moves",
            Self::Positions => "positions",
            Self::Square => "square",
            Self::Drawing => "drawing",
            Self::Own(_, syntax) => syntax.name,
        }
    }

    pub fn about(self) -> Message {
        match self {
            Self::Own(_, syntax) => msg!(syntax.about),
            _ => msg!(format!("notation-{}", self.name())),
        }
    }
}

/// What `--format` has chosen. With no choice, a notation is detected in reading, and the
/// standard one is written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Formats {
    pub position: Option<PositionFormat>,
    pub moves: Option<MoveFormat>,
    pub counted: bool,
    /// The notation that the other answers of the file were detected to be in.
    pub usual_moves: Option<MoveFormat>,
}

#[doc(hidden)]
impl Variant {
    pub fn position_formats(&self) -> Vec<PositionFormat> {
        let own = self.game.position_notations().iter().map(PositionFormat::Own);
        [PositionFormat::Standard].into_iter().chain(own).collect()
    }

    pub fn move_formats(&self) -> Vec<MoveFormat> {
        let own = (0..).map_while(|at| Some(MoveFormat::Own(at, self.game.move_syntax(at)?)));
        let picture =
            self.sample().filter(|_| self.capabilities().puzzle()).map(|sample| match () {
                () if self.capabilities().fills_in => MoveFormat::Square,
                () if sample.is_drawn() => MoveFormat::Drawing,
                () => MoveFormat::Positions,
            });
        [MoveFormat::Standard].into_iter().chain(own).chain(picture).collect()
    }

    /// The choice of at most one notation for positions and one for moves.
    pub fn formats(&self, names: &[String]) -> Result<Formats, Error> {
        let mut chosen = Formats::default();
        for written in names {
            let name = written.trim().to_lowercase().replace('_', "-");
            let (positions, moves) = (self.position_formats(), self.move_formats());
            let earlier = if let Some(format) = positions.iter().find(|it| it.name() == name) {
                chosen.position.replace(*format).map(PositionFormat::name)
            } else if let Some(format) = moves.iter().find(|it| it.name() == name) {
                chosen.moves.replace(*format).map(MoveFormat::name)
            } else if name == MoveFormat::COUNTED {
                chosen.counted = true;
                None
            } else {
                let known = positions.into_iter().map(PositionFormat::name);
                let known = known.chain(moves.into_iter().map(MoveFormat::name));
                let known: Vec<_> = known.chain([MoveFormat::COUNTED]).collect();
                let (name, known) = (excerpt(written), known.join(", "));
                return Err(msg!("notation-unknown", name = name, known = known).into());
            };
            if let Some(earlier) = earlier.filter(|earlier| *earlier != name) {
                return Err(msg!("notation-twice", first = earlier, second = name).into());
            }
        }
        Ok(chosen)
    }
}

/// A notation's name and description, as notes give them.
pub type Named = (&'static str, Message);

fn described((name, about): &Named) -> Message {
    msg!("notation-described", name = *name, about = about.clone())
}

/// Says which notation was detected.
pub fn read_as(notation: &Named) -> Error {
    msg!("notation-read-as", notation = described(notation)).into()
}

/// Says, with the message `id`, that a text has these readings, and suggests the option for each.
pub fn offer(id: &'static str, notations: &[Named]) -> Option<Error> {
    let either = |first, second| msg!("either", first = first, second = second);
    let cause = msg!(id, notations = notations.iter().map(described).reduce(either)?);
    let options = notations.iter().map(|(name, _)| Suggestion::Format(name));
    Some(Error::from(cause).suggesting(options.collect()))
}
