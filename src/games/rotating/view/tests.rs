use crate::engine::control::{Controller, Input};
use crate::engine::view_prelude::*;
use crate::games::view_testing::{at, drag, position, swipe, tap};
use crate::{Playthrough, Position, Translator};

fn square() -> Position {
    position("rotating-square", "BACDEFGHIJKLMNPO")
}

#[test]
fn a_letter_is_dragged_by_the_one_turn_that_takes_it_there() {
    for (way, to) in [("6", (2, 1)), ("5", (1, 2)), ("1", (0, 1)), ("2", (1, 0))] {
        assert_eq!(swipe(&square(), at((1, 1)), at(to)), way);
        let mut turned = square();
        turned.play(way).unwrap();
        let letters: Vec<_> = turned.to_string().chars().filter(char::is_ascii_uppercase).collect();
        assert_eq!(letters[usize::from(to.1 * 4 + to.0)], 'F');
    }
    assert_eq!(swipe(&square(), at((0, 0)), at((0, 1))), "rotating-only-clockwise");
    assert_eq!(tap(&square(), (0, 0)), "rotating-drag-or-tap");
    assert_eq!(drag(square(), &[(0, 0), (1, 0), (2, 0)]), ["1", ""]);
}

#[test]
fn typing_a_turn_as_it_is_written_makes_that_turn() {
    let variant = crate::find("rotating-square").unwrap().variant(&[]).unwrap();
    for turn in ["1", "2", "3", "5", "6", "7", "9", "10", "11"] {
        let playthrough = Playthrough::from_position(&variant, &square().to_string(), 1).unwrap();
        let mut controller =
            Controller::new(playthrough, Translator::new(Language::English).into(), 1);
        let enter = (turn == "1").then_some(Key::Enter);
        for key in turn.chars().map(Key::Char).chain(enter) {
            controller.input(Input::Press(key));
        }
        let mut turned = square();
        turned.play(turn).unwrap();
        assert_eq!(controller.playthrough().position().to_string(), turned.to_string(), "{turn}");
    }
}
