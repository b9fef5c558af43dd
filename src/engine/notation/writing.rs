//! Writing positions and moves in a chosen notation.

use super::formats::{Formats, MoveFormat, PositionFormat};
use crate::engine::error::Error;
use crate::engine::input::{Block, Comments, Joining, Line, Ordinal, Place};
use crate::engine::position::Position;
use crate::engine::text::excerpt;
use crate::engine::variant::Variant;
use crate::msg;

#[doc(hidden)]
impl Variant {
    /// Rewrites the standard text of a position.
    pub fn write_position(
        &self,
        standard: String,
        formats: Formats,
        ordinal: Ordinal,
    ) -> Result<String, Error> {
        let Some(PositionFormat::Own(notation)) = formats.position else { return Ok(standard) };
        let block = Block::parse(&standard, self.form()).ok();
        let written = block.and_then(|block| (notation.write)(&block, ordinal));
        written.ok_or_else(|| msg!("notation-cannot-write", name = notation.name).into())
    }

    /// Each of a legal sequence of moves as the notation spells it, one at a time.
    pub fn write_moves<'a>(
        &self,
        start: &Position,
        moves: impl Iterator<Item = String> + Send + 'a,
        formats: Formats,
    ) -> Box<dyn Iterator<Item = String> + Send + 'a> {
        let (variant, mut position) = (self.clone(), start.clone());
        match formats.moves {
            Some(MoveFormat::Own(..)) => Box::new(moves.map_while(move |step| {
                let written = position.write_move(&step, formats);
                position.play(&step).ok().map(|()| written)
            })),
            Some(MoveFormat::Positions) => Box::new(moves.map_while(move |step| {
                position.play(&step).ok()?;
                let written = variant.write_position(position.to_string(), formats, Ordinal::ONLY);
                Some(written.unwrap_or_else(|_| position.to_string()))
            })),
            _ => Box::new(moves),
        }
    }
}

#[doc(hidden)]
impl Position {
    /// One legal move as the notation spells it.
    pub fn write_move(&self, step: &str, formats: Formats) -> String {
        let Some(MoveFormat::Own(notation, _)) = formats.moves else { return step.to_owned() };
        self.0.move_in(notation, step).unwrap_or_else(|| step.to_owned())
    }

    /// The standard spelling of one move that is written in the notation.
    pub fn read_move(&self, written: &str, formats: Formats) -> Result<String, Error> {
        let Some(MoveFormat::Own(notation, syntax)) = formats.moves else {
            return Ok(written.to_owned());
        };
        let (line, mut moves) =
            (Line::new(written, Place::default(), Comments::Slashes), Vec::new());
        let split = (syntax.split)(&line, &mut |_, step| moves.push(step.to_owned()));
        match (split, &moves[..]) {
            (Ok(()), [step]) => Ok(self.0.move_from(notation, step)?),
            _ => {
                Err(msg!("notation-not-a-move", text = excerpt(written), name = syntax.name).into())
            }
        }
    }
}

impl Formats {
    /// The pieces of the text that lists these written moves.
    pub fn join(self, moves: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
        let joining = match self.moves {
            Some(MoveFormat::Own(_, syntax)) => syntax.joining,
            Some(MoveFormat::Positions) => Joining::Lines,
            _ => Joining::Spaces,
        };
        let mut moves = moves.peekable();
        std::iter::from_fn(move || {
            let mut piece = moves.next()?;
            let repeats = |next: &String| joining == Joining::Repeats && *next == piece;
            let more = std::iter::from_fn(|| moves.next_if(repeats)).count();
            if more > 0 {
                piece += &(more + 1).to_string();
            }
            match joining {
                _ if moves.peek().is_none() => {}
                Joining::Lines if piece.contains('\n') => piece += "\n\n",
                Joining::Lines => piece += "\n",
                Joining::Spaces => piece += " ",
                Joining::Packed | Joining::Repeats => {}
            }
            Some(piece)
        })
    }
}
