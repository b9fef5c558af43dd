//! Input that is too large, endless or full of control codes, and what the fuzzers have found.
#![cfg(unix)]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{Folder, Run, run};

/// Runs with 1 GB of memory, on input that goes on repeating `endless` after `start`.
fn capped(folder: &Folder, arguments: &str, start: &str, endless: &str) -> Run {
    capped_by(":", folder, arguments, start, endless)
}

/// The same, after a shell command that sets a further `limit`.
fn capped_by(limit: &str, folder: &Folder, arguments: &str, start: &str, endless: &str) -> Run {
    // macOS takes no cap on memory.
    let script = format!(r#"ulimit -v 1048576 2>/dev/null; {limit}; exec "$0" --lang en "$@""#);
    let mut child = Command::new("sh")
        .args(["-c", &script])
        .arg(env!("CARGO_BIN_EXE_ihroteka"))
        .args(arguments.split_whitespace())
        .current_dir(folder.path(""))
        .env("IHROTEKA_HOME", "home")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let (start, more) = (start.to_owned(), endless.repeat(1 << 12));
    std::thread::spawn(move || {
        let mut written = stdin.write_all(start.as_bytes());
        while written.is_ok() && !more.is_empty() {
            written = stdin.write_all(more.as_bytes());
        }
    });
    Run::of(child.wait_with_output().unwrap())
}

#[test]
fn endless_input_is_refused_by_every_reader() {
    let folder = Folder::new().with("board.txt", "1 2 3 4 5 6 0 7 8");
    for (arguments, start, endless) in [
        ("solve tiles", "", "B"),
        ("solve tiles", "", "BB\n"),
        ("solve tiles", "[", "[\"B\"],"),
        ("solve tiles", "", "["),
        ("solve maze", "", "\n"),
        ("solve fifteen", "", "1 "),
        ("solve fifteen", "", "// comment\n"),
        ("solve hanoi", "", "\0"),
        ("solve swap-sort", "", "BW"),
        ("solve tic-tac-toe", "", "A title\n"),
        ("play tetrominoes --json --position -", "", "level 1\n"),
        ("render maze --output out.svg", "", "S.\n.E\n\n"),
        ("check fifteen board.txt -", "", "4"),
        ("check fifteen board.txt -", "", "\n"),
        ("judge", "", "9"),
        ("judge", "1\n1\n", " "),
        ("play hanoi --json", "", "1"),
        ("review -", "{", " "),
        ("stats --import -", "", "{"),
        ("play word-guess --json --set words=/dev/stdin", "", "cat\n"),
    ] {
        let refused = capped(&folder, arguments, start, endless);
        assert!(refused.code == 2 && !refused.err.is_empty(), "{arguments}: {refused:#?}");
    }
}

#[test]
fn numbers_past_their_limits_are_refused() {
    let huge = "99999999999999999999999";
    for entry in run("list --json", "").json() {
        let game = entry["id"].as_str().unwrap();
        for setting in entry["settings"].as_array().unwrap() {
            let (key, Some(most)) = (setting["key"].as_str().unwrap(), setting["max"].as_i64())
            else {
                continue;
            };
            for value in [&(most + 1).to_string(), huge, "-1"] {
                run(&format!("generate {game} --set {key}={value}"), "").exits(2).says(key);
            }
        }
    }
    for (command, option) in [
        ("generate maze", "--count"),
        ("generate maze", "--seed"),
        ("solve maze", "--threads"),
        ("arena maze hint", "--matches"),
    ] {
        run(&format!("{command} {option} {huge}"), "").exits(2).says(option);
    }
    let states = run("play bridge --json", format!(":tick {huge}\n:tick 9999999999\n")).json();
    assert!(states[1]["error"].is_string() && states[2]["error"].is_string());
}

fn record_of(game: &str) -> Value {
    let folder = Folder::new();
    folder.run(&format!("play {game} --json --seed 1"), ":save game.json").exits(0);
    serde_json::from_slice(&std::fs::read(folder.path("game.json")).unwrap()).unwrap()
}

#[test]
fn a_record_cannot_ask_for_endless_work() {
    let refuse = |record: &Value| {
        let folder = Folder::new().with("game.json", record.to_string());
        capped(&folder, "play game.json --json", "", "").exits(2).prints("").says("game.json");
    };
    let changed = |game, field: &str, value| {
        let mut record = record_of(game);
        record["current"][field] = value;
        record
    };
    refuse(&changed("horse-race", "last_tick", json!(u64::MAX)));
    refuse(&changed("horse-race", "tick", json!(u64::MAX)));
    refuse(&changed("bridge", "moves", json!([{ "move": "left", "tick": u64::MAX }])));
    refuse(&changed("hanoi", "made", json!(u64::MAX)));
    refuse(&changed("hanoi", "position", json!("1".repeat(1 << 20))));
    refuse(&changed("maze", "settings", json!({ "size": "4000" })));
    let mut many = record_of("hanoi");
    many["earlier"] = json!(vec![many["current"].clone(); 1000]);
    refuse(&many);
}

#[test]
fn a_backup_does_not_hold_a_long_text_once_for_each_game() {
    let (name, mut record) = ("0123456789abcdef", record_of("word-guess"));
    record["current"]["settings"]["words"] = json!(format!("#{name}"));
    let mut backup = json!({ "format": "ihroteka-backup", "version": 1, "results": "damaged" });
    backup["texts"][name] = json!(format!("cat\n// {}", "a".repeat(5_000_000)));
    for attempt in 0..220 {
        let save = format!("word-guess.1.dealt.new.{attempt:016x}.00000001");
        backup["games"][save] = json!(record.to_string());
    }
    let folder = Folder::new().with("backup.json", backup.to_string());
    capped(&folder, "restore backup.json", "", "").exits(2).says("The backup is damaged");
}

#[test]
fn a_course_is_listed_soon_after_very_many_mistakes() {
    let stored = include_str!("../stored/v2/lessons.jsonl").lines().nth(1).unwrap();
    let mistake = |number: u32| stored.replace("b97d99a1ae844625", &format!("{number:016x}"));
    let results = (0..50_000).map(mistake).collect::<Vec<_>>().join("\n");
    let backup = json!({ "format": "ihroteka-backup", "version": 1, "results": results });
    let folder = Folder::new().with("backup.json", backup.to_string());
    capped(&folder, "restore backup.json", "", "").exits(0);
    capped_by("ulimit -t 15", &folder, "learn matches-last-wins", "", "").exits(0);
}

const TRICK: &str = "\x1b]0;<script>\x07\u{9b}2J\u{202e}";

#[test]
fn control_codes_and_markup_stay_text() {
    let mut record = record_of("hanoi");
    let mut other = record.clone();
    record["current"]["moves"] = json!([{ "move": TRICK }]);
    other["game"] = json!(TRICK);
    let folder = Folder::new()
        .with("titled.txt", format!("Title {TRICK}\nS.\n.E\n"))
        .with("tricks.txt", format!("cat\n{TRICK}\n"))
        .with("game.json", record.to_string())
        .with("other.json", other.to_string());
    for arguments in [
        &["solve", "maze", "titled.txt"][..],
        &["solve", "maze", TRICK],
        &["solve", TRICK],
        &["generate", "maze", "--set", &format!("{TRICK}={TRICK}")],
        &["check", "maze", "titled.txt", "tricks.txt"],
        &["render", "maze", "titled.txt", "--output", "out.svg"],
        &["judge", "tricks.txt"],
        &["play", "word-guess", "--plain", "--set", "words=tricks.txt"],
        &["play", "hanoi", "--plain"],
        &["review", "game.json"],
        &["review", "other.json"],
        &["arena", "hanoi", "exec:tail -n 1 tricks.txt", "--matches", "1"],
    ] {
        let Run { out, err, .. } = folder.run_with(arguments, TRICK);
        let shown = out + &err;
        assert!(shown.contains("]0"), "{arguments:?} should quote it: {shown}");
        assert!(
            !shown.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{arguments:?}: {shown:?}"
        );
    }
    let picture = std::fs::read_to_string(folder.path("out.svg")).unwrap();
    assert!(!picture.contains("<script") && !picture.contains(['\x1b', '\x07']));
}
