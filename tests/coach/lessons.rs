//! Goals, stars and the way through a course.

use std::path::Path;

use ihroteka::engine::coach::{GameResult, ResultLog};
use ihroteka::engine::control::{Command, Controller, Input};
use ihroteka::engine::course::{Lesson, Progress, levels_of, suggested_lessons};
use ihroteka::engine::scene::Key;
use ihroteka::engine::task::{Goal, LevelPar, Task};
use ihroteka::{Effort, Entry, Language, Playthrough, Status};

use crate::{on_screen, pass, play, start};

fn hanoi() -> &'static Entry {
    ihroteka::find("hanoi").unwrap()
}

fn with_goal(game: Playthrough, goal: Goal, par: u32) -> Playthrough {
    game.with_task(Task { id: "test".into(), goal, par: LevelPar::Moves(par) })
}

fn solve_unaided(controller: &mut Controller) {
    while let Some(step) = controller.playthrough().position().teach(&Effort::quick()).next_move() {
        controller.input(Input::Move(step.clone()));
    }
    pass(controller, 200);
}

fn exported(controller: &mut Controller) -> ResultLog {
    ResultLog::read(&controller.take_results(1).iter().map(GameResult::line).collect::<String>())
}

#[test]
fn every_game_but_the_horse_race_has_a_course() {
    let without = ihroteka::games().filter(|entry| levels_of(entry).len() < 4);
    assert_eq!(without.map(Entry::id).collect::<Vec<_>>(), ["horse-race"]);
    assert!(ihroteka::games().map(|entry| levels_of(entry).len()).sum::<usize>() >= 200);
}

#[test]
fn a_star_is_for_the_goal_the_par_and_needing_no_help() {
    let two_rings = || with_goal(start("hanoi", &[], "11"), Goal::default(), 3);
    for (moves, is_helped, stars) in [
        ("1:3 1:2", false, 0),
        ("1:3 1:2 3:2", false, 3),
        ("1:3 1:2 3:2", true, 2),
        ("1:2 2:3 1:2 3:2", false, 2),
        ("1:2 2:3 1:2 3:2", true, 1),
    ] {
        let mut game = two_rings();
        if is_helped {
            game.teach(&Effort::quick());
        }
        play(&mut game, moves);
        assert_eq!(game.stars(), Some(stars), "{moves}");
        game.restart();
        play(&mut game, "1:3 1:2 3:2");
        assert_eq!(game.stars(), Some(3));
    }
}

#[test]
fn a_limit_of_moves_waits_for_the_reply() {
    let in_one = Goal { within: Some(1), ..Goal::default() };
    for (take, status) in [("3", Status::Won), ("1", Status::Lost)] {
        let game = start("matches-last-loses", &[("opponent", "hard"), ("most", "3")], "4");
        let mut game = with_goal(game, in_one.clone(), 1);
        play(&mut game, take);
        assert_eq!((game.status(), game.position().legal_moves()), (status, vec![]));
        assert_eq!(Playthrough::from_record(&game.to_record()).unwrap().status(), status);
    }
}

#[test]
fn a_win_after_a_lost_level_was_undone_still_earns_its_stars() {
    let only = Goal { moves: vec!["1:3".into()], ..Goal::default() };
    let mut controller = on_screen(with_goal(start("hanoi", &[], "11"), only, 1));
    for input in
        [Input::Move("1:2".into()), Input::Command(Command::Undo), Input::Move("1:3".into())]
    {
        controller.input(input);
        pass(&mut controller, 200);
    }
    let results = controller.take_results(1).into_iter();
    assert_eq!(results.map(|it| it.level.unwrap().stars).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn a_newcomer_is_led_from_lesson_to_lesson_and_the_results_remember_it() {
    let mut controller = on_screen(start("hanoi", &[], "11111111"));
    assert!(controller.frame().next_lesson.unwrap().starts_with("Lesson 1: "));
    controller.input(Input::NextLesson);
    for _ in 0..2 {
        solve_unaided(&mut controller);
        assert_eq!(controller.frame().ending.unwrap().stars, Some(3));
        controller.input(Input::Press(Key::Enter));
    }
    assert!(controller.frame().lesson.unwrap().title.starts_with("Lesson 3: "));
    controller.input(Input::Command(Command::NewDeal));
    assert_eq!(controller.playthrough().position().to_string(), "11111111");
    assert_eq!(controller.frame().next_lesson, None);

    let log = exported(&mut controller);
    assert_eq!(Progress::of(hanoi(), &log).stars[..3], [3, 3, 0]);
    let suggested = suggested_lessons(ihroteka::featured_games(), &log);
    assert!(matches!(suggested[..], [Lesson::Level(entry, 2)] if entry.id() == "hanoi"));
    assert_eq!(log.summaries("hanoi").len(), 0);
}

#[test]
fn a_link_to_a_level_s_board_is_not_the_level() {
    let level = Lesson::Level(hanoi(), 1).start(Language::English).unwrap();
    assert_eq!(Playthrough::from_share_code(&level.share_code()).unwrap().stars(), None);
}

#[test]
fn a_stored_level_and_its_results_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    let game = Playthrough::from_record(&read("level.record.json")).unwrap();
    assert_eq!((game.status(), game.stars()), (Status::Won, Some(3)));
    let log = ResultLog::read(&read("lessons.jsonl"));
    assert_eq!(Progress::of(hanoi(), &log).stars[..2], [3, 0]);
    let retries = Progress::of(ihroteka::find("matches-last-wins").unwrap(), &log).retries;
    assert_eq!(retries[0].start(Language::English).unwrap().position().to_string(), "6");
}
