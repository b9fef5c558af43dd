//! Every notation reads what it writes, and no two read one text differently in silence.

use ihroteka::engine::error::Suggestion;
use ihroteka::engine::input::{Comments, Ordinal, Text};
use ihroteka::engine::marking::Content;
use ihroteka::engine::notation::{Formats, Input, MoveFormat, PositionFormat};
use ihroteka::engine::rng::Rng;
use ihroteka::{Cancel, Effort, Error, Position, Variant, Verdict};
use proptest::proptest;

use crate::testing::cases;
use crate::{assert_worded, classic, games, variants};

/// Runs `check` on each variant of each puzzle, with a generator from each of so many seeds.
fn for_all(seeds: u32, check: impl Fn(&Variant, &mut Rng)) {
    let puzzles = games().filter(|entry| classic(entry).capabilities().puzzle());
    for variant in puzzles.flat_map(variants) {
        proptest!(cases(seeds), |(seed: u64)| check(&variant, &mut Rng::new(seed)));
    }
}

/// Up to `most` random legal moves, and where they lead.
fn walk(start: &Position, most: usize, rng: &mut Rng) -> (Vec<String>, Position) {
    let (mut moves, mut position) = (Vec::new(), start.clone());
    for _ in 0..rng.index(most + 1) {
        let Some(step) = rng.pick(&position.legal_moves()).cloned() else { break };
        position.play(&step).unwrap();
        moves.push(step);
    }
    (moves, position)
}

fn names(messages: &[Error], name: &'static str) -> bool {
    messages.iter().any(|message| message.suggestions().contains(&Suggestion::Format(name)))
}

/// The positions of a text, and its faults and doubts.
fn read(variant: &Variant, text: &str, formats: Formats) -> (Vec<String>, Vec<Error>) {
    let (mut positions, mut messages) = (Vec::new(), Vec::new());
    for input in variant.read_all(text, formats) {
        match input {
            Input::Position(read) => {
                positions.push(read.position.to_string());
                messages.extend(read.doubts);
            }
            Input::Fault(fault) => messages.push(fault),
            Input::Note(note) => assert_worded(&note.message()),
        }
    }
    (positions, messages)
}

fn named(format: PositionFormat) -> Formats {
    Formats { position: Some(format), ..Formats::default() }
}

fn written(variant: &Variant, positions: &[String], format: PositionFormat) -> Option<String> {
    let count = positions.len() as u64;
    let write = |(number, position): (u64, &String)| {
        variant.write_position(position.clone(), named(format), Ordinal { number, count }).ok()
    };
    Some((1..).zip(positions).map(write).collect::<Option<Vec<_>>>()?.join("\n\n"))
}

#[test]
fn positions_round_trip_and_are_detected_or_named() {
    for_all(6, |variant, rng| {
        let position = |_| walk(&variant.deal(rng.below(99).into()), 2, rng).1.to_string();
        let positions: Vec<_> = (0..3).map(position).collect();
        let positions = &positions[..=rng.index(3)];
        for format in variant.position_formats() {
            let Some(text) = written(variant, positions, format) else { continue };
            assert_eq!(read(variant, &text, named(format)), (positions.to_vec(), vec![]), "{text}");
            let (found, messages) = read(variant, &text, Formats::default());
            assert!(found == positions || names(&messages, format.name()), "{text}\n{messages:?}");
        }
    });
}

#[test]
fn a_damaged_file_is_never_two_things_in_silence() {
    for_all(6, |variant, rng| {
        let formats = variant.position_formats();
        let position = [variant.sample().unwrap().to_string()];
        let Some(text) = written(variant, &position, *rng.pick(&formats).unwrap()) else { return };
        let mut signs: Vec<_> = text.chars().collect();
        let (at, sign) = (rng.index(signs.len()), *rng.pick(&signs).unwrap());
        match rng.below(3) {
            0 => signs[at] = sign,
            1 => signs.insert(at, sign),
            _ => drop(signs.remove(at)),
        }
        let text = String::from_iter(signs);
        let (found, messages) = read(variant, &text, Formats::default());
        for message in &messages {
            assert_worded(&message.message());
        }
        let inputs: Vec<_> = variant.read_all(&text, Formats::default()).collect();
        let is_silent =
            messages.is_empty() && !inputs.iter().any(|it| matches!(it, Input::Note(_)));
        if is_silent {
            assert_eq!(read(variant, &text, named(PositionFormat::Standard)).0, found, "{text}");
        }
    });
}

#[test]
fn moves_round_trip_and_are_detected_or_named() {
    let cancel = Cancel::default();
    cancel.cancel();
    // The solver's measure is not wanted here.
    let effort = Effort::quick().cancelled_by(cancel);
    for_all(6, |variant, rng| {
        let start = variant.deal(rng.below(99).into());
        let (moves, end) = walk(&start, 8, rng);
        // A first position that equals the start is the start, and not a move that changes nothing.
        let mut second = start.clone();
        if moves
            .first()
            .is_none_or(|step| second.play(step).is_ok() && second.to_string() == start.to_string())
        {
            return;
        }
        let is_list = |it: &MoveFormat| !matches!(it, MoveFormat::Square | MoveFormat::Drawing);
        for format in variant.move_formats().into_iter().filter(is_list) {
            let counted = rng.chance(1, 3);
            let formats = Formats { moves: Some(format), counted, ..Formats::default() };
            let count = counted.then(|| format!("{}\n", moves.len()));
            let pieces = formats.join(variant.write_moves(&start, moves.iter().cloned(), formats));
            let text: String = count.into_iter().chain(pieces).collect();
            let mark = |formats| {
                let mark =
                    variant.mark_in(&start, Text::new(&text, Comments::Slashes), formats, &effort);
                let legal = mark.replay().filter(|replay| replay.illegal.is_none());
                let is_same = legal.is_some_and(|replay| {
                    replay.length == moves.len() as u64
                        && replay.position.to_string() == end.to_string()
                });
                (is_same, mark)
            };
            let (is_same, named) = mark(formats);
            assert!(is_same && named.skipped().is_empty(), "{text}\n{named:?}");
            let (is_same, detected) = mark(Formats::default());
            let mut messages = detected.notes().to_vec();
            if let Content::Unreadable(fault) = detected.content() {
                messages.push(fault.clone());
            }
            let is_named = names(&messages, format.name()) || names(&messages, MoveFormat::COUNTED);
            assert!(is_same || is_named, "{text}\n{detected:?}");
        }
    });
}

#[test]
fn every_puzzle_lists_its_notations_with_examples_that_are_read() {
    for variant in games().map(classic).filter(|variant| variant.capabilities().puzzle()) {
        let (sample, [positions, answers]) =
            variant.sample().zip(variant.list_notations()).unwrap();
        let mut all: Vec<_> = positions.iter().chain(&answers).map(|listed| listed.name).collect();
        all.sort_unstable();
        assert!(all.windows(2).all(|pair| pair[0] != pair[1]), "{all:?}");
        for listed in &positions {
            assert_worded(&listed.about);
            let formats = variant.formats(&[listed.name.to_owned()]).unwrap();
            assert_eq!(
                read(&variant, &listed.example, formats).0,
                [sample.to_string()],
                "{listed:?}"
            );
        }
        for listed in &answers {
            assert_worded(&listed.about);
            let formats = variant.formats(&[listed.name.to_owned()]).unwrap();
            let text = Text::new(&listed.example, Comments::Slashes);
            let mark = variant.mark_in(&sample, text, formats, &Effort::quick());
            assert_eq!(mark.verdict(), Verdict::Accepted, "{listed:?}");
        }
    }
}
