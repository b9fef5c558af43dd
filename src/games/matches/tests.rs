use crate::{Answer, Effort, Playthrough, Status, Value};

fn solved(game: &str, most: u32, pile: u32) -> (Value, Vec<String>) {
    let variant = crate::find(game).unwrap().variant(&[("most", &most.to_string())]).unwrap();
    match variant.read(&pile.to_string()).unwrap().solve(&Effort::thorough()) {
        Some(Answer::Value { value, best, optimal: true }) => (value, best),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_formula_agrees_with_working_back_from_the_empty_pile() {
    for (game, empty_pile_wins) in [("matches-last-loses", true), ("matches-last-wins", false)] {
        for most in 2..=12 {
            let mut wins = vec![empty_pile_wins];
            for pile in 1..=120 {
                let takes = 1..=most.min(pile);
                let winning = takes.clone().any(|take| !wins[(pile - take) as usize]);
                let keeping = takes.filter(|take| wins[(pile - take) as usize] != winning);
                let best = keeping.map(|take| take.to_string()).collect();
                assert_eq!(
                    solved(game, most, pile),
                    (if winning { Value::Win } else { Value::Loss }, best)
                );
                wins.push(winning);
            }
        }
    }
}

#[test]
fn the_classic_pile_has_its_known_values() {
    assert_eq!(solved("matches-last-loses", 10, 100).0, Value::Loss);
    assert_eq!(solved("matches-last-wins", 10, 100), (Value::Win, vec!["1".to_owned()]));
}

fn wins_by_hints(opponent: &str) -> usize {
    let variant =
        crate::find("matches-last-loses").unwrap().variant(&[("opponent", opponent)]).unwrap();
    let won = |seed: &u64| {
        let mut game = Playthrough::new(&variant, *seed).unwrap();
        while let Some(step) = game.hint(&Effort::quick()).next_move() {
            game.play(step).unwrap();
            game.reply(&Effort::quick()).unwrap();
        }
        game.status() == Status::Won
    };
    (0..20).filter(won).count()
}

#[test]
fn hard_never_lets_a_won_game_go_and_the_others_do() {
    assert_eq!(wins_by_hints("hard"), 0);
    assert_eq!(wins_by_hints("medium"), 20);
    assert_eq!(wins_by_hints("easy"), 20);
}
