//! Input does what the player meant, and nothing on a screen that they have not seen.

use ihroteka::Status;
use ihroteka::engine::control::{Command, Input, NoticeKind, Phase};
use ihroteka::engine::scene::{Area, Key, Medium, Point, Surface};

use crate::window::{Disk, Window, deal, moves_of, position};

fn start(game: &str, settings: &[(&str, &str)]) -> Window {
    Disk::default().start(deal(game, settings, 1))
}

fn letter(letter: char) -> Input {
    Input::Press(Key::Char(letter))
}

fn is_refusing(window: &Window) -> bool {
    window.controller.frame().notice.is_some_and(|notice| notice.kind == NoticeKind::Refusal)
}

#[test]
fn a_game_s_letters_stay_its_own_in_a_pause_and_at_the_end() {
    let mut window = Disk::default().start(position("word-guess", &[], "shower"));
    window.play("s h o e r").command(Command::Pause);
    assert!("ns".chars().all(|it| window.controller.claims(it)));
    window.command(Command::Pause);
    for typed in "shower".chars() {
        assert!(window.controller.claims(typed));
        window.send(letter(typed)).wait(10);
    }
    assert_eq!(window.wait(200).game().status(), Status::Won);
    assert!(window.controller.claims('r'));
}

#[test]
fn every_game_keeps_the_letters_that_it_began_with() {
    for entry in ihroteka::games() {
        let mut window = start(entry.id(), &[]);
        let claimed = |it: &Window| ('a'..='z').filter(|key| it.controller.claims(*key)).collect();
        let at_start: Vec<_> = claimed(&window);
        for _ in 0..200 {
            let Some(step) = window.game().position().legal_moves().pop() else { break };
            window.controller.input(Input::Move(step));
        }
        let later: Vec<_> = claimed(window.command(Command::Pause));
        assert!(at_start.iter().all(|key| later.contains(key)), "{entry:?}");
    }
}

#[test]
fn an_ending_waits_for_a_pause_in_the_tapping() {
    let mut window = Disk::default().start(position("matches-last-wins", &[], "1"));
    let is_ready = |window: &Window| window.controller.frame().ending.is_some_and(|it| it.ready);
    window.play("1");
    while window.controller.frame().ending.is_none() {
        window.wait(1);
    }
    assert_eq!(window.send(Input::Press(Key::Enter)).game().status(), Status::Won);
    for _ in 0..8 {
        assert!(!is_ready(window.send(Input::StrayTap).wait(15)));
    }
    assert!(is_ready(window.wait(30)));
    assert_eq!(window.send(Input::Press(Key::Enter)).game().status(), Status::Playing);
}

#[test]
fn cheering_does_not_pick_the_next_horse() {
    let mut window = start("horse-race", &[]);
    let is_cheering = |window: &Window| window.controller.frame().scene.choices.len() == 1;
    window.send(Input::Choice(0)).wait(60);
    assert!(is_cheering(&window));
    while is_cheering(&window) {
        window.send(Input::Choice(0)).wait(10);
    }
    let race = moves_of(window.game());
    for _ in 0..6 {
        window.send(Input::Choice(0)).wait(10);
    }
    assert_eq!(moves_of(window.game()), race);
}

#[test]
fn a_double_tap_is_one_turn() {
    for (game, settings) in
        [("matches-last-wins", &[("opponent", "human")][..]), ("constellations", &[])]
    {
        let mut window = start(game, settings);
        window.send(Input::Choice(0)).wait(8).send(Input::Choice(0));
        assert_eq!(window.game().history().len(), 1, "{game}");
        window.wait(300).send(Input::Choice(0));
        assert_eq!(window.game().history().len(), 2, "{game}");
    }
}

#[test]
fn an_empty_answer_chooses_nothing() {
    let mut window = start("constellations", &[]);
    assert_eq!(window.send(Input::Press(Key::Enter)).game().history().len(), 0);
    window.send(Input::Press(Key::Right)).send(Input::Press(Key::Enter));
    assert_eq!(window.game().history().len(), 1);
}

#[test]
fn a_typed_1_is_entered_when_the_cursor_moves_on() {
    let mut window = start("magic-square", &[("size", "4")]);
    window.send(letter('1')).wait(10).send(Input::Press(Key::Right));
    let mut patient = start("magic-square", &[("size", "4")]);
    patient.send(letter('1')).wait(90);
    assert_eq!(window.game().history().len(), 1);
    assert_eq!(moves_of(window.game()), moves_of(patient.game()));
}

#[test]
fn a_refusal_goes_when_it_stops_being_true() {
    for game in ["bridge", "planes"] {
        let mut window = start(game, &[]);
        for _ in 0..3 {
            window.send(Input::Press(Key::Space)).wait(2);
        }
        assert!(is_refusing(&window), "{game}");
        assert!(!is_refusing(window.wait(400)), "{game}");
    }
}

#[test]
fn continuing_sets_the_game_going_and_spends_no_ball() {
    let disk = Disk::default();
    disk.start(deal("bridge", &[], 1)).send(Input::Press(Key::Space)).wait(400);
    let mut window = disk.open_latest();
    let (moves, tick) = (moves_of(window.game()), window.game().attempt().tick());
    assert_eq!(window.controller.frame().phase, Phase::Paused);
    window.send(Input::Spot(0)).wait(5);
    assert_eq!((moves_of(window.game()), window.game().attempt().tick()), (moves, tick + 5));
}

fn on_a_phone(game: &str, text: &str) -> Window {
    let mut window = Disk::default().start(position(game, &[], text));
    let phone = Surface { medium: Medium::Vector, width: 380, height: 500, touch: true };
    window.controller.set_surface(phone);
    window
}

#[test]
fn a_tap_on_a_far_cell_walks_there_step_by_step() {
    let mut window = on_a_phone("maze", "#######\n#S....#\n#####E#");
    window.send(Input::Tap(Point::new(5.5, 1.5))).wait(1);
    assert!(window.game().moves() < 3);
    assert_eq!(moves_of(window.wait(60).game()), "right right right right");
    assert!(is_refusing(window.send(Input::Tap(Point::new(5.5, 1.5)))));
}

#[test]
fn a_stroke_moves_nothing_in_a_pause() {
    let mut window = on_a_phone("fifteen", "1 2 3\n4 0 5\n7 8 6");
    let (from, to) = (Point::new(2.5, 1.5), Point::new(1.7, 1.5));
    window.send(Input::StrokeStart(from)).send(Input::StrokeMove(to)).command(Command::Pause);
    assert_eq!(moves_of(window.send(Input::StrokeEnd(to)).game()), "");
    window.command(Command::Pause).wait(30);
    window.send(Input::StrokeStart(from)).send(Input::StrokeMove(to)).send(Input::StrokeEnd(to));
    assert_eq!(moves_of(window.game()), "5");
}

#[test]
fn quick_taps_on_sliding_tiles_all_count() {
    let mut window = Disk::default().start(position("fifteen", &[], "1 2 3 0 5 6 4 7 8"));
    for cell in [6, 7, 8] {
        let spots = window.controller.frame().scene.spots;
        let spot = spots.iter().position(|spot| spot.area == Area::cell(cell, 3)).unwrap();
        window.send(Input::Spot(spot)).wait(10);
    }
    assert_eq!(moves_of(window.game()), "4 7 8");
}
