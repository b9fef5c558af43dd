//! A hint in three steps, and the shortest way beside it.

use ihroteka::engine::control::{Command, Controller, Input};
use ihroteka::{Effort, Playthrough};

use crate::{on_screen, pass};

fn fifteen() -> Controller {
    let variant = ihroteka::find("fifteen").unwrap().variant(&[("size", "3")]).unwrap();
    on_screen(Playthrough::new(&variant, 5).unwrap())
}

/// Whether cells are marked, whether the move is, and whether more is to come.
fn ask(controller: &mut Controller, input: Input) -> [bool; 3] {
    controller.input(input);
    pass(controller, 1);
    let frame = controller.frame();
    [!frame.marks.taught.is_empty(), !frame.marks.hinted.is_empty(), frame.hint_has_more]
}

const HINT: Input = Input::Command(Command::Hint);

#[test]
fn a_hint_nudges_then_marks_its_cells_then_gives_the_move() {
    let mut controller = fifteen();
    assert_eq!(ask(&mut controller, HINT), [false, false, true]);
    assert!(controller.playthrough().is_assisted());
    assert_eq!(ask(&mut controller, HINT), [true, false, true]);
    assert_eq!(ask(&mut controller, HINT), [true, true, false]);
    assert_eq!(ask(&mut controller, HINT), [true, true, false]);
}

#[test]
fn only_a_new_manoeuvre_is_explained_from_the_start() {
    let (mut controller, mut last, mut seen) = (fifteen(), None, [false; 2]);
    for _ in 0..15 {
        let taught = controller.playthrough().position().teach(&Effort::quick());
        let name = taught.technique().map(|it| it.name().clone());
        let is_new = std::mem::replace(&mut last, name.clone()) != name;
        assert_eq!(ask(&mut controller, HINT)[2], is_new);
        seen[usize::from(is_new)] = true;
        while ask(&mut controller, HINT)[2] {}
        controller.input(Input::Move(taught.next_move().unwrap().clone()));
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn the_shortest_way_is_one_choice_away_and_stays_chosen() {
    let mut controller = fifteen();
    ask(&mut controller, HINT);
    for input in [Input::SwitchHints, HINT] {
        assert_eq!(ask(&mut controller, input), [false, true, false]);
        assert!(controller.frame().notice.unwrap().text.starts_with("Best move."));
        let shortest = controller.playthrough().position().hint(&Effort::quick());
        controller.input(Input::Move(shortest.next_move().unwrap().clone()));
    }
    assert_eq!(controller.frame().hint_switch.unwrap().word, "Method");
}
