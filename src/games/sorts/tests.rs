use crate::Playthrough;
use crate::games::oracle::{
    assert_lengths_agree, breadth_first, follow_hints, position, proven_length, words,
};

#[test]
fn every_short_row_agrees_with_breadth_first_search() {
    for (game, alphabet, longest) in [("swap-sort", "WB", 7), ("dutch-flag", "RWB", 6)] {
        for text in (1..=longest).flat_map(|length| words(alphabet, length)) {
            let start = position(game, &text);
            assert_eq!(proven_length(&start), breadth_first(&start), "{game} {text}");
        }
    }
}

#[test]
fn the_worst_rows_take_a_half_and_two_thirds_of_their_length() {
    let worst = |game, alphabet, length| {
        words(alphabet, length).iter().filter_map(|text| proven_length(&position(game, text))).max()
    };
    for length in 1..=7 {
        assert_eq!(worst("swap-sort", "WB", length), Some(length as u64 / 2));
        assert_eq!(worst("dutch-flag", "RWB", length), Some(2 * length as u64 / 3));
    }
}

#[test]
fn the_recorded_cases_agree() {
    assert_lengths_agree("puzzles", "swap-sort");
    assert_lengths_agree("puzzles", "dutch-flag");
}

#[test]
fn a_million_balls_are_sorted() {
    let variant = crate::find("dutch-flag").unwrap().variant(&[("balls", "1000000")]).unwrap();
    // Two thirds of them are misplaced, and nearly all of those pair off.
    assert!((330_000..337_000).contains(&proven_length(&variant.deal(1)).unwrap()));
}

#[test]
fn hints_tell_a_pair_from_a_ring() {
    let variant = crate::find("dutch-flag").unwrap().variant(&[]).unwrap();
    let mut game = Playthrough::from_position(&variant, "WBR", 0).unwrap();
    assert_eq!(follow_hints(&mut game), ["sorts-hint-ring", "sorts-hint-pair"]);
}

#[test]
fn the_method_takes_the_fewest_swaps_and_marks_the_balls_that_it_moves() {
    for (game, alphabet) in [("swap-sort", "WB"), ("dutch-flag", "RWB")] {
        for text in words(alphabet, 6) {
            let mut row = position(game, &text);
            let Some(length) = proven_length(&row).filter(|length| *length > 0) else { continue };
            let hint = row.teach(&crate::Effort::quick());
            let (technique, step) = (hint.technique().unwrap(), hint.next_move().unwrap());
            let is_marked =
                |place: &str| technique.cells.iter().any(|it| place == (it + 1).to_string());
            assert!(step.split(':').all(is_marked), "{game} {text}");
            assert!(technique.id() != "ring" || technique.cells.len() == 3, "{text}");
            row.play(step).unwrap();
            assert_eq!(proven_length(&row), Some(length - 1), "{game} {text}");
        }
    }
}
