use crate::games::oracle::{
    assert_lengths_agree, breadth_first, follow_hints, position, proven_length, words,
};
use crate::{Effort, Playthrough, Status, Variant};

const GAMES: [&str; 2] = ["seven-holes", "jumping-balls"];

fn variant(game: &str, black: u64, white: u64, scattered: &str) -> Variant {
    let (black, white) = (black.to_string(), white.to_string());
    let settings = [("black", &*black), ("white", &white), ("scattered", scattered)];
    crate::find(game).unwrap().variant(&settings).unwrap()
}

#[test]
fn every_short_row_agrees_with_breadth_first_search() {
    for (game, longest) in GAMES.into_iter().zip([7, 9]) {
        let rows = (1..=longest).flat_map(|length| words("BW_", length));
        for text in rows.filter(|text| text.matches('_').count() == 1) {
            let start = position(game, &text);
            assert_eq!(proven_length(&start), breadth_first(&start), "{game} {text}");
        }
    }
}

#[test]
fn the_classic_starts_take_their_known_numbers_of_moves() {
    assert_eq!(proven_length(&position("seven-holes", "BBB_WWW")), Some(15));
    assert_eq!(proven_length(&position("jumping-balls", "BBBB_WWW")), Some(19));
    for (m, n) in [(1, 1), (1, 9), (5, 2), (7, 7), (60, 60)] {
        let start = variant("jumping-balls", m, n, "off").deal(0);
        assert_eq!(proven_length(&start), Some(m * n + m + n));
    }
}

#[test]
fn the_recorded_cases_agree() {
    for game in GAMES {
        assert_lengths_agree("puzzles", game);
    }
}

#[test]
fn scattered_starts_differ_and_hints_solve_them_in_the_fewest_moves() {
    for game in GAMES {
        for seed in 0..20 {
            assert_eq!(variant(game, 1, 1, "on").deal(seed).status(), Status::Playing);
        }
        let variant = variant(game, 4, 4, "on");
        let mut starts = std::collections::BTreeSet::new();
        for seed in 0..12 {
            let mut game = Playthrough::new(&variant, seed).unwrap();
            starts.insert(game.position().to_string());
            let shortest = proven_length(game.position());
            assert_eq!(Some(follow_hints(&mut game).len() as u64), shortest);
        }
        assert!(starts.len() > 6, "{starts:?}");
    }
}

#[test]
fn a_dead_end_is_told_while_moves_remain_and_ends_the_game_when_none_do() {
    let mut jammed = position("jumping-balls", "BB_BBWWW");
    let hint = jammed.hint(&Effort::quick());
    assert!(hint.is_exact() && hint.next_move().is_none());
    assert!(hint.why().to_string().contains("black balls side by side"), "{hint:?}");
    assert_eq!(jammed.play("4").unwrap_err().cause().id(), "holes-wrong-way");
    jammed.play("1").unwrap();
    assert_eq!(jammed.status(), Status::Lost);
}

#[test]
fn the_method_takes_the_fewest_moves_and_one_way_seldom_looks_ahead() {
    for game in GAMES {
        let mut looks_ahead = Vec::new();
        for text in words("BW_", 7).iter().filter(|text| text.matches('_').count() == 1) {
            let mut row = position(game, text);
            let Some(length) = proven_length(&row).filter(|length| *length > 0) else { continue };
            let hint = row.teach(&Effort::quick());
            if hint.technique().unwrap().id() == "look-ahead" {
                looks_ahead.push(text.clone());
            }
            row.play(hint.next_move().unwrap()).unwrap();
            assert_eq!(proven_length(&row), Some(length - 1), "{game} {text}");
        }
        if game == "jumping-balls" {
            // In these two, the wrong slide builds its wall only after a further slide.
            assert_eq!(looks_ahead, ["BB_WWBW", "BWBB_WW"]);
        }
    }
}

#[test]
fn the_method_names_the_slide_that_builds_a_wall() {
    assert_eq!(
        position("jumping-balls", "BWB_W").teach(&Effort::quick()).why().to_string(),
        "Move the ball from hole 5. Moving the one from hole 3 leads to a wall of two black balls."
    );
}

#[test]
fn a_fully_scattered_start_is_solvable_and_no_part_of_the_classic_game() {
    let starts = |scattered| -> std::collections::BTreeSet<_> {
        let variant = variant("jumping-balls", 4, 3, scattered);
        (0..200).map(|seed| variant.deal(seed).to_string()).collect()
    };
    let fully = starts("fully");
    assert!(fully.len() >= 25 && fully.is_disjoint(&starts("on")), "{fully:?}");
    for text in fully {
        assert!(proven_length(&position("jumping-balls", &text)) >= Some(9), "{text}");
    }
    for (black, white) in [(1, 1), (1, 7), (7, 7), (60, 60)] {
        let start = variant("jumping-balls", black, white, "fully").deal(0);
        assert!(proven_length(&start) > Some(0), "{start}");
    }
}
