//! Squares and entries as text.

use super::latin;
use super::rules::{Fill, FillIn, Grid, out_of_range};
use super::spec::{EMPTY, Kind, Spec};
use crate::engine::input::PositionNotation;
use crate::engine::input::boards::{SIZE_LINE, read_rewritten, replace_signs};
use crate::engine::prelude::*;

impl FillIn {
    /// The shortest and the longest side that can be read.
    fn sides(&self) -> (usize, usize) {
        match self.spec.kind {
            Kind::Latin => (2, latin::MAX_SIDE),
            Kind::ThreeNumbers { .. } => (3, 3),
            Kind::Magic => (3, 4),
        }
    }

    fn read_value(&self, text: &str) -> Option<u8> {
        match (text.as_bytes(), self.spec.kind) {
            (b"." | b"_", _) => Some(EMPTY),
            ([letter @ b'a'..=b'z'], Kind::Latin) => Some(letter - b'a' + 1),
            (_, Kind::Latin) => None,
            _ => text.parse().ok(),
        }
    }
}

impl TextFormat for FillIn {
    fn form(&self) -> Form {
        match self.spec.kind {
            Kind::Latin => Form::letter_square("abcdefghi._", latin::MAX_SIDE),
            _ => Form::number_square(self.sides().1),
        }
    }

    fn notations(&self) -> Notations<Self, Grid, Fill> {
        match self.spec.kind {
            Kind::Latin => LATIN,
            Kind::ThreeNumbers { .. } => THREE_NUMBERS,
            Kind::Magic => MAGIC,
        }
    }

    fn read_position(&self, block: Block) -> Result<Grid, Error> {
        let (spec, (least, _)) = (Spec { side: block.width(), ..self.spec }, self.sides());
        if spec.side < least {
            return Err(block.error(msg!("squares-too-small", least = least)));
        }
        let values: Vec<u8> = if spec.kind == Kind::Latin {
            block.letters().iter().map(|letter| letter.saturating_sub(b'a' - 1)).collect()
        } else {
            block
                .numbers()
                .iter()
                .map(|number| number.map_or(EMPTY, |it| it.min(255) as u8))
                .collect()
        };
        match values.iter().position(|value| *value > spec.max_value()) {
            Some(cell) => Err(block.error_at(cell, out_of_range(spec))),
            None => Ok(Grid::new(spec, values)),
        }
    }

    fn write_position(&self, grid: &Grid) -> String {
        let spec = grid.spec;
        let (width, gap) = if spec.max_value() > 9 { (2, " ") } else { (1, "") };
        let cells: Vec<_> =
            grid.values.iter().map(|value| format!("{:>width$}", spec.spell(*value))).collect();
        cells.chunks(spec.side).map(|row| row.join(gap)).collect::<Vec<_>>().join("\n")
    }

    fn read_move(&self, text: &str) -> Result<Fill, Message> {
        let wrong = || msg!("squares-not-a-move", text = excerpt(text), value = self.spec.spell(3));
        let (cell, value) = text.split_once('=').ok_or_else(wrong)?;
        let value = self.read_value(value.trim()).ok_or_else(wrong)?;
        Ok(Fill { cell: CellName::read(cell)?, value, spec: self.spec })
    }
}

const DIGITS: &str = "0123456789";
const LETTERS: &str = ".abcdefghi";

const LATIN: Notations<FillIn, Grid, Fill> = Notations {
    sample: "abc\nb.a\nca.",
    positions: &[
        SIZE_LINE,
        PositionNotation {
            name: "digits",
            about: "squares-notation-digits",
            read: |text, form| {
                // A lone number is the square's size, and the standard reader passes it over.
                read_rewritten(text, form, &|line| {
                    replace_signs(line, DIGITS, LETTERS).filter(|_| line.bare().len() > 1)
                })
            },
            write: |block, _| {
                let digit =
                    |sign| LETTERS.find(sign).map_or(sign, |at| char::from(b'0' + at as u8));
                Some(block.rows(" ").join("\n").chars().map(digit).collect())
            },
        },
    ],
    moves: &[],
};

const THREE_NUMBERS: Notations<FillIn, Grid, Fill> =
    Notations { sample: "132\n3.1\n21.", positions: &[SIZE_LINE], moves: &[] };

const MAGIC: Notations<FillIn, Grid, Fill> =
    Notations { sample: "276\n9.1\n43.", positions: &[SIZE_LINE], moves: &[] };
