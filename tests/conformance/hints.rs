use ihroteka::{Answer, Effort, Status};

use crate::{assert_worded, classic, games, send, start, variants, wander};

#[test]
fn hints_finish_every_puzzle_in_as_many_moves_as_they_prove() {
    for variant in games().map(classic).filter(|variant| variant.capabilities().puzzle()) {
        let mut game = start(&variant, 8);
        let shortest = match game.position().solve(&Effort::quick()) {
            Some(Answer::Path { length, optimal, .. }) => optimal.then_some(length),
            Some(Answer::Filled { solutions: 1.., .. }) => None,
            other => panic!("{variant:?}: {other:?}"),
        };
        let mut all_exact = true;
        while game.status() == Status::Playing {
            let hint = game.hint(&Effort::quick());
            assert_worded(hint.why());
            all_exact &= hint.is_exact();
            game.play(hint.next_move().unwrap()).unwrap();
            assert!(game.moves() < 5000, "{variant:?} goes round in circles");
        }
        assert_eq!(game.status(), Status::Won, "{variant:?}");
        assert!(game.is_assisted());
        if let Some(shortest) = shortest.filter(|_| all_exact) {
            assert_eq!(u64::from(game.moves()), shortest, "{variant:?}");
        }
    }
}

#[test]
fn hints_are_legal_wherever_the_player_has_strayed() {
    for variant in games().flat_map(variants) {
        let mut game = wander(&variant, 9, |_| {});
        if game.status() != Status::Playing {
            game.undo().unwrap();
        }
        let hint = game.hint(&Effort::quick());
        assert_worded(hint.why());
        match hint.next_move() {
            Some(step) => {
                assert!(game.position().legal_moves().contains(step), "{step} in {game:?}");
                send(&mut game, step);
            }
            None => {
                assert!(
                    variant.capabilities().real_time() || hint.is_exact(),
                    "no advice in {game:?}"
                );
            }
        }
    }
}
