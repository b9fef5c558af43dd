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

#[test]
fn a_losing_pile_says_why_it_loses() {
    for (game, pile, reason) in [
        ("matches-last-wins", "11", "up to 11 and take the last match."),
        ("matches-last-wins", "33", "up to 11 and leave you 22, and so on until none is left"),
        ("matches-last-loses", "12", "up to 11 and leave you the last match."),
        (
            "matches-last-loses",
            "100",
            "up to 11 and leave you 89, and so on until you get the last",
        ),
    ] {
        let position = crate::find(game).unwrap().variant(&[]).unwrap().read(pile).unwrap();
        for hint in [position.hint(&Effort::quick()), position.teach(&Effort::quick())] {
            assert!(hint.why().to_string().contains(reason), "{}", hint.why());
        }
    }
}

#[test]
fn the_teacher_names_each_step_and_marks_its_matches() {
    let variant = crate::find("matches-last-loses").unwrap().variant(&[("most", "3")]).unwrap();
    let mut position = variant.read("11").unwrap();
    for (technique, marked, moves) in [
        ("count-up", vec![8, 4, 0], ["2", "3"]),
        ("add-up", vec![5, 6, 7, 8], ["1", "2"]),
        ("last-match", vec![0], ["2", "1"]),
    ] {
        let hint = position.teach(&Effort::quick());
        let taught = hint.technique().unwrap();
        assert_eq!((taught.id(), &taught.cells), (technique, &marked));
        assert_eq!(hint.next_move().unwrap(), moves[0]);
        for step in moves {
            position.play(step).unwrap();
        }
    }
    assert_eq!(position.status(), Status::Won);
}

mod on_a_phone {
    use crate::engine::scene::*;
    use crate::games::view_testing::{outcome, phone};
    use crate::{Language, Translator};
    use crate::{Position, Variant};

    fn variant(settings: &[(&str, &str)]) -> Variant {
        crate::find("matches-last-wins").unwrap().variant(settings).unwrap()
    }

    /// The middle of the match that has `count` matches from it to the end.
    fn place(pile: &Position, count: usize, view: &View) -> Point {
        let scene = pile.scene(view);
        let matches = scene.stage.pieces().iter().filter(|piece| piece.look.sprite.is_some());
        matches.rev().nth(count - 1).unwrap().area.centre()
    }

    #[test]
    fn a_sweep_is_counted_as_it_moves_and_taken_when_it_ends() {
        let translator = Translator::new(Language::English);
        let (pile, view) = (variant(&[]).read("43").unwrap(), phone(&translator));
        let sweep = |phase, from, to| {
            Stroke::new(phase, place(&pile, from, &view), place(&pile, to, &view))
        };
        let done = |mut stroke| outcome(pile.stroke(&mut stroke, &view));
        assert_eq!(done(sweep(StrokePhase::Moving, 1, 6)), "");
        assert_eq!(done(sweep(StrokePhase::Lifted, 1, 6)), "6");
        assert_eq!(done(sweep(StrokePhase::Lifted, 3, 1)), "3");
        assert_eq!(done(sweep(StrokePhase::Lifted, 1, 11)), "matches-too-many");
        assert_eq!(done(sweep(StrokePhase::Tapped, 30, 30)), "matches-too-many");

        let held = pile.scene(&View { stroke: Some(sweep(StrokePhase::Moving, 1, 6)), ..view });
        let pieces = held.stage.pieces();
        assert_eq!(pieces.iter().filter(|piece| piece.scale > 1.0).count(), 6);
        assert_eq!(pieces.last().unwrap().look.label, "6");
    }

    #[test]
    fn any_pile_lies_on_a_table_of_the_screens_shape() {
        let translator = Translator::new(Language::English);
        for (width, height) in [(380, 500), (400, 330), (900, 520)] {
            let surface = Surface { width, height, ..phone(&translator).surface };
            for left in (1..=130).chain([1000]) {
                let pile = variant(&[("most", "20")]).read(&left.to_string()).unwrap();
                let stage = pile.scene(&View { surface, ..phone(&translator) }).stage;
                let (across, down) = stage.size();
                assert!((across / down - width as f32 / height as f32).abs() < 0.01);
                let table = Area::new(0.0, 0.0, across, down);
                assert!(stage.pieces().iter().all(|it| table.contains(it.area.centre())), "{left}");
            }
        }
    }

    #[test]
    fn a_phone_has_one_row_of_buttons_or_none() {
        let translator = Translator::new(Language::English);
        let buttons = |most, view| variant(&[("most", most)]).deal(1).scene(&view).choices.len();
        assert_eq!([buttons("7", phone(&translator)), buttons("8", phone(&translator))], [7, 0]);
        assert_eq!(buttons("10", View::still(&translator)), 10);
    }

    #[test]
    fn settings_that_the_computer_wins_at_once_are_pointed_out() {
        let is_noted = |game, pile, first| {
            let variant = crate::find(game).unwrap().variant(&[("pile", pile), ("first", first)]);
            !variant.unwrap().notes_on_settings().is_empty()
        };
        let you = crate::engine::settings::Setting::FIRST.values()[0];
        assert!(is_noted("matches-last-wins", "10", "computer"));
        assert!(!is_noted("matches-last-wins", "11", "computer"));
        assert!(!is_noted("matches-last-wins", "10", you));
        assert!(is_noted("matches-last-loses", "11", "computer"));
        assert!(!is_noted("matches-last-loses", "12", "computer"));
    }
}
