use std::collections::BTreeSet;

use ihroteka::engine::effects::Effects;
use ihroteka::{Answer, Effort, Playthrough, Status};
use proptest::prelude::*;
use proptest::sample::select;

use crate::testing::cases;
use crate::{assert_worded, classic, games, open_code, open_record, start, variants, wander};

const NONSENSE: [&str; 14] = [
    "",
    "?",
    "0",
    "-1",
    "99999999999999999999",
    "1:",
    ":",
    "0:0",
    "z99",
    "a0",
    "a1=",
    "ї ї",
    "\u{1b}[2J",
    "999:1000",
];

fn state(game: &Playthrough) -> (String, u32, Option<i64>, Status) {
    (game.position().to_string(), game.moves(), game.score(), game.status())
}

#[test]
fn ids_and_numbers_are_unique_and_find_their_games() {
    for entry in ihroteka::games() {
        let number = entry.number().to_string();
        for name in entry.aliases().iter().copied().chain([entry.id(), &number]) {
            assert_eq!(ihroteka::find(name).unwrap().id(), entry.id());
        }
    }
}

#[test]
fn listed_moves_apply_and_others_are_refused_without_change() {
    for variant in games().flat_map(variants) {
        let mut met: BTreeSet<String> = NONSENSE.map(String::from).into();
        wander(&variant, 3, |game| {
            let (position, legal) = (game.position(), game.position().legal_moves());
            let before = position.to_string();
            let listed: BTreeSet<_> = legal.iter().cloned().collect();
            assert_eq!(listed.len(), legal.len(), "a move is listed twice: {game:?}");
            met.extend(legal);
            for step in &met {
                let mut next = position.clone();
                match next.play_with_effects(step, &mut Effects::ignored()) {
                    // Another spelling of a listed move, such as a swap named from its other end, is fine.
                    Ok(played) => {
                        assert!(listed.contains(&played.text), "{step:?} is not listed: {game:?}");
                    }
                    Err(error) => {
                        assert!(!listed.contains(step), "{step} is listed, but {error}: {game:?}");
                        assert_worded(&error.message());
                        assert_eq!(next.to_string(), before, "{step:?} changed {game:?}");
                    }
                }
            }
        });
    }
}

#[test]
fn a_deal_repeats_round_trips_and_is_not_over() {
    for variant in games().flat_map(variants) {
        for seed in [0, 1, u64::MAX] {
            let text = variant.deal(seed).to_string();
            assert_eq!(variant.deal(seed).to_string(), text, "{variant:?}");
            let read =
                variant.read(&text).unwrap_or_else(|error| panic!("{variant:?}: {error}\n{text}"));
            assert_eq!((read.to_string(), read.status()), (text, Status::Playing), "{variant:?}");
        }
    }
}

#[test]
fn open_positions_round_trip_as_text_in_mid_game() {
    for variant in games()
        .map(classic)
        .filter(|it| !it.capabilities().hidden && !it.capabilities().real_time())
    {
        wander(&variant, 4, |game| {
            let text = game.position().to_string();
            let read =
                variant.read(&text).unwrap_or_else(|error| panic!("{variant:?}: {error}\n{text}"));
            assert_eq!(read.to_string(), text);
            let (legal, mut expected) = (read.legal_moves(), game.position().legal_moves());
            if legal != expected
                && matches!(read.solve(&Effort::quick()), Some(Answer::Filled { .. }))
            {
                // Whatever a written fill-in square holds is given, so only its empty cells are open.
                let erasable: Vec<_> = expected
                    .iter()
                    .filter_map(|step| step.strip_suffix('.'))
                    .map(String::from)
                    .collect();
                expected.retain(|step| !erasable.iter().any(|cell| step.starts_with(cell)));
            }
            assert_eq!(legal, expected, "{variant:?}\n{text}");
        });
    }
}

/// `text` cut short, or with one letter dropped, replaced or preceded by a huge number.
fn damaged(text: &str) -> impl Strategy<Value = String> + use<> {
    let letters: Vec<_> = text.chars().collect();
    let strays = vec!['0', '9', '-', 'ї', '\n', ' ', '\u{1b}'];
    // How many letters go, and what comes in their place.
    let edit = prop_oneof![
        Just((letters.len(), String::new())),
        Just((1, String::new())),
        select(letters.clone()).prop_map(|letter| (1, letter.to_string())),
        Just((0, u32::MAX.to_string())),
        select(strays).prop_map(|letter| (1, letter.to_string())),
    ];
    (0..letters.len(), edit).prop_map(move |(at, (removed, inserted))| {
        let after = letters.iter().skip(at + removed).copied();
        letters[..at].iter().copied().chain(inserted.chars()).chain(after).collect()
    })
}

#[test]
fn damaged_positions_are_refused_in_words_or_can_be_played() {
    for variant in games().map(classic) {
        proptest!(cases(150), |(text in damaged(&variant.deal(5).to_string()))| {
            match Playthrough::from_position(&variant, &text, 5) {
                Ok(game) => {
                    let mut position = game.position().clone();
                    if let Some(step) = position.legal_moves().first() {
                        position.play(step).unwrap();
                    }
                    position.tick(90, &mut Effects::ignored());
                    crate::scenes::check(&position);
                }
                Err(error) => assert_worded(&error.message()),
            }
        });
    }
}

#[test]
fn records_and_share_codes_round_trip() {
    for variant in games().flat_map(variants) {
        let mut game = wander(&variant, 6, |_| {});
        let _ = game.undo();
        let mut opened = open_record(&game.to_record());
        assert_eq!((opened.to_record(), state(&opened)), (game.to_record(), state(&game)));
        assert_eq!(opened.redo(), game.redo());
        assert_eq!(state(&opened), state(&game), "{variant:?}");

        let shared = open_code(&game.share_code());
        assert_eq!(shared.position().to_string(), game.attempt().deal().to_string());
        assert_eq!(shared.variant().settings(), variant.settings());
    }
}

#[test]
fn undo_restores_each_state_and_redo_returns() {
    for variant in games().map(classic) {
        let (mut before_moves, mut previous) = (Vec::new(), (0, state(&start(&variant, 7))));
        let mut game = wander(&variant, 7, |game| {
            let own_moves = game.attempt().steps().iter().filter(|step| !step.computer).count();
            let (earlier_moves, earlier_state) =
                std::mem::replace(&mut previous, (own_moves, state(game)));
            if own_moves > earlier_moves {
                before_moves.push(earlier_state);
            }
        });
        let end = state(&game);
        game.restart();
        assert_eq!(game.position().to_string(), game.attempt().deal().to_string());
        game.undo().unwrap();
        assert_eq!(state(&game), end);
        for expected in before_moves.iter().rev() {
            game.undo().unwrap();
            assert_eq!(&state(&game), expected, "{variant:?}");
        }
        assert!(game.undo().is_err());
        assert!(game.is_assisted() && !before_moves.is_empty(), "{variant:?}");
        for _ in &before_moves {
            game.redo().unwrap();
        }
        assert_eq!(state(&game), end, "{variant:?}");
    }
}
