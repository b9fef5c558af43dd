//! A game's notations, each with an example that its own writer has made.

use super::formats::{Formats, MoveFormat};
use crate::engine::answer::Answer;
use crate::engine::effort::Effort;
use crate::engine::input::{Block, Ordinal};
use crate::engine::position::Position;
use crate::engine::text::Message;
use crate::engine::variant::Variant;
use crate::msg;

#[derive(Debug)]
pub struct Listed {
    pub name: &'static str,
    pub about: Message,
    pub example: String,
}

#[doc(hidden)]
impl Variant {
    /// A small position for examples. It is read with the classic settings, which it was made for.
    pub fn sample(&self) -> Option<Position> {
        let classic = self.entry.variant(&[]).ok()?;
        classic.read_block(Block::parse(self.game.sample(), self.form()).ok()?).ok()
    }

    /// The notations of positions, and then those of answers. A game without a sample has only
    /// its standard ones, and lists none.
    pub fn list_notations(&self) -> Option<[Vec<Listed>; 2]> {
        let sample = self.sample()?;
        let positions = self.position_formats().into_iter().map(|format| {
            let formats = Formats { position: Some(format), ..Formats::default() };
            let example = self.write_position(sample.to_string(), formats, Ordinal::ONLY);
            Listed {
                name: format.name(),
                about: format.about(),
                example: example.unwrap_or_default(),
            }
        });
        let (moves, square) = match sample.solve(&Effort::quick())? {
            Answer::Path { moves, .. } => (moves.collect(), None),
            Answer::Filled { moves, solution, .. } => (moves, solution),
            _ => return None,
        };
        let example = |format: MoveFormat| match format {
            MoveFormat::Square => square.clone().unwrap_or_default(),
            MoveFormat::Drawing => {
                sample.solution_text(&mut moves.iter().cloned()).unwrap_or_default()
            }
            _ => {
                let formats = Formats { moves: Some(format), ..Formats::default() };
                formats.join(self.write_moves(&sample, moves.iter().cloned(), formats)).collect()
            }
        };
        let answers = self.move_formats().into_iter().map(|format| Listed {
            name: format.name(),
            about: format.about(),
            example: example(format),
        });
        let counted = Listed {
            name: MoveFormat::COUNTED,
            about: msg!("notation-counted"),
            example: format!("{}\n{}", moves.len(), example(MoveFormat::Standard)),
        };
        Some([positions.collect(), answers.chain([counted]).collect()])
    }
}
