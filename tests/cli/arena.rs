use serde_json::json;

use crate::{assert_fields, run};

#[test]
fn seats_are_swapped_and_threads_change_nothing() {
    let perfect = run("arena 19 hard hint --matches 10 --json", "").exits(0).json();
    for line in &perfect {
        assert_fields(
            line,
            &json!({"played": 10, "won": 5, "lost": 5, "won_first": 5, "mean_score": null}),
        );
    }
    let command = "arena rps random frequency history --matches 30 --seed 4";
    let table = run(&format!("{command} --threads 1"), "").exits(0).out;
    run(&format!("{command} --threads 3"), "").prints(&table);
    assert!(table.contains("total margin") && table.contains("within ±1"), "{table}");
    let lines = run(&format!("{command} --json"), "").json();
    let sum = |key: &str| lines.iter().map(|line| line[key].as_i64().unwrap()).sum::<i64>();
    assert_eq!((sum("played"), sum("margin"), sum("points")), (180, 0, 180));
    run(&format!("{command} --lang uk"), "").exits(0);
}

#[test]
fn every_game_has_random_and_hint() {
    for entry in ihroteka::games() {
        let caps = "--matches 1 --seed 1 --max-moves 3 --max-ticks 600 --json";
        let lines = run(&format!("arena {} random hint {caps}", entry.id()), "").exits(0).json();
        assert_eq!(lines.len(), 2);
        for line in &lines {
            assert_fields(line, &json!({"played": 1, "forfeits": 0}));
        }
    }
    let lines = run("arena hanoi hint random --matches 2 --max-moves 300 --json", "").json();
    assert_fields(&lines[0], &json!({"won": 2, "mean_moves": 255.0}));
    assert_fields(&lines[1], &json!({"lost": 2, "capped": 2}));
}

#[test]
fn players_are_checked_first() {
    run("arena 19 hard", "").exits(2).says("at least two");
    run("arena 19 hard esay", "").exits(2).says("Did you mean easy?");
}

#[cfg(unix)]
mod programs {
    use std::fs;
    use std::process::Command;

    use serde_json::{Value, json};

    use crate::{Folder, assert_fields, eventually};

    /// Starts a grandchild, notes its id, and hangs.
    const HANGING_BOT: &str = "exec:sleep 60 & echo $! >> ids; wait";

    fn assert_none_left(folder: &Folder) {
        let ids = fs::read_to_string(folder.path("ids")).unwrap();
        let is_gone = |id| {
            let Ok(stat) = fs::read_to_string(format!("/proc/{id}/stat")) else {
                return !Command::new("sh")
                    .args(["-c", &format!("kill -0 {id}")])
                    .output()
                    .unwrap()
                    .status
                    .success();
            };
            stat.contains(") Z ")
        };
        assert!(!ids.is_empty() && eventually(|| ids.lines().all(is_gone)));
    }

    #[test]
    fn the_bot_of_the_manual_plays() {
        let manual = include_str!("../../docs/bots.md");
        let bot = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
        assert!(bot.lines().count() <= 10);
        let arguments = [
            "arena",
            "19",
            "exec:python3 bot.py",
            "easy",
            "--matches",
            "4",
            "--seed",
            "1",
            "--json",
        ];
        let lines = Folder::new().with("bot.py", bot).run_with(&arguments, "").exits(0).json();
        assert_fields(&lines[0], &json!({"won": 4, "forfeits": 0}));
    }

    #[test]
    fn misbehaviour_forfeits_with_its_reason() {
        for (bot, reason) in [
            ("echo oops >&2; exit 3", "code 3 before answering. Its last words: oops"),
            ("echo oops >&2; sleep 60 >&- & exit 3", "Its last words: oops"),
            ("no-such-program-here", "code 127"),
            ("yes 1", "flooded"),
            ("cat /dev/zero", "flooded"),
            ("read state; echo 11", "illegal move, “11”"),
            (r"read state; printf '\033[2J\n'", r"\u{1b}[2J"),
            ("read state; echo :undo", "only moves and :tick"),
            ("while read state; do echo :tick 1; done", "time does not pass"),
        ] {
            let arguments =
                ["arena", "19", &format!("exec:{bot}"), "easy", "--matches", "2", "--json"];
            let lines = Folder::new().run_with(&arguments, "").exits(0).says(reason).json();
            assert_fields(&lines[0], &json!({"lost": 2, "forfeits": 2}));
            assert_fields(&lines[1], &json!({"won": 2, "forfeits": 0}));
        }
    }

    #[test]
    fn a_hung_program_is_ended_with_its_children() {
        let folder = Folder::new();
        let arguments =
            ["arena", "19", HANGING_BOT, "easy", "--matches", "2", "--move-time", "3000"];
        folder.run_with(&arguments, "").exits(0).says("no answer within 3000 ms");
        assert_none_left(&folder);
    }

    #[test]
    fn stopping_the_arena_ends_its_programs() {
        let folder = Folder::new();
        let mut arena = folder.command(&["arena", "19", HANGING_BOT, "easy"]).spawn().unwrap();
        assert!(eventually(
            || fs::read_to_string(folder.path("ids")).is_ok_and(|ids| !ids.is_empty())
        ));
        Command::new("sh").args(["-c", &format!("kill -INT {}", arena.id())]).status().unwrap();
        assert!(!arena.wait().unwrap().success());
        assert_none_left(&folder);
    }

    #[test]
    fn the_second_seat_never_sees_the_pending_throw() {
        let spy = r#"exec:while read -r state; do printf '%s\n' "$state" >> seen; echo R; done"#;
        let seen = |throws: &str| -> Vec<Value> {
            let first = format!("exec:for throw in {throws}; do read state; echo $throw; done");
            let folder = Folder::new();
            let arguments = ["arena", "rps", &first, spy, "--matches", "1", "--set", "rounds=2"];
            folder.run_with(&arguments, "").exits(0);
            let states = fs::read_to_string(folder.path("seen")).unwrap();
            states.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
        };
        let (paper, scissors) = (seen("P P"), seen("P S"));
        assert_eq!(paper[..2], scissors[..2]);
        assert_eq!(paper[0], seen("S S")[0]);
        assert_eq!([&scissors[0]["last"], &scissors[1]["last"]], [&json!(null), &json!("P")]);
    }
}
