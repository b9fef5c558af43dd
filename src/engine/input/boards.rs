//! Parts that the position notations of several games are made of.

use super::block::Block;
use super::form::{Form, Layout};
use super::found::Item;
use super::lines::{Line, MAX_TITLES};
use super::notation::{Fit, PositionNotation, Reading};
use super::reader::Reader;
use super::row::Lexer;
use super::text::Text;
use crate::engine::error::Error;
use crate::engine::text::excerpt;
use crate::msg;

/// The most positions, and the most lines, of a file that is held in memory to be read.
pub const MAX_HELD: usize = 250_000;

/// The fault of a line that is not in the notation that is being tried.
pub fn misfit(line: &Line) -> Error {
    line.error(msg!("input-misfit", text = excerpt(line.bare())))
}

/// Reads a notation that has one position to a line, with titles above any of them.
pub fn read_by_line(
    text: Text,
    position: &dyn Fn(&Line) -> Option<Result<Block, Error>>,
) -> Result<Reading, Error> {
    let (mut reading, mut is_recognised) = (Reading::default(), false);
    for line in text.lines() {
        let block = position(&line);
        is_recognised |= block.is_some();
        match block {
            Some(block) => reading.positions.push(block),
            None if line.is_prose() => reading.notes.push(line.title_note()),
            None => reading.positions.push(Err(misfit(&line))),
        }
    }
    match reading.positions.first() {
        Some(Err(first)) if !is_recognised => Err(first.clone()),
        _ => Ok(reading),
    }
}

/// Reads a notation that is the standard one once some signs are replaced. `rewrite` gives
/// `None` for a line that it leaves alone.
pub fn read_rewritten(
    text: Text,
    form: Form,
    rewrite: &dyn Fn(&Line) -> Option<String>,
) -> Result<Reading, Error> {
    if let Some(first) = text.lines().next()
        && text.lines().all(|line| rewrite(&line).is_none())
    {
        return Err(misfit(&first));
    }
    let mut reader = Reader::after_lines(form, text.start().line - 1);
    let mut items = Vec::new();
    for (line, whole) in text.all_lines().zip(text.as_str().split('\n')) {
        items.extend(reader.push(rewrite(&line).as_deref().unwrap_or(whole)));
        items.extend(reader.push("\n"));
        if items.len() > MAX_HELD {
            return Err(misfit(&line));
        }
    }
    let mut reading = Reading::default();
    for item in items.into_iter().chain(reader.finish()) {
        match item {
            Item::Position(block) => reading.positions.push(Ok(block)),
            Item::Fault(error) => reading.positions.push(Err(error)),
            Item::Skipped(note) => reading.notes.push(note),
        }
    }
    Ok(reading)
}

/// The line with each of `from` replaced by the sign in the same place of `to`, unless it is a
/// title or has none of them. The name in `row = [0, 1]` is left alone.
pub fn replace_signs(line: &Line, from: &str, to: &str) -> Option<String> {
    let (name, value) = line.text.split_at(line.text.find('=').map_or(0, |sign| sign + 1));
    let is_title = Line { text: value, ..*line }.has_prose_besides(from);
    let replaced = value.chars().map(|sign| {
        from.chars().zip(to.chars()).find(|pair| pair.0 == sign).map_or(sign, |pair| pair.1)
    });
    (!is_title && value.contains(|sign| from.contains(sign)))
        .then(|| name.chars().chain(replaced).collect())
}

/// Each board follows a line with its side, or with its rows and columns. Contest files may end
/// with `-1` or `0` in place of a size.
pub const SIZE_LINE: PositionNotation = PositionNotation {
    name: "size-line",
    about: "notation-size-line",
    read: read_sized,
    write: |block, _| {
        let (width, height) = block.shape();
        let size = if width == height { width.to_string() } else { format!("{height} {width}") };
        Some(format!("{size}\n{}", block.rows(" ").join("\n")))
    },
};

fn read_sized(text: Text, form: Form) -> Result<Reading, Error> {
    let (mut reading, mut lines) = (Reading::default(), text.lines().peekable());
    while let Some(line) = lines.next() {
        if matches!(line.bare(), "-1" | "0") && lines.peek().is_none() {
            break;
        }
        // Lines of one digit each are not a size followed by rows.
        let has_row = lines.peek().is_none_or(|row| row.bare().len() > 1);
        let block = match size_in(&line).filter(|_| has_row) {
            Some(size) => read_rows(&line, size, &mut lines, form),
            None if line.is_prose()
                && reading.notes.len() < MAX_TITLES + reading.positions.len() =>
            {
                reading.notes.push(line.title_note());
                continue;
            }
            None if reading.positions.is_empty() => return Err(misfit(&line)),
            None => Err(line.error(msg!("input-size-wanted", text = excerpt(line.bare())))),
        };
        // After a board of the wrong size, it is unknown where the next begins.
        let is_lost = block.is_err();
        // After a title, what looked like a size may be a short row of a damaged board.
        if is_lost && reading.positions.is_empty() && !reading.notes.is_empty() {
            reading.fit = Fit::Possible;
        }
        reading.positions.push(block);
        if is_lost {
            break;
        }
    }
    Ok(reading)
}

/// `3`, `3 4` or `3x4`.
fn size_in(line: &Line) -> Option<[usize; 2]> {
    let sides = line.split(|sign| super::is_separator(sign) || matches!(sign, 'x' | 'X' | '×'));
    let sides: Option<Vec<_>> = sides.take(3).map(|(_, side)| side.parse::<u8>().ok()).collect();
    match sides?[..] {
        [side @ 2..100] => Some([side.into(); 2]),
        [rows @ 2..100, columns @ 2..100] => Some([rows.into(), columns.into()]),
        _ => None,
    }
}

/// Reads the board that `heading` announces. Its first row shows which side is the width, and a
/// square may stand on one line.
pub fn read_rows(
    heading: &Line,
    sides: [usize; 2],
    lines: &mut dyn Iterator<Item = Line>,
    form: Form,
) -> Result<Block, Error> {
    if sides[0].max(sides[1]) > form.longest_side {
        return Err(heading.error(msg!("input-square-too-large", most = form.longest_side)));
    }
    if sides[0] != sides[1] && form.layout == Layout::Square {
        return Err(heading.error(msg!("input-oblong", rows = sides[0], columns = sides[1])));
    }
    let (lexer, cells) = (Lexer::new(form), sides[0] * sides[1]);
    let (mut block, mut width) = (Block::on_line(heading.number()), None);
    while block.len() < cells {
        let line = lines.next().ok_or_else(|| heading.error(msg!("input-rows-missing")))?;
        let row = lexer.read(line.text, line.start);
        let is_whole = block.len() == 0 && row.len == cells && sides[0] == sides[1];
        let width = *width.get_or_insert(if row.len == sides[0] { sides[0] } else { sides[1] });
        if let Some(fault) = row.fault {
            return Err(fault);
        }
        if row.len != width && !is_whole {
            return Err(line.error(msg!("input-row-not-of-size", found = row.len, wanted = width)));
        }
        block.add_row(&row.cells);
    }
    Ok(block.with_width(width.unwrap_or(1)))
}
