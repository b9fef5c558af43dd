use ihroteka::engine::control::{Command, Input, Phase};
use ihroteka::engine::play::Origin;
use ihroteka::saves::prepare_file;
use ihroteka::{Playthrough, Status};

use crate::window::{Disk, daily, deal, hanoi, moves_of, position};

#[test]
fn undo_stays_inside_its_game_and_a_named_action_goes_back() {
    for (command, name) in [
        (Command::Restart, "Take back the restart"),
        (Command::NewDeal, "Back to the previous game"),
    ] {
        let disk = Disk::default();
        let mut window = disk.start(hanoi(1));
        window.play("1:2 1:3").command(command).command(Command::Undo);
        let frame = window.controller.frame();
        assert_eq!((frame.moves, frame.can_undo), (0, false));
        assert_eq!(frame.way_back.as_deref(), Some(name));
        window.play("1:3").send(Input::GoBack).play("2:3");
        assert_eq!(disk.listed_moves(), ["1:2 1:3 2:3", "1:3"]);
    }
}

#[test]
fn the_daily_keeps_its_attempt_its_help_and_its_settings_to_itself() {
    let disk = Disk::default();
    let usual = deal("dutch-flag", &[("balls", "7")], 1);
    let (entry, settings) = (usual.variant().entry(), usual.variant().settings().clone());
    disk.start(usual).play("1:2");
    let mut window = disk.open_link(daily());
    window.play("1:2 2:3").command(Command::Undo).command(Command::NewDeal);
    assert_eq!(window.game().variant().settings(), &settings);
    assert_eq!(disk.saves().usual_variant(entry).unwrap().settings(), &settings);

    let again = disk.open_link(daily());
    let game = again.game();
    assert_eq!((&*moves_of(game), game.is_assisted()), ("1:2", true));
    assert_eq!(game.attempt().origin(), Origin::Daily);
}

#[test]
fn an_idle_window_writes_nothing_and_then_follows() {
    let disk = Disk::default();
    let mut busy = disk.start(hanoi(1));
    busy.play("1:2");
    let mut idle = disk.open_latest();
    busy.play("1:3 2:3");
    idle.wait(600);
    assert_eq!(disk.listed_moves(), ["1:2 1:3 2:3"]);
    assert!(idle.saves.follow(&mut idle.controller));
    assert_eq!(idle.game().moves(), 3);
}

#[test]
fn two_windows_that_both_play_keep_both_games() {
    let disk = Disk::default();
    let mut first = disk.start(hanoi(1));
    first.play("1:2");
    let mut second = disk.open_latest();
    first.play("1:3");
    second.play("2:3");
    assert_eq!(disk.listed_moves(), ["1:2 2:3", "1:2 1:3"]);
}

#[test]
fn a_pause_and_the_time_since_the_last_move_outlast_the_window() {
    let disk = Disk::default();
    disk.start(hanoi(1)).play("1:2").wait(300).command(Command::Pause);
    let mut window = disk.open_latest();
    window.controller.resume();
    let frame = window.wait(120).controller.frame();
    assert_eq!((frame.phase, frame.seconds), (Phase::Paused, 5));
}

#[test]
fn a_file_that_is_opened_twice_is_listed_once() {
    let (disk, mut game) = (Disk::default(), hanoi(1));
    game.play("1:2").unwrap();
    let open = || disk.start(prepare_file(Playthrough::from_record(&game.to_record()).unwrap()));
    open().play("1:3");
    open();
    assert_eq!(disk.listed_moves(), ["1:2 1:3"]);
}

#[test]
fn only_ended_games_are_ever_dropped() {
    let disk = Disk::default();
    let mut window = disk.start(hanoi(1));
    for _ in 0..15 {
        window.play("1:3").command(Command::NewDeal).solve().command(Command::NewDeal);
    }
    let count = |status| disk.listed().iter().filter(|game| game.status() == status).count();
    assert_eq!((count(Status::Playing), count(Status::Won)), (15, 10));
}

#[test]
fn a_damaged_save_is_reported_once_and_hides_no_other() {
    let disk = Disk::default();
    disk.start(hanoi(1)).play("1:2").command(Command::NewDeal).play("1:3");
    let mut saves = disk.saves();
    let damaged = saves.names()[0].to_string();
    disk.0.borrow_mut().records.insert(damaged.clone(), "{".into());
    for _ in 0..2 {
        assert_eq!(moves_of(&saves.latest(hanoi(1).variant().entry(), None).unwrap()), "1:2");
    }
    assert_eq!(disk.0.borrow().unusable, [damaged]);
}

#[test]
fn trying_again_from_a_review_keeps_the_finished_game() {
    let disk = Disk::default();
    let mut again = disk.start(position("hanoi", &[], "1")).play("1:3 3:2").game().duplicate();
    again.try_again(0).unwrap();
    disk.start(again).play("1:2");
    assert_eq!(disk.listed_moves(), ["1:2", "1:3 3:2"]);
}
