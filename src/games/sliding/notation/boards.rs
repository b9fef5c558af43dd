//! Notations of boards.

use std::ops::Range;

use crate::engine::input::boards::{SIZE_LINE, misfit, read_by_line, read_rewritten, read_rows};
use crate::engine::input::moves::is_number;
use crate::engine::input::{
    Fit, Line, Place, PositionNotation, Reading, Text, is_separator, is_separator_or_bracket,
};
use crate::engine::prelude::{Block, Error, Form, msg};

pub const NOTATIONS: &[PositionNotation] = &[
    PositionNotation { read: read_sized, ..SIZE_LINE },
    PositionNotation {
        name: "count-first",
        about: "sliding-notation-count-first",
        read: read_counted,
        write: |block, ordinal| {
            let count =
                if ordinal.number == 1 { format!("{}\n", ordinal.count) } else { String::new() };
            is_square(block).then(|| count + &block.rows(" ").join("\n"))
        },
    },
    PositionNotation {
        name: "numbered",
        about: "sliding-notation-numbered",
        read: read_numbered,
        write: |block, ordinal| {
            let fits = is_square(block) && block.shape().0 > 2;
            fits.then(|| format!("{} {}", ordinal.number, block.cells().join(" ")))
        },
    },
    PositionNotation {
        name: "x-gap",
        about: "sliding-notation-x-gap",
        read: |text, form| read_rewritten(text, form, &with_zero_for_gap),
        write: |block, _| Some(write_gap_as("x", block)),
    },
    PositionNotation {
        name: "blank-gap",
        about: "sliding-notation-blank-gap",
        read: read_blank_gap,
        write: |block, _| Some(write_gap_as("", block)),
    },
    PositionNotation {
        name: "slashes",
        about: "sliding-notation-slashes",
        read: |text, form| read_by_line(text, &|line| slashes(line, form)),
        write: |block, _| Some(block.rows(" ").join("/")),
    },
    PositionNotation {
        name: "game-id",
        about: "sliding-notation-game-id",
        read: |text, form| read_by_line(text, &|line| game_id(line, form)),
        write: |block, _| {
            let (width, height) = block.shape();
            Some(format!("{width}x{height}:{}", block.cells().join(",")))
        },
    },
];

type Words<'a> = Vec<(Place, &'a str)>;

fn is_square(block: &Block) -> bool {
    block.shape().0 == block.shape().1
}

/// The board of these words, unless one is no number.
fn board_of(words: &[(Place, &str)], width: usize, form: Form) -> Option<Result<Block, Error>> {
    let mut block = Block::on_line(words.first()?.0.line);
    for (place, word) in words {
        let number = if matches!(*word, "_" | "." | "x") { 0 } else { word.parse().ok()? };
        block.push_number(Some(number), *place);
    }
    let block = block.with_width(width);
    Some(match block.width().max(block.height()) {
        side if side > form.longest_side => {
            Err(block.error(msg!("input-square-too-large", most = form.longest_side)))
        }
        _ => Ok(block),
    })
}

fn with_zero_for_gap(line: &Line) -> Option<String> {
    const GAPS: [&str; 10] = ["x", "X", "х", "Х", "xx", "XX", "*", "-", "b", "B"];
    let replace = |piece: &str| match piece.trim_end_matches(is_separator_or_bracket) {
        gap if GAPS.contains(&gap) => piece.replacen(gap, &"0".repeat(gap.chars().count()), 1),
        // A 3×3 board may have no spaces: `1238x4765`.
        packed if packed.len() == 9 && is_number(&packed.replacen('x', "", 1)) => {
            piece.replace('x', "0")
        }
        _ => piece.to_owned(),
    };
    let replaced: String =
        line.text.split_inclusive(is_separator_or_bracket).map(replace).collect();
    Some(replaced).filter(|replaced| replaced != line.text && !line.is_prose())
}

/// Aligned in columns, so that a blank shows where it is.
fn write_gap_as(gap: &str, block: &Block) -> String {
    let width = (block.numbers().len() - 1).to_string().len();
    let cell = |tile: &String| format!("{:>width$}", if tile == "0" { gap } else { tile });
    let cells: Vec<_> = block.cells().iter().map(cell).collect();
    cells.chunks(block.shape().0).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

fn read_sized(text: Text, form: Form) -> Result<Reading, Error> {
    let rewrite = |line: Line| with_zero_for_gap(&line).unwrap_or_else(|| line.text.to_owned());
    let lines: Vec<_> = text.all_lines().map(rewrite).collect();
    (SIZE_LINE.read)(Text::new(&lines.join("\n"), form.comments()).starting_at(text.start()), form)
}

/// The number of boards, and then the squares with nothing between them, as contests give them.
fn read_counted(text: Text, form: Form) -> Result<Reading, Error> {
    let mut reading = Reading::default();
    let mut lines = text.without_titles(&mut reading.notes).lines();
    let Some(first) = lines.next() else { return Ok(reading) };
    let has_row = lines.clone().next().is_some_and(|row| row.words().nth(1).is_some());
    let count = first.bare().trim_end_matches(is_separator).parse::<usize>();
    let count =
        count.ok().filter(|_| first.bare().len() < 9 && has_row).ok_or_else(|| misfit(&first))?;
    while let Some(top) = lines.clone().next() {
        let cells = top.words().count();
        let side = if cells > form.longest_side { cells.isqrt() } else { cells.max(2) };
        let block = read_rows(&top, [side; 2], &mut lines, form);
        // After a board of the wrong size, it is unknown where the next begins.
        let is_lost = block.is_err();
        reading.positions.push(block);
        if is_lost {
            return Ok(reading);
        }
    }
    let found = reading.positions.len();
    if found != count && found > 0 {
        let cause = msg!("sliding-miscount", count = count, found = found);
        reading.positions.push(Err(first.error(cause)));
    }
    Ok(reading)
}

/// A number, then a square on one line, as Korf lists his. From 4×4 up, a few figures such as the
/// solution's length may follow.
fn read_numbered(text: Text, form: Form) -> Result<Reading, Error> {
    const MAX_FIGURES: usize = 6;
    let reading = read_by_line(text, &|line| {
        let all: Words = line.split(|sign| is_separator_or_bracket(sign) || sign == ':').collect();
        let (index, rest) = all.split_first()?;
        let side = rest.len().isqrt();
        let (board, figures) = rest.split_at(side * side);
        let has_shape = side > 2 && figures.len() <= if side > 3 { MAX_FIGURES } else { 0 };
        board_of(board, side, form)
            .filter(|_| has_shape && is_number(index.1.trim_end_matches('.')))
    })?;
    // A single line is as likely to be a board with a cell too many.
    let is_table = text.lines().filter(|line| line.words().count() > 9).nth(1).is_some();
    Ok(reading.with_fit(if is_table { Fit::Likely } else { Fit::Possible }))
}

/// Rows with nothing in place of the gap.
fn read_blank_gap(text: Text, form: Form) -> Result<Reading, Error> {
    let mut reading = Reading::default().with_fit(Fit::Possible);
    for paragraph in text.without_titles(&mut reading.notes).paragraphs() {
        let lines = paragraph.without_titles(&mut reading.notes).lines();
        let Some(first) = lines.clone().next() else { continue };
        let rows = lines.take(form.longest_side + 1).map(|line| line.words().collect());
        let mut rows: Vec<Words> = rows.collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let short = rows.iter().position(|row| row.len() + 1 == width);
        let short = short.filter(|_| rows.concat().len() + 1 == width * rows.len());
        let short = short.ok_or_else(|| misfit(&first))?;
        let (gap, place) = (place_of_gap(&rows, short), rows[short][0].0);
        rows[short].insert(gap.ok_or_else(|| misfit(&first))?, (place, "0"));
        reading
            .positions
            .push(board_of(&rows.concat(), width, form).ok_or_else(|| misfit(&first))?);
    }
    Ok(reading)
}

/// The column that row `short` leaves out. If the columns are not aligned, the gap is where that
/// row has extra spaces, or else at its end, from where editors drop them.
fn place_of_gap(rows: &[Words], short: usize) -> Option<usize> {
    let span =
        |(place, word): &(Place, &str)| place.column..place.column + word.chars().count() as u64;
    let overlap = |a: Range<u64>, b: Range<u64>| a.start < b.end && b.start < a.end;
    let (row, full) = (&rows[short], &rows[usize::from(short == 0)]);
    let is_aligned_around = |gap: &usize| {
        let column = |index: usize| span(&full[index + usize::from(index >= *gap)]);
        row.iter().enumerate().all(|(index, word)| overlap(span(word), column(index)))
    };
    let spaces_before = |index: usize| match index {
        0 => (row[0].0.column + 1).saturating_sub(full[0].0.column),
        _ => row[index].0.column - span(&row[index - 1]).end,
    };
    let is_tight =
        |row: &Words| row.windows(2).all(|pair| span(&pair[0]).end + 1 == pair[1].0.column);
    (0..=row.len()).find(is_aligned_around).or_else(|| {
        let mut wide = (0..row.len()).filter(|index| spaces_before(*index) > 2);
        Some(wide.next().unwrap_or(row.len())).filter(|_| is_tight(full) && wide.next().is_none())
    })
}

/// `1 2 3/4 5 6/7 8 0`, as slidy writes it.
fn slashes(line: &Line, form: Form) -> Option<Result<Block, Error>> {
    let row = |text| Line { text, start: line.place_of(text), ..*line }.words().collect();
    let rows: Vec<Words> = line.text.split('/').take(2 * form.longest_side).map(row).collect();
    let width = rows[0].len();
    let board = board_of(&rows.concat(), width, form).filter(|_| rows.len() > 1)?;
    Some(match rows.iter().find(|row| row.len() != width) {
        Some(odd) => {
            Err(line.error(msg!("sliding-uneven-rows", found = odd.len(), wanted = width)))
        }
        None => board,
    })
}

/// `3x3:1,2,3,4,5,6,7,8,0`, the width first, as Simon Tatham's collection writes it.
fn game_id(line: &Line, form: Form) -> Option<Result<Block, Error>> {
    let (size, text) = line.bare().trim_matches(is_separator).split_once(':')?;
    let (width, height) = size.split_once(['x', 'X', '×'])?;
    let [width, height] = [width.parse::<u8>().ok()?, height.parse().ok()?].map(usize::from);
    let words: Words = Line { text, start: line.place_of(text), ..*line }.words().collect();
    if words.len() != width * height || width.min(height) < 2 {
        return Some(Err(line.error(msg!(
            "sliding-not-of-size",
            size = size,
            found = words.len()
        ))));
    }
    board_of(&words, width, form)
}
