use std::sync::Arc;

use ihroteka::engine::control::{Command, Controller, Input, Phase, Target};
use ihroteka::engine::play::Question;
use ihroteka::engine::scene::{Key, Point, Typing};
use ihroteka::engine::text::MISSING;
use ihroteka::{Effort, Status, Variant};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::testing::cases;
use crate::{TRANSLATORS, classic, games, open_record, start, variants};

fn controller(variant: &Variant) -> Controller {
    Controller::new(start(variant, 11), Arc::clone(&TRANSLATORS[1]), 11)
}

/// Does the thinking that a front end would hand to a thread, all but the slow search for par.
fn think(controller: &mut Controller) {
    while let Some(request) =
        controller.wanted().filter(|request| request.question != Question::Par)
    {
        let result = controller.playthrough().job(request.question).run(&Effort::quick());
        controller.accept(request, result);
    }
}

#[test]
fn a_hinted_move_can_be_made_with_the_controls_that_the_hint_marks() {
    for variant in games().map(classic) {
        let (mut controller, mut followed) = (controller(&variant), 0);
        for _ in 0..2000 {
            if followed == 3 || controller.playthrough().status() != Status::Playing {
                break;
            }
            controller.input(Input::Command(Command::Hint));
            think(&mut controller);
            while controller.frame().hint_has_more {
                assert_eq!(controller.frame().marks.hinted, [], "{variant:?} tells too early");
                controller.input(Input::Command(Command::Hint));
            }
            let frame = controller.frame();
            let made = controller.playthrough().attempt().steps().len();
            let advised =
                controller.playthrough().position().teach(&Effort::quick()).next_move().cloned();
            if let Some(step) = advised {
                let inputs: Vec<_> = match frame.marks.hinted.last() {
                    Some(Target::Binding(index)) => {
                        vec![Input::Press(frame.scene.bindings[*index].keys[0])]
                    }
                    Some(_) => frame.marks.hinted.iter().map(|target| tap(*target)).collect(),
                    None if frame.scene.typing != Typing::None => vec![Input::Move(step.clone())],
                    None => panic!("{variant:?} has no control for {step}"),
                };
                for input in inputs {
                    controller.input(input);
                }
                assert!(
                    controller.playthrough().attempt().steps().len() > made,
                    "{variant:?}: {step}"
                );
                followed += 1;
            }
            think(&mut controller);
            controller.input(Input::Release(Key::Enter));
            controller.input(Input::Steer(Some(Point::default())));
            for _ in 0..if variant.capabilities().real_time() { 1 } else { 8 } {
                controller.tick(5);
                think(&mut controller);
            }
        }
        assert!(followed > 0, "{variant:?}");
    }
}

fn tap(target: Target) -> Input {
    match target {
        Target::Spot(index) => Input::Spot(index),
        Target::Choice(index) => Input::Choice(index),
        Target::Binding(_) => unreachable!("a binding comes last"),
    }
}

#[test]
fn showing_the_solution_solves_every_puzzle() {
    for variant in games().flat_map(variants).filter(|variant| variant.capabilities().puzzle()) {
        let mut controller = controller(&variant);
        controller.input(Input::Command(Command::Solution));
        for _ in 0..20_000 {
            think(&mut controller);
            controller.tick(15);
            if !controller.is_animating() {
                break;
            }
        }
        let frame = controller.frame();
        assert_eq!(
            (frame.phase, frame.ending.map(|it| it.status)),
            (Phase::Ended, Some(Status::Won)),
            "{variant:?}"
        );
    }
}

const STROKES: &[fn(Point) -> Input] =
    &[Input::Tap, Input::StrokeStart, Input::StrokeMove, Input::StrokeMove, Input::StrokeEnd];

fn any_input() -> impl Strategy<Value = Input> {
    use Command::{NewDeal, Pause, Redo, Restart, Undo};
    use Key::{Backspace, Down, Enter, Left, Right, Space, Up};
    let key = prop_oneof![
        1 => select(vec!['1', '2', '0', 'a', 'c', 'x', 'ф', 'Ї', ' ']).prop_map(Key::Char),
        2 => select(vec![Up, Down, Left, Right, Space, Enter, Backspace]),
    ];
    let point = (0.0..100_f32, 0.0..100_f32).prop_map(|(x, y)| Point::new(x, y));
    let near = (-1.0..12_f32, -1.0..12_f32).prop_map(|(x, y)| Point::new(x, y));
    prop_oneof![
        1 => select(vec![Undo, Redo, Restart, NewDeal, Pause]).prop_map(Input::Command),
        1 => Just(Input::Cancel),
        1 => option::of(point.clone()).prop_map(Input::Steer),
        5 => (select(STROKES), prop_oneof![point, near]).prop_map(|(input, at)| input(at)),
        1 => (0..20_usize, 0..20_usize).prop_map(|(from, to)| Input::Drag(from, Some(to))),
        1 => (0..20_usize).prop_map(Input::SpotSecond),
        2 => (0..20_usize).prop_map(Input::Spot),
        2 => (0..5_usize).prop_map(Input::Choice),
        1 => key.clone().prop_map(Input::Hold),
        3 => key.clone().prop_map(Input::Release),
        7 => key.prop_map(Input::Press),
    ]
}

#[test]
fn any_input_leaves_a_record_that_replays_exactly() {
    for variant in games().map(classic) {
        proptest!(cases(2), |(inputs in vec((any_input(), 0..12_u32), 150))| {
            let mut controller = controller(&variant);
            for (input, ticks) in inputs {
                controller.input(input);
                think(&mut controller);
                controller.tick(ticks);
                let notice = controller.frame().notice;
                prop_assert!(notice.is_none_or(|notice| !notice.text.contains(MISSING)));
            }
            let played = controller.playthrough();
            let replayed = open_record(&played.to_record());
            prop_assert_eq!(replayed.report(), played.report());
            prop_assert_eq!(replayed.position().to_string(), played.position().to_string());
        });
    }
}

#[test]
fn a_real_time_hint_stops_the_clock_unless_it_says_to_wait() {
    for variant in games().map(classic).filter(|variant| variant.capabilities().real_time()) {
        let mut controller = controller(&variant);
        for _ in 0..20 {
            let hint = controller.playthrough().position().teach(&Effort::quick());
            controller.input(Input::Command(Command::Hint));
            while controller.frame().hint_has_more {
                controller.input(Input::Command(Command::Hint));
            }
            assert_eq!(controller.is_animating(), hint.next_move().is_none(), "{variant:?}");
            if let Some(step) = hint.next_move() {
                controller.input(Input::Move(step.clone()));
            }
            controller.tick(5);
            if controller.playthrough().status() != Status::Playing {
                break;
            }
        }
    }
}
