//! Notations of moves.

use crate::engine::input::moves::{is_among, sentence_words, split_sentences, unlabelled};
use crate::engine::input::{EachMove, Joining, Line, MoveNotation, MoveSyntax, Place};
use crate::engine::prelude::{Direction, Message, msg};
use crate::games::sliding::board::Board;
use crate::games::sliding::rules::Sliding;

pub const NOTATIONS: &[MoveNotation<Sliding, Board, u8>] = &[
    MoveNotation {
        syntax: MoveSyntax {
            joining: Joining::Packed,
            ..MoveSyntax::new("gap-directions", "sliding-notation-gap-directions", |line, each| {
                split_directions(line, "move the gap blank space empty zero", each)
            })
        },
        read: |game, board, way| tile_beside_gap(game, board, Direction::read(way)?),
        write: |game, board, tile| initial(game.direction_of(board, *tile).opposite()),
    },
    MoveNotation {
        syntax: MoveSyntax {
            joining: Joining::Repeats,
            ..MoveSyntax::new(
                "tile-directions",
                "sliding-notation-tile-directions",
                |line, each| split_directions(line, "move slide the tile", each),
            )
        },
        read: |game, board, way| tile_beside_gap(game, board, Direction::read(way)?.opposite()),
        write: |game, board, tile| initial(game.direction_of(board, *tile)),
    },
    MoveNotation {
        syntax: MoveSyntax::new("sentences", "sliding-notation-sentences", |line, each| {
            split_sentences(line, |text| sentence(text).is_some(), each)
        }),
        read: |game, board, text| match sentence(text).unwrap_or_default() {
            (tile, Some(way)) if tile_beside_gap(game, board, way.opposite()) != Ok(tile) => {
                Err(msg!("sliding-not-that-way", tile = tile, way = way.word()))
            }
            (tile, _) => Ok(tile),
        },
        write: |game, board, tile| format!("Move tile {tile} {}", game.direction_of(board, *tile)),
    },
];

fn tile_beside_gap(game: &Sliding, board: &Board, side: Direction) -> Result<u8, Message> {
    game.oriented(board).tile_beside_gap(side).ok_or_else(|| msg!("sliding-nothing-to-slide"))
}

fn initial(way: Direction) -> String {
    way.name().split_at(1).0.to_ascii_uppercase()
}

/// Directions as words, or as letters or arrows that may run together and have a repeat count.
/// Any of `fillers` may stand among them.
fn split_directions(line: &Line, fillers: &str, each: EachMove) -> Result<(), Place> {
    let line = unlabelled(line);
    let mut is_empty = true;
    for (place, word) in line.split(|sign| !sign.is_alphanumeric() && !"↑↓←→".contains(sign))
    {
        let word = word.to_lowercase();
        if is_among(&word, fillers) {
            continue;
        }
        is_empty = false;
        if Direction::read(&word).is_ok() {
            each(place, &word);
            continue;
        }
        let (mut rest, mut at) = (&*word, place);
        while let Some(letter) = rest.chars().next() {
            let (way, after) = rest.split_at(letter.len_utf8());
            rest = after.trim_start_matches(|sign: char| sign.is_ascii_digit());
            let digits = after.split_at(after.len() - rest.len()).0;
            let repeats = if digits.is_empty() { Some(1) } else { digits.parse::<u8>().ok() };
            let repeats = repeats.filter(|count| *count > 0 && Direction::read(way).is_ok());
            (0..repeats.ok_or(place)?).for_each(|_| each(at, way));
            at = at.right(1 + digits.len());
        }
    }
    if is_empty { Err(line.start) } else { Ok(()) }
}

/// A verb or the word "tile", one tile's number, and perhaps the way that it slides.
fn sentence(text: &str) -> Option<(u8, Option<Direction>)> {
    const SIGNS: &str =
        "move moved moving slide slid shift push swap tile плитк* фішк* посун* пересун* переміст*";
    let words = sentence_words(text);
    // The gap is 0 in `Swap 0 and 7`.
    let mut tiles = words.iter().filter_map(|word| word.parse().ok()).filter(|tile| *tile > 0);
    let tile = tiles.next().filter(|_| tiles.next().is_none())?;
    let has = |list| words.iter().any(|word| is_among(word, list));
    let is_statistic = has("count total solved") || (has("moves tiles") && !has("tile"));
    let is_misspelt_way = |word: &String| {
        word.len() > 3
            && Direction::ALL.iter().any(|way| strsim::osa_distance(word, way.name()) == 1)
    };
    let way =
        words.iter().filter(|word| word.len() > 1).find_map(|word| Direction::read(word).ok());
    (has(SIGNS) && !is_statistic && !words.iter().any(is_misspelt_way)).then_some((tile, way))
}
