use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ihroteka::Playthrough;
use tempfile::tempdir;

use crate::session::{DOWN, Session, latest_save};

const F9: &str = "\x1b[20~";

fn saved(home: &Path) -> String {
    fs::read_to_string(latest_save(home).unwrap()).unwrap()
}

#[test]
fn a_list_has_no_repeats_from_run_to_run() {
    let home = tempdir().unwrap();
    let list = home.path().join("list.txt");
    fs::write(&list, "ant\nbee\ncat\ndog\nelk\nfox\n").unwrap();
    let run = |_| {
        let arguments = format!("play word-guess --set words={}", list.display());
        Session::start(home.path(), &arguments).see("Balloons").quit();
        let game = Playthrough::from_record(&saved(home.path())).unwrap();
        game.attempt().deal().to_string()
    };
    assert_eq!((0..6).map(run).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn a_long_list_shows_its_notes_and_is_stored_once() {
    let home = tempdir().unwrap();
    let list = home.path().join("list.txt");
    fs::write(&list, format!("cat\nx\n{}", "dog\n".repeat(100_000))).unwrap();
    let mut first = Session::start(home.path(), "play word-guess");
    first.see("Balloons").send(F9).see("Your own words").send(&DOWN.repeat(3));
    first.send(&format!("{}\r", list.display())).see("Words read: 2. Entries skipped: 1.");
    first.see("line 2: “x”").send("\r").see("Moves 0").send("z").see("Moves 1").quit();
    fs::remove_file(list).unwrap();

    let preferences = fs::read_to_string(home.path().join("preferences.toml")).unwrap();
    assert!(preferences.len() + saved(home.path()).len() < 2000);
    assert_eq!(fs::read_dir(home.path().join("texts/word-guess")).unwrap().count(), 1);
    Session::start(home.path(), "play word-guess").see("Moves 1").send(F9).see("Words read: 2.");
    Session::start(home.path(), "").see("Continue").send("o").see("Words read: 2.");
}

#[test]
fn an_own_value_is_typed_in_its_row_and_travels_in_a_share_code() {
    let (home, goal) = (tempdir().unwrap(), "8 7 6 / 5 0 4 / 3 2 1");
    let row = ihroteka::find("fifteen").unwrap().settings().iter().position(|it| it.key == "goal");
    let mut session = Session::start(home.path(), "play fifteen --set size=3");
    session.see("Moves 0").send(F9).see("settings").send(&DOWN.repeat(row.unwrap()));
    session.see("type your own").send(goal).see(goal).send("\r").see("Moves 0").quit();
    let code = Playthrough::from_record(&saved(home.path())).unwrap().share_code();
    assert!(!code.contains([' ', '/']), "{code}");
    let shared = Playthrough::from_share_code(&code).unwrap();
    assert_eq!(shared.variant().settings().get("goal"), Some(goal));
}
