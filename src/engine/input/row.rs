//! Reading the cells of one row.

use super::block::Block;
use super::form::{Cells, Form};
use super::lines::Line;
use super::places::Place;
use super::signs::is_separator;
use super::table;
use crate::engine::error::Error;
use crate::engine::text::{Message, excerpt};
use crate::msg;

/// Cyrillic letters with the Latin letter that each looks like and, where that differs, the one
/// that it sounds like. A letter is ambiguous in a game that has both. Р is always read as P.
const LOOK_ALIKES: [(char, u8, Option<u8>); 13] = [
    ('а', b'A', None),
    ('в', b'B', Some(b'V')),
    ('е', b'E', None),
    ('і', b'I', None),
    ('к', b'K', None),
    ('м', b'M', None),
    ('н', b'H', Some(b'N')),
    ('о', b'O', None),
    ('р', b'P', None),
    ('с', b'C', Some(b'S')),
    ('т', b'T', None),
    ('у', b'Y', Some(b'U')),
    ('х', b'X', Some(b'H')),
];

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub cells: Block,
    /// The cells, those that could not be read among them.
    pub len: usize,
    pub bad: usize,
    /// The first of the bad cells.
    pub fault: Option<Error>,
    /// The row with a cell for each of a spreadsheet's fields, if some are empty. Only the whole
    /// board shows whether those at its ends, or between tabs, are cells or mere spacing.
    pub fields: Option<Box<Row>>,
}

impl Row {
    pub fn on_line(line: u64) -> Self {
        Self { cells: Block { line, height: 1, ..Block::default() }, ..Self::default() }
    }

    pub fn line(&self) -> u64 {
        self.cells.line
    }

    /// The fault of a row that should have `wanted` cells, like the one on line `other`.
    pub fn ragged(&self, wanted: usize, other: u64) -> Error {
        let cause = msg!("input-ragged", found = self.len, wanted = wanted, other = other);
        self.cells.error_at(wanted.min(self.len), cause)
    }

    /// The row with a cell for each field.
    pub fn by_fields(&self) -> &Self {
        self.fields.as_deref().unwrap_or(self)
    }

    /// How many cells there are up to the last one that is not empty.
    pub fn filled_len(&self) -> usize {
        let letter = self.cells.letters.iter().rposition(u8::is_ascii_alphabetic);
        letter.or(self.cells.numbers.iter().rposition(Option::is_some)).map_or(0, |last| last + 1)
    }

    fn refuse(&mut self, place: Place, cause: impl FnOnce() -> Message) {
        self.len += 1;
        self.bad += 1;
        self.fault.get_or_insert_with(|| Error::at(cause(), place.line, Some(place.column)));
    }
}

/// Reads the cells of one [`Form`].
#[derive(Debug)]
pub struct Lexer {
    pub form: Form,
    /// Each byte's letter as the alphabet spells it, or 0.
    letters: [u8; 256],
}

impl Lexer {
    pub fn new(form: Form) -> Self {
        let mut letters = [0; 256];
        if let Cells::Letters(alphabet) = form.cells {
            for letter in alphabet.bytes() {
                letters[usize::from(letter.to_ascii_lowercase())] = letter;
                letters[usize::from(letter.to_ascii_uppercase())] = letter;
            }
            // `.` and `_` both mean "nothing here", so either serves where a game has just one.
            let [dot, dash] = [b'.', b'_'].map(usize::from);
            if letters[dot] == 0 || letters[dash] == 0 {
                let blank = letters[dot] | letters[dash];
                (letters[dot], letters[dash]) = (blank, blank);
            }
        }
        Self { form, letters }
    }

    /// Whether a spreadsheet's empty field is a cell.
    pub fn has_blanks(&self) -> bool {
        self.form.folds() && (self.has_numbers() || self.letter(b'.').is_some())
    }

    pub fn has_numbers(&self) -> bool {
        matches!(self.form.cells, Cells::Numbers { .. })
    }

    fn letter(&self, byte: u8) -> Option<u8> {
        Some(self.letters[usize::from(byte)]).filter(|letter| *letter != 0)
    }

    /// Reads a whole row, which begins at `start`.
    pub fn read(&self, text: &str, start: Place) -> Row {
        let mut row = Row::on_line(start.line);
        if !self.has_numbers() && text.len() <= self.form.longest_row() {
            // Nearly every row of a large board is nothing but letters.
            let letters: Vec<u8> =
                text.bytes().map(|byte| self.letters[usize::from(byte)]).collect();
            if memchr::memchr(0, &letters).is_none() {
                (row.len, row.cells.letters) = (letters.len(), letters);
                row.cells.places.begin_run(0, start);
                return row;
            }
        }
        let packed = self.form.cells == Cells::Numbers { packed: true }
            && !text.contains([',', ';'])
            && text.split(is_separator).filter(|word| !word.is_empty()).nth(1).is_none();
        let (mut place, mut commas, mut rest) = (start, 0_usize, text);
        while let Some(first) = rest.chars().next()
            && row.len <= self.form.longest_row()
        {
            let is_cell = !is_separator(first);
            let end = if is_cell && self.has_numbers() && !packed {
                rest.find(is_separator).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            let (word, after) = rest.split_at(end);
            if is_cell {
                if row.len > 0 && self.has_blanks() {
                    (1..commas).for_each(|_| self.add(&mut row, ".", place));
                }
                self.add(&mut row, word, place);
                commas = 0;
            } else {
                // More empty fields than a row has cells would only take memory.
                commas +=
                    usize::from(matches!(first, ',' | ';') && commas <= self.form.longest_row());
            }
            (place, rest) = (place.right(word.chars().count()), after);
        }
        row
    }

    /// Reads a line of a file, which may be a spreadsheet's row.
    pub fn read_line(&self, line: &Line) -> Row {
        let text = line.bare();
        Row { fields: self.read_fields(line).map(Box::new), ..self.read(text, line.place_of(text)) }
    }

    fn read_fields(&self, line: &Line) -> Option<Row> {
        let delimiter = table::delimiter_in(line.text).filter(|_| self.has_blanks())?;
        line.text.split(char::from(delimiter)).find(|field| field.chars().all(is_separator))?;
        let fields = table::records(line.text, delimiter).next()?;
        let (mut row, mut place) = (Row::on_line(line.number()), line.start);
        for field in fields.iter().take(2 * self.form.longest_row()) {
            match field.trim_matches(is_separator) {
                "" => self.add(&mut row, ".", place),
                word if self.has_numbers() || word.chars().count() == 1 => {
                    self.add(&mut row, word, place);
                }
                _ => return None,
            }
            place = place.right(field.chars().count() + 1);
        }
        row.fault.is_none().then_some(row)
    }

    /// Adds one cell: a letter, or a number.
    pub fn add(&self, row: &mut Row, word: &str, place: Place) {
        let cell = row.cells.len();
        if self.has_numbers() {
            let digits = word.strip_suffix(".0").unwrap_or(word);
            match digits.parse() {
                Ok(number) => row.cells.numbers.push(Some(number)),
                _ if word.chars().all(|sign| matches!(sign, '.' | '_')) => {
                    row.cells.numbers.push(None);
                }
                _ => return row.refuse(place, || self.not_a_number(word)),
            }
        } else {
            let sign = word.chars().next().unwrap_or('.');
            match self.latin(sign) {
                Some(letter) => row.cells.letters.push(letter),
                None => return row.refuse(place, || self.not_a_letter(sign)),
            }
        }
        row.cells.places.note(cell, place);
        row.len += 1;
    }

    fn latin(&self, sign: char) -> Option<u8> {
        if sign.is_ascii() {
            return self.letter(sign as u8);
        }
        let (look, sound) = self.readings(sign);
        look.filter(|_| sound.is_none())
    }

    /// The game's letters that a Cyrillic one looks and sounds like.
    fn readings(&self, sign: char) -> (Option<u8>, Option<u8>) {
        let known = LOOK_ALIKES.iter().find(|known| sign.to_lowercase().eq([known.0]));
        known.map_or((None, None), |&(_, look, sound)| {
            (self.letter(look), sound.and_then(|sound| self.letter(sound)))
        })
    }

    fn not_a_letter(&self, sign: char) -> Message {
        if let (Some(look), Some(sound)) = self.readings(sign) {
            let (look, sound) = (char::from(look), char::from(sound));
            return msg!("input-ambiguous", text = sign, look = look, sound = sound);
        }
        let Cells::Letters(alphabet) = self.form.cells else { return msg!("input-empty") };
        let spaced: String = alphabet.chars().flat_map(|letter| [' ', letter]).skip(1).collect();
        let id = match sign {
            '\u{400}'..='\u{4ff}' => "input-cyrillic",
            char::REPLACEMENT_CHARACTER => "input-damaged-byte",
            _ => "input-bad-letter",
        };
        msg!(id, text = sign, letters = spaced)
    }

    fn not_a_number(&self, word: &str) -> Message {
        let id = if word.bytes().all(|byte| byte.is_ascii_digit()) {
            "input-number-too-large"
        } else if self.has_blanks() {
            "input-bad-number-or-blank"
        } else {
            "input-bad-number"
        };
        msg!(id, text = excerpt(word))
    }
}

/// Whether a line is a row of this form's cells, or one of its headings.
pub fn is_row(line: &Line, form: Form) -> bool {
    let is_cells = || Lexer::new(form).read(line.bare(), line.start).fault.is_none();
    form.headings.contains(&line.bare()) || (form.cells != Cells::Free && is_cells())
}
