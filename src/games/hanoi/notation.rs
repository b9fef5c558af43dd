//! Towers and moves as text: the standard form, and those of books and other programs.

use super::rules::{Hanoi, MAX_IN_PLAY, MAX_RINGS, Move, PEGS, Peg, Towers};
use crate::engine::grid::read_pair;
use crate::engine::input::boards::{misfit, read_by_line};
use crate::engine::input::moves::{
    is_among, is_number, parts_of, sentence_words, split_groups, split_sentences,
};
use crate::engine::input::{Fit, Line, MoveNotation, MoveSyntax, PositionNotation, Reading, Text};
use crate::engine::prelude::*;

impl TextFormat for Hanoi {
    fn form(&self) -> Form {
        Form::letter_line("123", MAX_RINGS as usize).in_play_up_to(MAX_IN_PLAY as usize)
    }

    fn notations(&self) -> Notations<Self, Towers, Move> {
        NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Towers, Error> {
        let pegs = block.letters().iter().map(|digit| digit - b'0').collect();
        Ok(Towers { pegs, target: self.target })
    }

    fn write_position(&self, towers: &Towers) -> String {
        towers.pegs.iter().map(|peg| char::from(b'0' + peg)).collect()
    }

    fn read_move(&self, text: &str) -> Result<Move, Message> {
        // There are only three pegs, so `12` can mean nothing but `1:2`.
        match read_pair(text).or_else(|| text.parse::<u8>().ok().map(|it| (it / 10, it % 10))) {
            Some((from @ 1..=3, to @ 1..=3)) => Ok(Move { from, to }),
            _ => Err(msg!("hanoi-not-a-move", text = excerpt(text))),
        }
    }
}

const NOTATIONS: Notations<Hanoi, Towers, Move> = Notations {
    sample: "11",
    positions: &[
        PositionNotation {
            name: "rings",
            about: "hanoi-notation-rings",
            read: read_rings,
            write: |block, _| {
                let is_classic = block.letters().iter().all(|peg| *peg == b'1');
                is_classic.then(|| block.width().to_string())
            },
        },
        PositionNotation {
            name: "stacks",
            about: "hanoi-notation-stacks",
            read: read_stacks,
            write: |block, _| Some(write_stacks(block)),
        },
    ],
    moves: &[
        MoveNotation {
            syntax: MoveSyntax::new("pairs", "hanoi-notation-pairs", |line, each| {
                split_groups(line, 2, |text| numbered(text, 1).is_some(), each)
            }),
            read: |_, towers, text| checked(numbered(text, 1), towers),
            write: |_, _, step| format!("{} {}", step.from, step.to),
        },
        MoveNotation {
            syntax: MoveSyntax {
                telltale: "0",
                ..MoveSyntax::new("zero-based", "hanoi-notation-zero-based", |line, each| {
                    split_groups(line, 2, |text| numbered(text, 0).is_some(), each)
                })
            },
            read: |_, towers, text| checked(numbered(text, 0), towers),
            write: |_, _, step| format!("{} {}", step.from - 1, step.to - 1),
        },
        MoveNotation {
            syntax: MoveSyntax::new("letters", "hanoi-notation-letters", |line, each| {
                split_groups(line, 2, |text| lettered(text).is_some(), each)
            }),
            read: |_, towers, text| checked(lettered(text), towers),
            write: |_, _, step| format!("{}->{}", letter(step.from), letter(step.to)),
        },
        MoveNotation {
            syntax: MoveSyntax::new("triples", "hanoi-notation-triples", |line, each| {
                split_groups(line, 3, |text| triple(text).is_some(), each)
            }),
            read: |_, towers, text| checked(triple(text), towers),
            write: |_, towers, step| {
                format!("{} {} {}", top_ring(towers, step.from).unwrap_or(0), step.from, step.to)
            },
        },
        MoveNotation {
            syntax: MoveSyntax::new("sentences", "hanoi-notation-sentences", |line, each| {
                split_sentences(line, |text| sentence(text).is_some(), each)
            }),
            read: |_, towers, text| checked(sentence(text), towers),
            write: |_, towers, step| {
                let ring = top_ring(towers, step.from).unwrap_or(0);
                format!("Move disk {ring} from {} to {}", letter(step.from), letter(step.to))
            },
        },
    ],
};

fn read_rings(text: Text, _form: Form) -> Result<Reading, Error> {
    let reading = read_by_line(text, &|line| {
        let mut words = line.words();
        let count = words.next().filter(|_| words.next().is_none())?.1;
        Some(match count.parse::<u32>().ok()? {
            rings @ 1..=MAX_RINGS => {
                Ok(Block::of_letters(vec![b'1'; rings as usize], line.number()))
            }
            _ => Err(line.error(msg!("hanoi-bad-count", most = MAX_RINGS))),
        })
    })?;
    // A long number is more likely a row of pegs with a typing mistake.
    let is_short = text.lines().all(|line| line.is_prose() || line.bare().len() < 3);
    Ok(reading.with_fit(if is_short { Fit::Likely } else { Fit::Possible }))
}

/// JSON or Python: three lists of rings, perhaps over several lines.
fn read_stacks(text: Text, _form: Form) -> Result<Reading, Error> {
    let mut reading = Reading::default().with_fit(Fit::Certain);
    let (mut json, mut first) = (String::new(), None);
    for line in text.lines() {
        if first.is_none() && !line.text.contains(['[', '(']) && line.is_prose() {
            reading.notes.push(line.title_note());
            continue;
        }
        let start: Line = *first.get_or_insert(line);
        let value = line.bare().rsplit('=').next().unwrap_or_default();
        json += &value.replace('(', "[").replace(')', "]");
        if json.matches('[').count() <= json.matches(']').count() {
            let stacks = stacks_in(&std::mem::take(&mut json)).ok_or_else(|| misfit(&start))?;
            reading.positions.push(pegs_of(&stacks, &start));
            first = None;
        } else if json.len() > 4096 {
            break;
        }
    }
    first.map_or(Ok(reading), |unclosed| Err(misfit(&unclosed)))
}

fn stacks_in(json: &str) -> Option<[Vec<u32>; 3]> {
    // Python writes a tuple of one as `(1,)`.
    let json = json.replace(char::is_whitespace, "").replace(",]", "]");
    serde_json::from_str(json.trim_end_matches([',', ';'])).ok()
}

/// The rings are numbered from 0 or 1. Since the rules fix their order on a peg, a list may begin
/// at the bottom or at the top.
fn pegs_of(stacks: &[Vec<u32>], line: &Line) -> Result<Block, Error> {
    let (rings, least) = (stacks.concat().len() as u32, stacks.iter().flatten().min());
    if !(1..=MAX_RINGS).contains(&rings) {
        return Err(line.error(msg!("hanoi-bad-count", most = MAX_RINGS)));
    }
    let all =
        |is_ordered: fn(&u32, &u32) -> bool| stacks.iter().all(|it| it.is_sorted_by(is_ordered));
    let first = u32::from(least != Some(&0));
    let peg_of = |ring: u32| {
        let peg = stacks.iter().position(|stack| stack.contains(&ring));
        peg.map(|peg| b'1' + peg as u8).ok_or_else(|| msg!("hanoi-missing-ring", ring = ring))
    };
    let pegs: Result<_, _> = (first..first + rings).map(peg_of).collect();
    let pegs = pegs.map_err(|cause| line.error(cause))?;
    if !all(|below, above| below > above) && !all(|above, below| above < below) {
        return Err(line.error(msg!("hanoi-bad-stack")));
    }
    Ok(Block::of_letters(pegs, line.number()))
}

fn write_stacks(block: &Block) -> String {
    let rings = || (1..=block.width()).rev();
    let stack = |peg| {
        let on_peg = rings().filter(|ring| block.letters()[ring - 1] == b'0' + peg);
        on_peg.map(|ring| ring.to_string()).collect::<Vec<_>>().join(",")
    };
    format!("[[{}]]", PEGS.map(stack).join("],["))
}

/// A move, and the ring that it is said to carry.
type WrittenMove = (Move, Option<usize>);

fn top_ring(towers: &Towers, peg: Peg) -> Option<usize> {
    towers.rings_on(peg).next().map(|ring| ring + 1)
}

fn checked(written: Option<WrittenMove>, towers: &Towers) -> Result<Move, Message> {
    let (step, named) = written.ok_or_else(|| msg!("hanoi-same-peg"))?;
    match named.zip(top_ring(towers, step.from)) {
        Some((named, top)) if named != top => {
            Err(msg!("hanoi-other-ring", peg = step.from, top = top, ring = named))
        }
        _ => Ok(step),
    }
}

fn letter(peg: Peg) -> char {
    char::from(b'A' + peg - 1)
}

/// The Cyrillic letters are those that look like A, B and C.
fn peg_lettered(sign: char) -> Option<Peg> {
    ["aа", "bв", "cс"].iter().position(|signs| signs.contains(sign)).map(|index| PEGS[index])
}

fn peg_named(word: &str) -> Option<Peg> {
    let names = ["1 left лів*", "2 middle center centre середн*", "3 right прав*"];
    let peg = names.iter().position(|names| is_among(word, names)).map(|index| PEGS[index]);
    peg.or_else(|| peg_lettered(word.parse().ok()?))
}

fn numbered(text: &str, first: Peg) -> Option<WrittenMove> {
    let peg = |word: &String| PEGS.get(usize::from(word.parse::<Peg>().ok()?.checked_sub(first)?));
    let [from, to] = &parts_of(text)[..] else { return None };
    Some((Move { from: *peg(from)?, to: *peg(to)? }, None))
}

fn lettered(text: &str) -> Option<WrittenMove> {
    let pegs: Option<Vec<_>> = parts_of(text).concat().chars().map(peg_lettered).collect();
    let [from, to] = pegs?[..] else { return None };
    Some((Move { from, to }, None))
}

fn triple(text: &str) -> Option<WrittenMove> {
    let [ring, from, to] = &parts_of(text)[..] else { return None };
    Some((Move { from: peg_named(from)?, to: peg_named(to)? }, Some(ring.parse().ok()?)))
}

/// Each number or peg belongs to the latest keyword before it, as in `disk 1 to C from rod A`.
/// Those without one are the ring and the two pegs, in that order.
fn sentence(text: &str) -> Option<WrittenMove> {
    const KEYWORDS: [&str; 4] = [
        "disk disc ring plate диск кільце",
        "from з із зі від",
        "to onto into на до",
        "using via через",
    ];
    let words = sentence_words(text);
    // `Moving 3 disks from A to C` is a title.
    let is_plural = |word: &String| is_among(word, "disks discs rings диски дисків кільця кілець");
    let is_move_word = |word: &String| {
        is_among(word, "mov* перемі* перекл* перен* from left right") || is_among(word, KEYWORDS[0])
    };
    if words.iter().any(is_plural) || !words.iter().any(is_move_word) {
        return None;
    }
    let (mut parts, mut unlabelled, mut keyword) = ([None; 4], Vec::new(), None);
    for (index, word) in words.iter().enumerate() {
        let is_article =
            word == "a" && words.get(index + 1).is_some_and(|it| is_among(it, KEYWORDS[0]));
        if let Some(part) = KEYWORDS.iter().position(|keywords| is_among(word, keywords)) {
            keyword = Some(part);
        } else if (is_number(word) || peg_named(word).is_some()) && !is_article {
            match keyword.take().filter(|part| *part > 0 || is_number(word)) {
                Some(part) if parts[part].replace(word).is_some() => return None,
                Some(_) => {}
                None => unlabelled.push(word),
            }
        }
    }
    let [ring, from, to, _spare] = parts;
    let to = peg_named(to.or_else(|| unlabelled.pop())?)?;
    let from = peg_named(from.or_else(|| unlabelled.pop())?)?;
    let ring = ring.or_else(|| unlabelled.pop()).map(|ring| ring.parse()).transpose().ok()?;
    unlabelled.is_empty().then_some((Move { from, to }, ring))
}
