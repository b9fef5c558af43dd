use proptest::prelude::*;
use proptest::sample::Index;

use super::solver::MAX_COUNTED;
use super::spec::{EMPTY, Kind, Spec};
use super::sums;
use crate::games::oracle::{cases, follow_hints, position, words};
use crate::testing;
use crate::{Answer, Effort, Playthrough, Position, Status, Variant};

const GAMES: [&str; 3] = ["latin-square", "three-numbers", "magic-square"];

fn variant(game: &str, settings: &[(&str, &str)]) -> Variant {
    crate::find(game).unwrap().variant(settings).unwrap()
}

/// The count and whether it is capped, once the solution has been played and seen to win.
fn count(start: &Position) -> (u64, bool) {
    let answer = start.solve(&Effort::quick());
    let Some(Answer::Filled { solutions, capped, solution, moves, .. }) = answer else {
        panic!("{start:?}: {answer:?}")
    };
    let mut end = start.clone();
    for step in &moves {
        end.play(step).unwrap();
    }
    assert_eq!(solution, (solutions > 0).then(|| end.to_string()));
    assert_eq!(end.status() == Status::Won, solutions > 0, "{start:?}");
    (solutions, capped)
}

#[test]
fn the_empty_squares_have_their_known_numbers_of_solutions() {
    let empty = |game, settings| count(&variant(game, settings).deal(0));
    assert_eq!(empty("latin-square", &[]), (576, false));
    assert_eq!(empty("latin-square", &[("size", "9")]), (MAX_COUNTED, true));
    assert_eq!(empty("three-numbers", &[]), (5, false));
    assert_eq!(empty("three-numbers", &[("three-of-each", "on")]), (4, false));
    assert_eq!(empty("magic-square", &[]), (8, false));
    assert_eq!(empty("magic-square", &[("size", "4")]), (7040, false));
    let reduced = "abcdef\nb.....\nc.....\nd.....\ne.....\nf.....";
    assert_eq!(count(&position("latin-square", reduced)), (9408, false));
}

#[test]
fn the_recorded_cases_agree() {
    for (start, expected) in GAMES.iter().flat_map(|game| cases("puzzles", game)) {
        assert_eq!(count(&start).0, expected["solutions"].as_u64().unwrap(), "{start:?}");
    }
}

#[test]
fn counts_agree_with_trying_every_filling() {
    let kinds = [("abcd", "4", 5), ("123", "", 6), ("123456789", "3", 3)];
    for (game, (alphabet, size, max_empty)) in GAMES.into_iter().zip(kinds) {
        let mut settings = vec![("givens", "few"), ("size", size)];
        settings.retain(|(_, value)| !value.is_empty());
        let variant = variant(game, &settings);
        // A third of the squares have a cell changed, which usually leaves no solution.
        let changed = prop::option::weighted(0.33, any::<Index>());
        let emptied = prop::collection::vec(any::<Index>(), max_empty);
        let squares = (any::<u64>(), changed, emptied);
        proptest!(testing::cases(30), |((seed, changed, emptied) in squares)| {
            let answer = variant.deal(seed).solve(&Effort::quick());
            let Some(Answer::Filled { solution: Some(full), .. }) = answer else { panic!() };
            let mut cells: Vec<_> = full.replace('\n', "").chars().collect();
            if let Some(cell) = changed {
                *cell.get_mut(&mut cells) = alphabet.chars().next().unwrap();
            }
            for cell in emptied {
                *cell.get_mut(&mut cells) = '.';
            }
            let text = String::from_iter(cells);
            let wins = |filling: &&String| {
                let put = |text: String, value: char| text.replacen('.', &value.to_string(), 1);
                let full = filling.chars().fold(text.clone(), put);
                variant.read(&full).unwrap().status() == Status::Won
            };
            let expected = words(alphabet, text.matches('.').count()).iter().filter(wins).count();
            prop_assert_eq!(count(&variant.read(&text)?).0, expected as u64, "{} {}", game, text);
        });
    }
}

#[test]
fn every_listed_magic_square_keeps_the_rules() {
    let spec = Spec { kind: Kind::Magic, side: 4 };
    let listed = sums::solutions(spec);
    assert!(listed.is_sorted_by(|a, b| a < b) && listed.iter().all(|it| spec.is_solved(it)));
}

#[test]
fn a_contradiction_in_a_corner_of_a_large_square_is_found_at_once() {
    // In each, one letter is left too few places, and the rest can be filled in countless ways.
    let corner = "abcde....\nbcdea....\ncdeab....\ndeabc....\neabcd....";
    let diagonal: String = (0..81)
        .map(|cell| {
            if cell == 80 {
                'b'
            } else if cell % 10 == 0 {
                'a'
            } else {
                '.'
            }
        })
        .collect();
    for text in [format!("{corner}{}", "\n.........".repeat(4)), diagonal] {
        assert_eq!(count(&position("latin-square", &text)), (0, false));
    }
}

#[test]
fn random_large_latin_squares_are_counted_within_the_quick_budget() {
    let spec = Spec { kind: Kind::Latin, side: 9 };
    let entries = prop::collection::vec((0..81_usize, 1..=9_u8), 30..110);
    proptest!(testing::cases(40), |(entries in entries)| {
        let mut values = vec![EMPTY; 81];
        for (cell, value) in entries {
            values[cell] = value;
            if spec.is_repeated(&values, cell) {
                values[cell] = EMPTY;
            }
        }
        let text: String = values.iter().map(|it| spec.spell(*it)).collect();
        count(&position("latin-square", &text));
    });
}

#[test]
fn deals_with_givens_differ_and_have_one_solution_that_hints_explain() {
    for (game, size) in [(GAMES[0], "4"), (GAMES[0], "9"), (GAMES[2], "3"), (GAMES[2], "4")] {
        for givens in ["many", "few"] {
            let variant = variant(game, &[("size", size), ("givens", givens)]);
            assert_ne!(variant.deal(1).to_string(), variant.deal(2).to_string());
            let mut play = Playthrough::new(&variant, 1).unwrap();
            assert_eq!(count(play.position()), (1, false));
            let by_trial = follow_hints(&mut play).contains(&"squares-hint-forced".to_owned());
            assert!(!(by_trial && game == "latin-square"));
        }
    }
}

#[test]
fn a_given_cell_cannot_be_changed() {
    let refusal = position("magic-square", ".72\n...\n...").play("b1=.").unwrap_err();
    assert_eq!(refusal.cause().id(), "squares-is-given");
}

#[test]
fn hints_name_the_entry_that_spoils_the_square() {
    let mut square = position("magic-square", "...\n...\n...");
    for step in ["a1=2", "b2=4", "b1=7"] {
        square.play(step).unwrap();
    }
    assert_eq!(square.hint(&Effort::quick()).next_move().unwrap(), "b2=.");

    let hint = position("magic-square", "...\n.4.\n...").hint(&Effort::quick());
    assert!(hint.is_exact() && hint.next_move().is_none());
}

#[test]
fn hints_recover_from_any_wrong_entries() {
    let large = [variant(GAMES[0], &[("size", "9")]), variant(GAMES[2], &[("size", "4")])];
    for variant in GAMES.map(|game| variant(game, &[])).into_iter().chain(large) {
        proptest!(testing::cases(1), |(choices in prop::collection::vec(any::<Index>(), 40))| {
            let mut game = Playthrough::new(&variant, 0)?;
            for choice in choices {
                let legal = game.position().legal_moves();
                if !legal.is_empty() {
                    game.play(choice.get::<String>(&legal))?;
                }
            }
            prop_assert!(follow_hints(&mut game)[0].starts_with("squares-hint-take-back"));
        });
    }
}

#[test]
fn an_unsolvable_square_says_why() {
    for (game, text, cause) in [
        ("latin-square", "aa.\n...\n...", "a1"),
        ("latin-square", "ab.\n..c\n...", "Whatever is put in c1 breaks a rule."),
        ("latin-square", "ab..\n..c.\n..d.\n....", "Whatever is put in c1"),
        ("latin-square", "a..\n.a.\n..b", "The given cells force"),
        ("magic-square", "1..\n...\n...", "every way to fill in the rest"),
    ] {
        let answer = position(game, text).solve(&Effort::thorough());
        let Some(Answer::Filled { why: Some(why), .. }) = answer else { panic!("{answer:?}") };
        assert!(why.to_string().contains(cause), "{why}");
    }
}

#[test]
fn the_teacher_names_the_plainest_deduction() {
    for (game, text, step, technique) in [
        ("latin-square", "ab.\n...\n...", "c1=c", "shift"),
        ("latin-square", "badc\nd..b\nc..a\nabcd", "b2=c", "crossing"),
        ("latin-square", ".dc..\ncebad\n..ec.\n..a.e\na.d..", "e1=a", "only-place"),
        ("latin-square", "db.c.\nbdc..\nec.d.\n.....\n...b.", "a4=c", "pair"),
        ("three-numbers", "..3\n.2.\n1..", "a1=2", "two-sums"),
        ("three-numbers", "...\n.2.\n...", "a1=2", "twos"),
        ("magic-square", "16 3 2 13\n5 . . .\n9 . . .\n4 15 14 1", "b2=10", "what-if"),
        ("magic-square", ". . . 13\n. . . 8\n. . . 12\n4 15 14 1", "a1=16", "hidden-four"),
    ] {
        let hint = variant(game, &[]).read(text).unwrap().teach(&Effort::quick());
        let taught = (hint.next_move().unwrap().as_str(), hint.technique().unwrap().id());
        assert_eq!(taught, (step, technique), "{text}");
    }
}

#[test]
fn the_teacher_erases_a_wrong_entry_that_breaks_no_rule_yet() {
    let mut square = variant("magic-square", &[]).deal(0);
    square.play("a1=1").unwrap();
    let hint = square.teach(&Effort::quick());
    assert_eq!(hint.next_move().unwrap(), "a1=.");
    assert_eq!(hint.technique().unwrap().id(), "erase");
}

#[test]
fn every_taught_entry_leaves_a_square_that_can_be_completed() {
    for (game, size) in [("latin-square", "5"), ("magic-square", "3"), ("magic-square", "4")] {
        for (seed, givens) in (0..12).zip(["none", "few", "few"].into_iter().cycle()) {
            let mut square = variant(game, &[("size", size), ("givens", givens)]).deal(seed);
            // An entry of the player's own takes the teacher off its usual way.
            let own = square.legal_moves();
            square.play(&own[seed as usize * 7 % own.len()]).unwrap();
            for taught in 0.. {
                let Some(step) = square.teach(&Effort::quick()).next_move().cloned() else { break };
                assert!(taught == 0 || !step.ends_with('.'), "{step} in {square:?}");
                square.play(&step).unwrap();
            }
            assert_eq!(square.status(), Status::Won);
        }
    }
}

#[test]
fn the_screens_start_with_givens_and_the_command_line_without() {
    for game in GAMES {
        let (entry, language) = (crate::find(game).unwrap(), crate::Language::English);
        assert_eq!(entry.screen_settings(language).word("givens"), "many");
        assert_eq!(entry.default_settings(language).word("givens"), "none");
    }
}
