//! The standard notation of an answer: the game's own moves, by lines, spaces or commas, numbered,
//! or as a program's list.

use super::replay::MAX_MOVES;
use crate::engine::error::Error;
use crate::engine::input::moves::{LINKS, is_among, is_number};
use crate::engine::input::{Line, Place, is_separator_or_bracket};
use crate::engine::text::{Message, excerpt};
use crate::msg;

/// A move may be written as up to this many words, as in `1 -> 2`.
const MAX_PARTS: usize = 3;
/// A longer word is many moves run together, or none.
const MAX_MOVE_BYTES: usize = 200;

/// The words that may stand before a move, and add nothing.
pub const LEADS: [&str; 8] = ["swap", "move", "go", "jump", "turn", "then", "обмін", "потім"];

/// Says whether a text is one of the game's standard moves, legal or not.
pub type ReadsMove<'a> = &'a dyn Fn(&str) -> Result<(), Message>;

/// Each word with its place. A bracket that closes a number, as in `2)`, stays with it.
fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = (Place, &'a str)> + Clone + use<'a> {
    let (mut next, has_opening) = (line.start, line.text.contains('('));
    line.text.split_inclusive(is_separator_or_bracket).filter_map(move |piece| {
        let place = next;
        next = next.right(piece.chars().count());
        let word = piece.trim_end_matches(is_separator_or_bracket);
        let numbers = !has_opening && piece.ends_with(')') && is_number(word);
        (!word.is_empty()).then_some((place, if numbers { piece } else { word }))
    })
}

/// Leaves out a closing remark such as `(12 moves)`.
pub fn without_tally<'a>(line: &Line<'a>) -> Line<'a> {
    let is_tally = |remark: &str| {
        remark.split_once(' ').is_some_and(|(count, unit)| {
            is_number(count) && is_among(unit, "move* step* swap* ход* хід* крок*")
        })
    };
    let parts = line.bare().strip_suffix(')').and_then(|_| line.text.rsplit_once('('));
    parts.filter(|(_, remark)| is_tally(remark)).map_or(*line, |(text, _)| Line { text, ..*line })
}

/// Gives each move to `take`, until that returns false or a word is no move.
pub fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    reads_move: ReadsMove,
    take: &mut dyn FnMut(Place, &str) -> bool,
) -> Result<(), Error> {
    let mut lines = lines.map(|line| without_tally(&line)).filter(|it| words(it).next().is_some());
    let is_numbered = has_column_of_numbers(&mut lines.clone(), reads_move);
    read_lines(&mut lines, is_numbered, reads_move, take)
}

fn read_lines(
    lines: &mut dyn Iterator<Item = Line>,
    is_numbered: bool,
    reads_move: ReadsMove,
    take: &mut dyn FnMut(Place, &str) -> bool,
) -> Result<(), Error> {
    let reads_move: ReadsMove = &|word| match word.len() {
        ..=MAX_MOVE_BYTES => reads_move(word),
        _ => Err(msg!("mark-long-word", text = excerpt(word))),
    };
    for line in lines {
        let all = words(&line).skip(usize::from(is_numbered) + label_length(&line, reads_move));
        let arrows_part = line.text.contains('→') && is_chain(all.clone().map(|(_, word)| word));
        let mut rest = all.filter(|(_, word)| !(arrows_part && *word == "→"));
        while let Some((place, word)) = rest.next() {
            let (one, letters) =
                moves_at(word, &mut rest, reads_move).map_err(|it| place.error(it))?;
            let mut moves = one.into_iter().chain(letters.chars().map(String::from));
            if !moves.all(|step| take(place, &step)) {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Whether a line by itself begins with moves, and has nothing else among its first words.
pub fn reads_line(line: &Line, reads_move: ReadsMove) -> bool {
    let mut count = 0;
    let read =
        read_lines(&mut [without_tally(line)].into_iter(), false, reads_move, &mut |_, _| {
            count += 1;
            count < 100
        });
    read.is_ok() && count > 0
}

/// Whether a word of the line is a move that is more than a number, as `up` and `1:2` are.
pub fn has_named_move(line: &Line, reads_move: ReadsMove) -> bool {
    words(line).take(32).any(|(_, word)| !is_number(word) && reads_move(word).is_ok())
}

/// Whether this is like `up → left → down`, where the arrows are no moves.
fn is_chain<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    while words.next().is_some_and(|word| word.contains(char::is_alphabetic)) {
        match words.next() {
            Some("→") => {}
            last => return last.is_none(),
        }
    }
    false
}

/// The move that begins with `word`, or letters that are a move each, as in `RRDL`. Numbering
/// is neither.
fn moves_at<'a>(
    word: &'a str,
    rest: &mut (impl Iterator<Item = (Place, &'a str)> + Clone),
    reads_move: ReadsMove,
) -> Result<(Option<String>, &'a str), Message> {
    let Err(cause) = reads_move(word) else { return Ok((Some(word.to_owned()), "")) };
    let following = || rest.clone().map(|(_, word)| word);
    let is_last = following().next().is_none();
    let is_numbering = |marks: &[char]| word.strip_suffix(marks).is_some_and(is_number) && !is_last;
    if is_numbering(&['.', ')']) {
        return Ok((None, ""));
    }
    let joined = (1..MAX_PARTS).find_map(|more| {
        let mut parts: Vec<_> = [word].into_iter().chain(following().take(more)).collect();
        if parts.len() == 3 && LINKS.contains(&parts[1]) {
            parts.remove(1);
        }
        if parts.iter().any(|part| part.len() > MAX_MOVE_BYTES) {
            return None;
        }
        // Figures that stand apart are two halves of a move, never one number.
        let glue =
            if parts.iter().all(|part| part.chars().all(char::is_alphanumeric)) { ":" } else { "" };
        Some((more, parts.join(glue))).filter(|(_, text)| reads_move(text).is_ok())
    });
    if let Some((more, text)) = joined {
        rest.nth(more - 1);
        return Ok((Some(text), ""));
    }
    let is_lead = !is_last && LEADS.contains(&word.to_lowercase().as_str());
    if is_lead || is_numbering(&[':']) || matches!(word, "-" | "*" | "•" | "->" | "→") {
        return Ok((None, ""));
    }
    let unnumbered = word.split_once('.').filter(|(number, _)| is_number(number)).map(|it| it.1);
    let trimmed = [word.strip_suffix('.'), word.strip_suffix(".0"), unnumbered];
    if let Some(bare) = trimmed.into_iter().flatten().find(|bare| reads_move(bare).is_ok()) {
        return Ok((Some(bare.to_owned()), ""));
    }
    let mut known = Vec::new();
    let is_move = |letter: char| {
        known.contains(&letter) || {
            known.push(letter);
            !letter.is_numeric() && reads_move(&letter.to_string()).is_ok()
        }
    };
    if word.chars().take(MAX_MOVES as usize + 1).all(is_move) {
        Ok((None, word))
    } else {
        Err(cause)
    }
}

pub fn is_prose(word: &str, reads_move: ReadsMove) -> bool {
    let bare = word.trim_end_matches([':', '.']);
    bare.chars().all(|sign| sign.is_alphabetic() || matches!(sign, '’' | '_'))
        && moves_at(bare, &mut std::iter::empty(), reads_move).is_err()
}

/// How many words make up a label such as `Best move:`.
fn label_length(line: &Line, reads_move: ReadsMove) -> usize {
    let mut prose = words(line).take(4).take_while(|(_, word)| is_prose(word, reads_move));
    prose.position(|(_, word)| word.ends_with(':')).map_or(0, |last| last + 1)
}

/// Whether this is a table of two columns, the first counting 1, 2, 3.
fn has_column_of_numbers(lines: &mut dyn Iterator<Item = Line>, reads_move: ReadsMove) -> bool {
    let mut count = 0_u64;
    for line in lines {
        count += 1;
        match words(&line).take(3).collect::<Vec<_>>()[..] {
            [(_, number), (_, step)] if number.parse() == Ok(count) && reads_move(step).is_ok() => {
            }
            _ => return false,
        }
    }
    count > 2 || reads_move("1").is_err()
}
