use std::collections::BTreeSet;

use ihroteka::engine::coach::{ResultLog, Reviewer};
use ihroteka::engine::course::{Progress, levels_of};
use ihroteka::engine::scene::{Medium, Surface, View};
use ihroteka::engine::task::{Goal, LevelPar, Task};
use ihroteka::engine::text::MISSING;
use ihroteka::{Effort, Hint, Language, Playthrough, Status, Variant};

use crate::{TRANSLATORS, assert_worded, classic, games, send, variants, wander};

/// The most characters of each step, so that a phone shows it beside its buttons.
const MAX_STEP: usize = 170;

fn check_words_and_marks(game: &Playthrough, hint: &Hint) {
    let technique = hint.technique().unwrap();
    for message in [technique.name(), &technique.nudge(), &technique.idea(), hint.why()] {
        assert_worded(message);
    }
    for translator in TRANSLATORS.iter() {
        let idea = translator.say(technique.name()) + ". " + &translator.say(&technique.idea());
        for step in [translator.say(&technique.nudge()), idea, translator.say(hint.why())] {
            assert!(step.chars().count() <= MAX_STEP || !technique.is_taught(), "too long: {step}");
        }
    }
    let phone = Surface { medium: Medium::Vector, width: 370, height: 440, touch: true };
    for surface in [phone, Surface::default(), Surface::terminal(80, 24)] {
        let view = View { surface, ..View::still(&TRANSLATORS[0]) };
        let scene = game.position().scene(&view);
        let (width, height) = scene.stage.size();
        for area in game.position().marked_areas(technique, &scene, &view) {
            let centre = area.centre();
            let is_inside = (0.0..=width).contains(&centre.x) && (0.0..=height).contains(&centre.y);
            assert!(is_inside, "{} marks {area:?} on {surface:?}", technique.id());
        }
    }
}

/// Follows `:teach` to the end or to a dead end, and gives the techniques that it met.
pub fn follow_teaching(game: &mut Playthrough) -> Vec<String> {
    let (real_time, mut met) = (game.variant().capabilities().real_time(), Vec::new());
    game.reply(&Effort::quick()).unwrap();
    for _ in 0..100_000 {
        if game.status() != Status::Playing {
            return met;
        }
        let hint = game.teach(&Effort::quick());
        let id = hint.technique().unwrap().id().to_owned();
        if !met.contains(&id) || game.history().len() < 20 && hint.next_move().is_some() {
            check_words_and_marks(game, &hint);
            met.push(id);
        }
        match hint.next_move() {
            Some(step) => send(game, step),
            None if real_time => send(game, ":tick 1"),
            None => return met,
        }
        assert!(game.moves() < 5000, "the method goes round in circles in {game:?}");
    }
    panic!("the method never finishes {game:?}")
}

#[test]
fn the_method_finishes_every_puzzle_from_wherever_the_player_has_strayed() {
    let puzzles = games().flat_map(variants).filter(|variant| variant.capabilities().puzzle());
    for variant in puzzles {
        let mut game = wander(&variant, 11, |_| {});
        while game.status() != Status::Won {
            let before = game.history().len();
            follow_teaching(&mut game);
            if game.status() != Status::Won {
                assert_eq!(game.history().len(), before, "taught into a dead end: {game:?}");
                game.undo().unwrap();
            }
        }
    }
}

#[test]
fn a_game_with_a_course_teaches_a_legal_move_in_its_own_words() {
    for variant in games().flat_map(variants) {
        let mut game = wander(&variant, 9, |_| {});
        if game.status() != Status::Playing {
            game.undo().unwrap();
        }
        let hint = game.teach(&Effort::quick());
        check_words_and_marks(&game, &hint);
        if let Some(step) = hint.next_move() {
            let has_course = !levels_of(variant.entry()).is_empty();
            assert!(hint.technique().unwrap().is_taught() || !has_course, "{game:?}");
            send(&mut game, step);
        }
    }
}

#[test]
fn a_review_is_worded_and_its_mistakes_can_be_put_right() {
    let judged_by_game = |it: &Variant| it.capabilities().reviewable && !it.capabilities().puzzle();
    for variant in games().map(classic).filter(judged_by_game) {
        let (game, translator) = (wander(&variant, 12, |_| {}), &TRANSLATORS[1]);
        let mut reviewer = Reviewer::new(&game).unwrap();
        while reviewer.advance(&Effort::quick(), translator) {}
        let review = reviewer.review(translator);
        assert!(!review.moves.is_empty() && !format!("{review:?}").contains(MISSING), "{review:?}");
        let mut log = ResultLog::default();
        reviewer.mistakes(&review, &Effort::quick()).iter().for_each(|result| log.add(result));
        for lesson in Progress::of(variant.entry(), &log).retries {
            let mut retry = lesson.start(translator.language()).unwrap();
            follow_teaching(&mut retry);
            assert_eq!((retry.status(), retry.moves()), (Status::Won, 1), "{retry:?}");
        }
    }
}

/// A record may hold any part, and may pair a real one with any position.
#[test]
fn a_part_that_does_not_suit_its_position_breaks_nothing() {
    for entry in games() {
        let own = levels_of(entry).iter().filter_map(|level| level.goal.part.as_deref());
        let odd = |part: &str| part.replace(char::is_numeric, "99");
        let mut parts: BTreeSet<String> = own.flat_map(|it| [it.to_owned(), odd(it)]).collect();
        parts.extend(["", "0", "ї ї", "-1 256 99999999999999999999"].map(String::from));
        let first = levels_of(entry).first().map(|it| it.start(entry, Language::English).unwrap());
        for variant in first.iter().map(Playthrough::variant).chain([&classic(entry)]) {
            for part in &parts {
                let goal = Goal { part: Some(part.clone()), ..Goal::default() };
                let task = Task { id: "odd".into(), goal, par: LevelPar::Moves(1) };
                let mut game = Playthrough::new(variant, 1).unwrap().with_task(task);
                game.reply(&Effort::quick()).unwrap();
                let hint = game.teach(&Effort::quick());
                check_words_and_marks(&game, &hint);
                hint.next_move().inspect(|step| send(&mut game, step));
            }
        }
    }
}
