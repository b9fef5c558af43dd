//! The other ways in which squares are written.

use super::rules::{Fill, FillIn, Sheet};
use crate::engine::input::PositionNotation;
use crate::engine::input::boards::{SIZE_LINE, read_rewritten, replace_signs};
use crate::engine::prelude::*;

const DIGITS: &str = "0123456789";
const LETTERS: &str = ".abcdefghi";

pub const LATIN: Notations<FillIn, Sheet, Fill> = Notations {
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

pub const THREE_NUMBERS: Notations<FillIn, Sheet, Fill> =
    Notations { sample: "132\n3.1\n21.", positions: &[SIZE_LINE], moves: &[] };

pub const MAGIC: Notations<FillIn, Sheet, Fill> =
    Notations { sample: "276\n9.1\n43.", positions: &[SIZE_LINE], moves: &[] };
