//! Rows and swaps as text: letters, digits, or a ball to a line.

use super::rules::{MAX_BALLS, MAX_IN_PLAY, Row, Sort, Swap};
use crate::engine::grid::read_pair;
use crate::engine::input::boards::{misfit, read_rewritten, replace_signs};
use crate::engine::input::{Cells, Line, PositionNotation, Reading, Text, is_separator_or_bracket};
use crate::engine::prelude::*;
use crate::games::balls::Colour;

impl TextFormat for Sort {
    fn form(&self) -> Form {
        let alphabet = if self.colours.contains(&Colour::Red) { "RWB" } else { "WB" };
        Form::letter_line(alphabet, MAX_BALLS as usize).in_play_up_to(MAX_IN_PLAY as usize)
    }

    fn notations(&self) -> Notations<Self, Row, Swap> {
        if self.colours.contains(&Colour::Red) { THREE_COLOURS } else { TWO_COLOURS }
    }

    fn read_position(&self, block: Block) -> Result<Row, Error> {
        let colour_of = |letter: &u8| self.colours.iter().find(|it| it.letter() as u8 == *letter);
        Ok(Row::new(block.letters().iter().filter_map(colour_of).copied()))
    }

    fn write_position(&self, row: &Row) -> String {
        row.balls.iter().map(|ball| ball.colour.letter()).collect()
    }

    fn read_move(&self, text: &str) -> Result<Swap, Message> {
        let swap = read_pair(text).map(|(one, other)| Swap::of(one, other));
        swap.ok_or_else(|| msg!("sorts-not-a-move", text = excerpt(text)))
    }
}

/// The colours' digits, in the order of sorting.
const DIGITS: &str = "012";

const COLUMN: PositionNotation = PositionNotation {
    name: "column",
    about: "sorts-notation-column",
    read: read_column,
    write: |block, _| (block.width() > 1).then(|| block.cells().join("\n")),
};

const TWO_COLOURS: Notations<Sort, Row, Swap> = Notations {
    sample: "BWWBW",
    positions: &[
        PositionNotation {
            name: "digits",
            about: "sorts-notation-two-digits",
            read: read_digits,
            write: |block, _| write_digits(block, b"WB"),
        },
        COLUMN,
    ],
    moves: &[],
};

const THREE_COLOURS: Notations<Sort, Row, Swap> = Notations {
    sample: "BRWRB",
    positions: &[
        PositionNotation {
            name: "digits",
            about: "sorts-notation-three-digits",
            read: read_digits,
            write: |block, _| write_digits(block, b"RWB"),
        },
        COLUMN,
    ],
    moves: &[],
};

/// The colours' letters, in the order of sorting.
fn alphabet(form: Form) -> &'static str {
    if let Cells::Letters(alphabet) = form.cells { alphabet } else { "" }
}

fn write_digits(block: &Block, alphabet: &[u8]) -> Option<String> {
    let digit = |letter| Some(alphabet.iter().position(|it| it == letter)?.to_string());
    let digits: Vec<_> = block.letters().iter().filter_map(digit).collect();
    (digits.len() > 1).then(|| format!("[{}]", digits.join(",")))
}

/// Contest files put the number of balls on a line before them.
fn is_count(line: &Line, balls: usize) -> bool {
    balls > 1 && line.bare().parse() == Ok(balls)
}

fn read_digits(text: Text, form: Form) -> Result<Reading, Error> {
    let counts = text.lines().zip(text.lines().skip(1)).filter(|(line, next)| {
        let balls = next.text.bytes().filter(u8::is_ascii_digit).count();
        line.bare().len() < balls && is_count(line, balls)
    });
    let counts: Vec<_> = counts.map(|(line, _)| line.number()).collect();
    let reading = read_rewritten(text, form, &|line| match counts.binary_search(&line.number()) {
        Ok(_) => Some(String::new()),
        Err(_) => replace_signs(line, DIGITS, alphabet(form)),
    })?;
    // Single digits are a column, or numbers of something else.
    match reading.positions.iter().flatten().find(|block| block.width() < 2) {
        Some(single) => Err(single.error(msg!("sorts-single-ball"))),
        None => Ok(reading),
    }
}

/// A ball to a line, as a letter or a digit, with an empty line between rows.
fn read_column(text: Text, form: Form) -> Result<Reading, Error> {
    let (mut reading, letters) = (Reading::default(), alphabet(form));
    let ball = |line: Line| {
        let sign = line.bare().trim_matches(is_separator_or_bracket).parse::<char>().ok();
        let index = sign.and_then(|it| DIGITS.find(it).or(letters.find(it.to_ascii_uppercase())));
        index.and_then(|index| letters.as_bytes().get(index).copied()).ok_or_else(|| misfit(&line))
    };
    for paragraph in text.without_titles(&mut reading.notes).paragraphs() {
        let mut lines = paragraph.without_titles(&mut reading.notes).lines();
        let Some(first) = lines.clone().next() else { continue };
        if is_count(&first, lines.clone().count() - 1) && ball(first).is_err() {
            lines.next();
        }
        let balls = lines.map(ball).collect::<Result<Vec<_>, _>>()?;
        if balls.len() < 2 {
            return Err(first.error(msg!("sorts-single-ball")));
        }
        reading.positions.push(Ok(Block::of_letters(balls, first.number())));
    }
    Ok(reading)
}
