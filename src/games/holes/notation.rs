//! Rows and moves as text: the standard form, and those used for "frogs and toads".

use super::row::Row;
use super::rules::{Holes, MAX_IN_PLAY};
use crate::engine::input::boards::read_by_line;
use crate::engine::input::moves::{parts_of, split_groups};
use crate::engine::input::{
    Line, MoveNotation, MoveSyntax, PositionNotation, is_separator_or_bracket,
};
use crate::engine::prelude::*;
use crate::games::balls::Colour;

impl TextFormat for Holes {
    fn form(&self) -> Form {
        Form::letter_line("BW_.", self.movement.max_balls() + 1)
            .in_play_up_to(2 * MAX_IN_PLAY as usize + 1)
    }

    fn notations(&self) -> Notations<Self, Row, usize> {
        NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Row, Error> {
        let letters = block.letters();
        let mut empties = (0..letters.len()).filter(|hole| !letters[*hole].is_ascii_alphabetic());
        let empty = empties.next().ok_or_else(|| block.error(msg!("holes-no-empty-hole")))?;
        if let Some(second) = empties.next() {
            return Err(block.error_at(second, msg!("holes-second-empty-hole")));
        }
        let colours = letters.iter().filter_map(|letter| match letter {
            b'B' => Some(Colour::Black),
            b'W' => Some(Colour::White),
            _ => None,
        });
        Ok(Row::new(colours, empty))
    }

    fn write_position(&self, row: &Row) -> String {
        (0..row.holes())
            .map(|hole| row.ball_in(hole).map_or('_', |it| it.colour.letter()))
            .collect()
    }

    fn read_move(&self, text: &str) -> Result<usize, Message> {
        text.parse().map_err(|_| msg!("holes-not-a-move", text = excerpt(text)))
    }
}

const NOTATIONS: Notations<Holes, Row, usize> = Notations {
    sample: "B_W",
    positions: &[PositionNotation {
        name: "two-signs",
        about: "holes-notation-two-signs",
        read: |text, form| read_by_line(text, &|line| two_signs(line, form)),
        write: |block, _| {
            let sign = |letter: &u8| match letter {
                b'B' => "F",
                b'W' => "T",
                _ => "_",
            };
            let cells: Vec<_> = block.letters().iter().map(sign).collect();
            sides_of(&cells).filter(|_| cells[0] == "F").map(|_| cells.join(" "))
        },
    }],
    moves: &[MoveNotation {
        syntax: MoveSyntax::new("from-to", "holes-notation-from-to", |line, each| {
            split_groups(line, 2, |text| holes_of(text).is_some(), each)
        }),
        read: |_, row, text| match holes_of(text) {
            Some((from, to)) if to == row.empty + 1 => Ok(from),
            _ => Err(msg!("holes-not-the-empty-hole", empty = row.empty + 1)),
        },
        write: |_, row, from| format!("{from} -> {}", row.empty + 1),
    }],
};

/// How many stand on each side, if the cells are one sign, a hole and another sign.
fn sides_of(cells: &[&str]) -> Option<(usize, usize)> {
    let is_hole = |cell: &&str| ["_", ".", "-", "0", "*", " "].contains(cell);
    let (left, rest) = cells.split_at(cells.iter().position(is_hole)?);
    let right = &rest[1..];
    let is_uniform = |side: &[&str]| side.iter().all(|cell| *cell == side[0] && !is_hole(cell));
    (left.first()? != right.first()? && is_uniform(left) && is_uniform(right))
        .then_some((left.len(), right.len()))
}

/// Only the start shows which sign moves which way, so no other position can be read.
fn two_signs(line: &Line, form: Form) -> Option<Result<Block, Error>> {
    let words = line.split(is_separator_or_bracket).map(|(_, word)| word);
    let signs = line.bare().trim_matches(is_separator_or_bracket).split_inclusive(|_| true);
    let (left, right) =
        sides_of(&words.collect::<Vec<_>>()).or_else(|| sides_of(&signs.collect::<Vec<_>>()))?;
    let letters = [vec![b'B'; left], vec![b'_'], vec![b'W'; right]].concat();
    Some(match letters.len() {
        holes if holes > form.longest_side => {
            Err(line.error(msg!("input-too-long", most = form.longest_side)))
        }
        _ => Ok(Block::of_letters(letters, line.number())),
    })
}

fn holes_of(text: &str) -> Option<(usize, usize)> {
    let [from, to] = &parts_of(text)[..] else { return None };
    from.parse().ok().zip(to.parse().ok())
}
