//! How the controller leads a player: dead ends, fading hints, keys that wait.

use ihroteka::Status;
use ihroteka::engine::control::{Command, Controller, Input};
use ihroteka::engine::scene::Key;

use crate::{on_screen, pass, start};

fn controller(game: &str, position: &str) -> Controller {
    on_screen(start(game, &[], position))
}

fn type_in(controller: &mut Controller, keys: &str) {
    for key in keys.chars() {
        controller.input(Input::Press(Key::Char(key)));
    }
}

#[test]
fn the_solution_backs_out_of_a_dead_end() {
    let mut controller = controller("jumping-balls", "BBBB_WWW");
    type_in(&mut controller, "43");
    controller.input(Input::Command(Command::Solution));
    pass(&mut controller, 1500);
    assert_eq!(
        (controller.playthrough().status(), controller.playthrough().moves()),
        (Status::Won, 19)
    );
}

#[test]
fn a_one_waits_a_moment_for_its_nought() {
    for (keys, left) in [("10", "40"), ("1", "49")] {
        let game = start("matches-last-wins", &[("opponent", "human")], "50");
        let mut controller = on_screen(game);
        type_in(&mut controller, keys);
        pass(&mut controller, 90);
        assert_eq!(controller.playthrough().position().to_string(), left);
    }
}

#[test]
fn a_hint_fades_while_a_race_runs() {
    let variant = ihroteka::find("horse-race").unwrap().variant(&[]).unwrap();
    let game = ihroteka::Playthrough::new(&variant, 1).unwrap();
    let mut controller = on_screen(game);
    type_in(&mut controller, "1");
    controller.input(Input::Command(Command::Hint));
    pass(&mut controller, 60);
    assert!(controller.frame().notice.is_some());
    pass(&mut controller, 180);
    assert_eq!(controller.frame().notice, None);
}

#[test]
fn an_unsolvable_board_says_so_at_once_and_its_hint_does_not_say_to_undo() {
    let mut controller = controller("fifteen", "2 1 3\n4 5 6\n7 8 0");
    let notice = |controller: &mut Controller| {
        pass(controller, 2);
        controller.frame().notice.unwrap().text
    };
    assert!(notice(&mut controller).starts_with("This puzzle has no solution."));
    controller.input(Input::Move("8".into()));
    controller.input(Input::Command(Command::Hint));
    let hint = notice(&mut controller);
    assert!(hint.starts_with("This puzzle has no solution.") && !hint.contains("ndo"), "{hint}");
}
