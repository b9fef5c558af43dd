use std::fs;

use crate::{Folder, utf16};

/// A home as the first release left it.
fn released_home() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("home/saves")).unwrap();
    folder
        .with("home/saves/hanoi.json", include_str!("../stored/v1/games/hanoi.record.json"))
        .with("home/results.jsonl", include_str!("../stored/v1/results.jsonl"))
        .with("home/preferences.toml", include_str!("../stored/v1/preferences.toml"))
}

fn saves(folder: &Folder) -> Vec<String> {
    let files = fs::read_dir(folder.path("home/saves")).unwrap().map(|file| file.unwrap().path());
    let current = files.filter(|file| !file.to_string_lossy().contains(".old-"));
    let mut records: Vec<_> = current.map(|file| fs::read_to_string(file).unwrap()).collect();
    records.sort();
    records
}

#[test]
fn a_backup_carries_everything_to_another_home() {
    let (here, there) = (released_home(), Folder::new());
    here.run("backup all.json", "").exits(0);
    let backup = fs::read_to_string(here.path("all.json")).unwrap();
    there.run("restore -", utf16(&backup.replace('\n', "\r\n"))).exits(0);
    there.run("restore -", &backup).exits(0);
    assert_eq!((saves(&there).len(), saves(&there)), (2, saves(&here)));
    there.run("stats --json", "").prints(&here.run("stats --json", "").out);
    let preferences = fs::read_to_string(there.path("home/preferences.toml")).unwrap();
    for line in include_str!("../stored/v1/preferences.toml").lines() {
        assert!(preferences.contains(line), "no {line} in {preferences}");
    }
}

#[test]
fn a_backup_replaces_no_file_and_a_damaged_one_changes_nothing() {
    let (here, there) = (released_home().with("essay.txt", "Mine"), Folder::new());
    here.run("backup essay.txt", "").exits(2).says("exists already");
    assert_eq!(fs::read(here.path("essay.txt")).unwrap(), b"Mine");
    let backup = here.run("backup -", "").exits(0).out;
    there.run("restore -", backup.split_at(backup.len() - 4).0).exits(2).says("damaged");
    there.run("restore -", "Mine").exits(2).says("not a backup");
    assert!(!there.path("home").exists());
}

#[test]
fn the_first_backups_are_restored() {
    let folder = Folder::new();
    let restored = folder.run("restore -", include_str!("../stored/v1/backup.json")).exits(0);
    assert_eq!(saves(&folder).len(), 2, "{restored:?}");
    assert!(folder.run("stats", "").out.contains("Tower of Hanoi"));
}

/// The sample's text has been shortened, and is otherwise as it was written.
#[test]
fn a_released_autosave_finds_its_long_text() {
    let home = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v2/home");
    let folder = Folder::new();
    for part in ["saves", "texts/word-guess"] {
        let copy = folder.path(&format!("home/{part}"));
        fs::create_dir_all(&copy).unwrap();
        for file in fs::read_dir(format!("{home}/{part}")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
    }
    let backup = folder.run("backup -", "").exits(0).out;
    assert!(backup.contains("adbaic") && backup.contains("badger"), "{backup}");
}

#[test]
fn a_backup_that_would_take_long_to_replay_is_refused() {
    let folder = Folder::new();
    folder.run("play bridge --json", ":tick 1296000\n:save long.json\n").exits(0);
    let name = |attempt| format!("bridge.1.dealt.begun.{attempt:016x}.00000000");
    let games: serde_json::Map<_, _> =
        (1..=84).map(|attempt| (name(attempt), folder.read("long.json").into())).collect();
    let backup = serde_json::json!({ "format": "ihroteka-backup", "version": 1, "games": games });
    folder.run("restore -", backup.to_string()).exits(2).says("500 hours");
}
