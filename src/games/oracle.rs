//! Plain methods that the tests of several puzzles measure their solvers against. They know a
//! game only by its rules, as any user of the library does.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::engine::text::MISSING;
use crate::{Answer, Effort, Language, Playthrough, Position, Status, Translator};

pub fn position(game: &str, text: &str) -> Position {
    crate::find(game).unwrap().variant(&[]).unwrap().read(text).unwrap()
}

/// Every text of `length` letters of `alphabet`.
pub fn words(alphabet: &str, length: usize) -> Vec<String> {
    (0..length).fold(vec![String::new()], |words, _| {
        let longer = |word| alphabet.chars().map(move |letter| format!("{word}{letter}"));
        words.iter().flat_map(longer).collect()
    })
}

/// The fewest moves that win, by breadth-first search.
pub fn breadth_first(start: &Position) -> Option<u64> {
    let (mut seen, mut level) = (BTreeSet::from([start.to_string()]), vec![start.clone()]);
    let mut depth = 0;
    while level.iter().all(|position| position.status() != Status::Won) {
        for position in std::mem::take(&mut level) {
            for step in position.legal_moves() {
                let mut next = position.clone();
                next.play(&step).unwrap();
                if seen.insert(next.to_string()) {
                    level.push(next);
                }
            }
        }
        level.first()?;
        depth += 1;
    }
    Some(depth)
}

/// The length that the solver proves, once its moves have been played and seen to win.
#[track_caller]
pub fn proven_length(start: &Position) -> Option<u64> {
    match start.solve(&Effort::thorough()) {
        Some(Answer::Unsolvable(_)) => None,
        Some(Answer::Path { length, moves, optimal: true }) => {
            let mut position = start.clone();
            let played = moves.map(|step| position.play(&step).unwrap()).count();
            assert_eq!((played as u64, position.status()), (length, Status::Won), "{start:?}");
            Some(length)
        }
        other => panic!("{start:?}: {other:?}"),
    }
}

/// Follows hints to the win, and returns the id of each one's reason, all of which must have
/// words in every language.
#[track_caller]
pub fn follow_hints(game: &mut Playthrough) -> Vec<String> {
    let translators: Vec<_> = Language::ALL.iter().copied().map(Translator::new).collect();
    let mut reasons = Vec::new();
    while game.status() != Status::Won {
        let hint = game.hint(&Effort::quick());
        assert!(translators.iter().all(|it| !it.say(hint.why()).contains(MISSING)), "{hint:?}");
        game.play(hint.next_move().unwrap()).unwrap();
        reasons.push(hint.why().id().to_owned());
        assert!(reasons.len() < 5000, "hints go round in circles");
    }
    reasons
}

/// The positions of `game` in `tests/cases/FILE.jsonl`, each with what is expected of it.
pub fn cases(file: &str, game: &str) -> Vec<(Position, Value)> {
    let path = format!("{}/tests/cases/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<_> = text
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|case| case["game"] == game)
        .map(|case| (position(game, case["position"].as_str().unwrap()), case["expect"].clone()))
        .collect();
    assert!(!cases.is_empty(), "{game}");
    cases
}

#[track_caller]
pub fn assert_lengths_agree(file: &str, game: &str) {
    for (position, expected) in cases(file, game) {
        let found = match proven_length(&position) {
            Some(length) => json!({ "solvable": true, "length": length, "optimal": true }),
            None => json!({ "solvable": false }),
        };
        assert_eq!(found, expected, "{position:?}");
    }
}
