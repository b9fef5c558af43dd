//! Lists of moves as people save them: by lines, spaces or commas, numbered, or as JSON.

use std::collections::BTreeSet;

use ihroteka::engine::input::is_space;
use ihroteka::engine::text::excerpt;
use ihroteka::{Error, Message, msg};

/// A move may be written as up to this many words, as in `1 -> 2`.
const MOST_PARTS: usize = 3;
/// A longer word is many moves run together, or none.
const LONGEST_MOVE: usize = 200;
const MOST_TITLES: usize = 100;
/// The most moves of a list. Lines and marks without a move count too, for they take as long.
const MOST_MOVES: usize = 20_000_000;

/// How the words for moves begin, in a remark that counts them.
const COUNTED: [&str; 6] = ["move", "step", "swap", "ход", "хід", "крок"];
/// The words that may stand between the halves of a move, as in `1 to 2`.
const LINKS: [&str; 7] = ["to", "and", "with", "на", "і", "й", "та"];
/// The words that may stand before a move, and add nothing.
const LEADS: [&str; 5] = ["swap", "move", "then", "обмін", "потім"];

/// Says whether a text is a move in the game's notation, legal or not.
pub type Notation<'a> = &'a dyn Fn(&str) -> Result<(), Message>;

/// A move as it was written.
#[derive(Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    pub line: u64,
    pub column: u64,
}

/// What a list holds, in order.
#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    Move(Written),
    Skipped(Error),
}

fn is_separator(sign: char) -> bool {
    is_space(sign) || ",;|\"'`“”‘’[](){}".contains(sign)
}

/// Each word with its column. A bracket that closes a number, as in `2)`, stays with it.
fn words(line: &str) -> impl Iterator<Item = (u64, &str)> + Clone {
    let (mut next_column, has_opening) = (1, line.contains('('));
    line.split_inclusive(is_separator).filter_map(move |piece| {
        let column = next_column;
        next_column += piece.chars().count() as u64;
        let word = piece.trim_end_matches(is_separator);
        let numbers = !has_opening && piece.ends_with(')') && is_number(word);
        (!word.is_empty()).then_some((column, if numbers { piece } else { word }))
    })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Leaves out a closing remark such as `(12 moves)`.
fn without_tally(line: &str) -> &str {
    let is_tally = |remark: &str| {
        remark.split_once(' ').is_some_and(|(count, unit)| {
            is_number(count) && COUNTED.iter().any(|start| unit.starts_with(start))
        })
    };
    let parts = line.rsplit_once('(').filter(|(_, remark)| is_tally(remark));
    parts.filter(|(_, remark)| remark.trim_end().ends_with(')')).map_or(line, |(moves, _)| moves)
}

/// The lines that may hold moves, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..).zip(text.lines()).filter_map(|(number, line)| {
        let line = line.split_once("//").map_or(line, |(before, _)| before);
        let line = without_tally(line);
        let start = line.trim_start_matches(is_space);
        let is_markup = ["```", "~~~", "# ", "sep="].iter().any(|mark| start.starts_with(mark));
        (!is_markup && words(line).next().is_some()).then_some((number, line))
    })
}

/// Gives each entry to `take`, until that returns false or a word is no move.
pub fn read(
    text: &str,
    notation: Notation,
    take: &mut dyn FnMut(Entry) -> bool,
) -> Result<(), Error> {
    if memchr::memchr_iter(b'\n', text.as_bytes()).count() > MOST_MOVES {
        return Err(too_many().into());
    }
    let notation: Notation = &|word| match word.len() {
        ..=LONGEST_MOVE => notation(word),
        _ => Err(msg!("cli-check-long-word", text = excerpt(word))),
    };
    let mut titles = 0;
    // The last line is no title, as nothing stands under it, unless it says that it is one.
    let last = lines(text).take(MOST_TITLES + 1).last();
    let is_heading = |line: &(u64, &str)| {
        (Some(*line) != last || line.1.trim_end().ends_with(':')) && is_title(line.1, notation)
    };
    for (number, line) in lines(text).take(MOST_TITLES).take_while(is_heading) {
        let note = msg!("input-title", text = excerpt(line.trim()));
        take(Entry::Skipped(Error::at(note, number, None)));
        titles += 1;
    }
    let numbered = has_column_of_numbers(lines(text).skip(titles), notation);
    let mut count = 0;
    for (number, line) in lines(text).skip(titles) {
        let all = words(line).skip(usize::from(numbered) + label_length(line, notation));
        let arrows_part = line.contains('→') && is_chain(all.clone().map(|(_, word)| word));
        let mut rest = all.filter(|(_, word)| !(arrows_part && *word == "→"));
        while let Some((column, word)) = rest.next() {
            let here = |cause| Error::at(cause, number, Some(column));
            let (one, letters) = moves_at(word, &mut rest, notation).map_err(here)?;
            count += letters.chars().count().max(1);
            if count > MOST_MOVES {
                return Err(here(too_many()));
            }
            for text in one.into_iter().chain(letters.chars().map(String::from)) {
                if !take(Entry::Move(Written { text, line: number, column })) {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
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

fn too_many() -> Message {
    msg!("cli-check-too-many", most = MOST_MOVES)
}

/// The move that begins with `word`, or letters that are a move each, as in `RRDL`. Numbering
/// is neither.
fn moves_at<'a>(
    word: &'a str,
    rest: &mut (impl Iterator<Item = (u64, &'a str)> + Clone),
    notation: Notation,
) -> Result<(Option<String>, &'a str), Message> {
    let Err(cause) = notation(word) else { return Ok((Some(word.to_owned()), "")) };
    let following = || rest.clone().map(|(_, word)| word);
    let is_last = following().next().is_none();
    let is_numbering = |marks: &[char]| word.strip_suffix(marks).is_some_and(is_number) && !is_last;
    if is_numbering(&['.', ')']) {
        return Ok((None, ""));
    }
    let joined = (1..MOST_PARTS).find_map(|more| {
        let mut parts: Vec<_> = [word].into_iter().chain(following().take(more)).collect();
        if parts.len() == 3 && LINKS.contains(&parts[1]) {
            parts.remove(1);
        }
        if parts.iter().any(|part| part.len() > LONGEST_MOVE) {
            return None;
        }
        // Figures that stand apart are two halves of a move, never one number.
        let glue =
            if parts.iter().all(|part| part.chars().all(char::is_alphanumeric)) { ":" } else { "" };
        Some((more, parts.join(glue))).filter(|(_, text)| notation(text).is_ok())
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
    if let Some(bare) = trimmed.into_iter().flatten().find(|bare| notation(bare).is_ok()) {
        return Ok((Some(bare.to_owned()), ""));
    }
    let mut known = BTreeSet::new();
    let is_move = |letter: char| {
        !known.insert(letter) || !letter.is_numeric() && notation(&letter.to_string()).is_ok()
    };
    if word.chars().take(MOST_MOVES + 1).all(is_move) { Ok((None, word)) } else { Err(cause) }
}

fn is_prose(word: &str, notation: Notation) -> bool {
    let bare = word.trim_end_matches([':', '.']);
    bare.chars().all(|sign| sign.is_alphabetic() || sign == '’')
        && moves_at(bare, &mut std::iter::empty(), notation).is_err()
}

/// Words that end in a colon, or several words of which only figures could be moves. One word
/// alone may be a misspelt first move.
fn is_title(line: &str, notation: Notation) -> bool {
    let words: Vec<_> = words(line).map(|(_, word)| word).take(32).collect();
    let prose = words.iter().filter(|word| is_prose(word, notation)).count();
    let is_plain = |word: &&str| is_number(word) || notation(word).is_err();
    let ends_in_colon = line.trim_end_matches(is_separator).ends_with(':');
    is_prose(words[0], notation)
        && (ends_in_colon
            || (label_length(line, notation) == 0
                && words.iter().all(is_plain)
                && (prose > 1 || (words.len() == 2 && words[0].chars().count() > 3))))
}

/// How many words make up a label such as `Best move:`.
fn label_length(line: &str, notation: Notation) -> usize {
    let mut prose = words(line).take(4).take_while(|(_, word)| is_prose(word, notation));
    prose.position(|(_, word)| word.ends_with(':')).map_or(0, |last| last + 1)
}

/// Whether this is a table of two columns, the first counting 1, 2, 3.
fn has_column_of_numbers<'a>(
    lines: impl Iterator<Item = (u64, &'a str)>,
    notation: Notation,
) -> bool {
    let mut count = 0_u64;
    for (_, line) in lines {
        count += 1;
        match words(line).take(3).collect::<Vec<_>>()[..] {
            [(_, number), (_, step)] if number.parse() == Ok(count) && notation(step).is_ok() => {}
            _ => return false,
        }
    }
    count > 2 || notation("1").is_err()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(game: &str, text: &str) -> String {
        let position = ihroteka::find(game).unwrap().variant(&[]).unwrap().deal(1);
        let mut found = Vec::new();
        let outcome = read(text, &|text| position.reads_move(text), &mut |entry| {
            if let Entry::Move(written) = entry {
                found.push(written.text);
            }
            true
        });
        found.extend(
            outcome.err().map(|it| format!("!{}:{}", it.line().unwrap(), it.column().unwrap())),
        );
        found.join(" ")
    }

    #[test]
    fn numbers_are_told_from_numbering() {
        for text in [
            "12 8 7",
            "12,8;7.",
            "[12, 8, 7]",
            "1. 12\n2. 8\n3. 7",
            "1) 12 2) 8 3) 7",
            "1: 12\n2: 8\n3: 7",
            "step,move\n1,12\n2,8\n3,7",
            "Shortest solution, 3 moves:\n12 8 7",
            "My answer 2\n```\nMoves: 12 -> 8 -> 7 // done\n```",
            "- 12\n- 8\n- 7",
            "Answer: 12, 8, 7 (3 moves)",
            "12 → 8 → 7 (3 ходи)",
        ] {
            assert_eq!(moves("fifteen", text), "12 8 7", "{text}");
        }
    }

    #[test]
    fn a_move_may_be_spread_out_or_packed() {
        for text in [
            "1:2 2:3",
            "1 2\n2 3",
            "1: 2, 2 : 3",
            "1: 1:2\n2: 2:3",
            "[[1,2],[2,3]]",
            "(1, 2) (2, 3)",
            "move 1 to 2, then 2 to 3",
            "1 на 2\n2 на 3",
        ] {
            assert_eq!(moves("hanoi", text), "1:2 2:3", "{text}");
        }
        assert_eq!(moves("tiles", "RRd\n1.up"), "R R d up");
        assert_eq!(moves("maze", "→ → ↓←"), "→ → ↓ ←");
        assert_eq!(moves("maze", "up → left"), "up left");
    }

    #[test]
    fn a_misspelt_move_is_no_title() {
        assert_eq!(moves("tiles", "Rihgt\nup"), "!1:1");
        assert_eq!(moves("fifteen", "left left"), "!1:1");
        assert_eq!(moves("tiles", "rihgt up\nup"), "!1:1");
        assert_eq!(moves("tiles", "up\n up dwon"), "up up !2:5");
    }
}
