use crate::games::oracle::{
    assert_lengths_agree, breadth_first, follow_hints, position, proven_length, words,
};
use crate::{Answer, Effort, Playthrough};

#[test]
fn every_position_of_a_few_rings_agrees_with_breadth_first_search() {
    for text in (1..=5).flat_map(|rings| words("123", rings)) {
        let start = position("hanoi", &text);
        assert_eq!(proven_length(&start), breadth_first(&start), "{text}");
    }
}

#[test]
fn the_classic_tower_takes_255_moves() {
    let start = crate::find("hanoi").unwrap().variant(&[]).unwrap().deal(0);
    assert_eq!((start.to_string().as_str(), proven_length(&start)), ("11111111", Some(255)));
}

#[test]
fn the_recorded_cases_agree() {
    assert_lengths_agree("puzzles", "hanoi");
}

#[test]
fn the_moves_of_sixty_four_rings_are_counted_and_streamed() {
    let answer = position("hanoi", &"1".repeat(64)).solve(&Effort::thorough());
    let Some(Answer::Path { length, moves, .. }) = answer else { panic!("{answer:?}") };
    assert_eq!(length, u64::MAX);
    assert_eq!(moves.take(3).collect::<Vec<_>>(), ["1:3", "1:2", "3:2"]);
}

#[test]
fn hints_name_the_ring_that_waits_and_finish_in_the_fewest_moves() {
    assert_eq!(
        position("hanoi", "13331").hint(&Effort::quick()).why().to_string(),
        "Ring 5 must reach peg 2, so gather the 4 smaller ones on peg 3: move ring 1 from peg 1 to 3."
    );
    let variant = crate::find("hanoi").unwrap().variant(&[("scattered", "on")]).unwrap();
    let mut game = Playthrough::new(&variant, 3).unwrap();
    let shortest = proven_length(game.position());
    assert_eq!(Some(follow_hints(&mut game).len() as u64), shortest);
}

#[test]
fn a_reason_starts_from_the_largest_ring_out_of_place() {
    assert_eq!(
        position("hanoi", "1111122").hint(&Effort::quick()).why().to_string(),
        "Ring 5 must reach peg 2, so gather the 4 smaller ones on peg 3. \
         On the way, ring 2 needs peg 3: move ring 1 from peg 1 to 2."
    );
}

#[test]
fn the_rule_of_odd_and_even_gives_the_shortest_way_s_move() {
    let mut counted = 0;
    for text in words("123", 5).into_iter().filter(|text| text != "22222") {
        let hint = position("hanoi", &text).teach(&Effort::quick());
        let technique = hint.technique().unwrap();
        if technique.id() == "odd-even" {
            let idea = technique.idea().to_string();
            let (_, to) = hint.next_move().unwrap().split_once(':').unwrap();
            assert_eq!(idea.contains(&format!("peg {to}.")), idea.contains("an odd"), "{idea}");
            counted += 1;
        }
    }
    assert!(counted > 0);
}

#[test]
fn a_larger_ring_never_lies_on_a_smaller() {
    let refusal = position("hanoi", "211").play("1:2").unwrap_err();
    assert_eq!(refusal.to_string(), "Ring 2 is larger than ring 1, and cannot lie on it.");
}

#[test]
fn the_third_peg_can_be_the_goal() {
    let variant = crate::find("hanoi").unwrap().variant(&[("target", "3")]).unwrap();
    for text in (1..=4).flat_map(|rings| words("123", rings)) {
        let start = variant.read(&text).unwrap();
        assert_eq!(proven_length(&start), breadth_first(&start), "{text}");
    }
    assert_eq!(proven_length(&variant.read("333").unwrap()), Some(0));
}
