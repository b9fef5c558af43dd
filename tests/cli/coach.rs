use std::fmt::Write;

use serde_json::json;

use crate::{Folder, assert_fields};

#[test]
fn review_names_the_mistake_of_a_saved_game() {
    let folder = Folder::new().with("start.txt", "11");
    folder
        .run("play hanoi --json --position start.txt", "1:2\n2:3\n1:2\n3:2\n:save game.json\n")
        .exits(0);
    let review = &folder.run("review game.json --json", "").exits(0).json()[0];
    assert_fields(review, &json!({ "game": "hanoi", "exact": true, "chart": [3, 3, 2, 1, 0] }));
    assert_fields(
        &review["moves"][0],
        &json!({ "move": "1:2", "verdict": "wasteful", "wasted": 1, "better": "1:3" }),
    );
    assert!(
        folder
            .run("review game.json", "")
            .exits(0)
            .out
            .contains("1. 1:2 ?  wastes a move. Better: 1:3.")
    );
}

fn results(ids: std::ops::Range<u32>) -> String {
    ids.fold(String::new(), |mut lines, id| {
        let result = json!({
            "version": 1, "id": id.to_string(), "at": id, "game": "maze", "deal": id.to_string(),
            "status": "won", "assisted": false, "moves": 40, "par": 38, "ticks": 600 + id,
        });
        writeln!(lines, "{result}").unwrap();
        lines
    })
}

fn played(folder: &Folder) -> u64 {
    folder
        .run("stats maze --json", "")
        .exits(0)
        .json()
        .first()
        .map_or(0, |it| it["played"].as_u64().unwrap())
}

#[test]
fn statistics_move_to_another_home_and_importing_twice_doubles_nothing() {
    let (here, there) = (Folder::new(), Folder::new());
    here.run("stats", "").exits(0).prints("No games have been finished yet.\n");
    here.run("stats --import -", results(0..3)).exits(0).prints("3 new results were added.\n");
    let exported = here.run("stats --export -", "").exits(0).out;
    there.run("stats --import -", crate::utf16(&exported)).exits(0);
    there.run("stats --import -", &exported).exits(0).prints("There were no new results.\n");
    there.run("stats --import -", "[1, 2]").exits(2).says("line 1");
    let summary = &there.run("stats --json", "").exits(0).json()[0];
    assert_fields(
        summary,
        &json!({ "game": "maze", "played": 3, "won": 3, "best_seconds": 10, "mean_over_par": 2.0 }),
    );
    assert!(there.run("stats 20", "").exits(0).out.contains("Best time"));
}

#[test]
fn an_export_adds_to_an_earlier_one_and_replaces_nothing_else() {
    let folder = Folder::new().with("all.jsonl", results(0..50)).with("essay.txt", "Mine");
    let read = |name| std::fs::read_to_string(folder.path(name)).unwrap();
    folder.run("stats --import -", results(48..55)).exits(0);
    folder.run("stats --export all.jsonl", "").exits(0);
    assert_eq!(read("all.jsonl"), results(0..55));
    folder.run("stats --export essay.txt", "").exits(2).says("left as it is");
    assert_eq!(read("essay.txt"), "Mine");
}

#[test]
fn results_past_the_limit_are_refused_with_the_limit_named() {
    let folder = Folder::new();
    folder.run("stats --import -", results(0..1)).exits(0);
    let file = std::fs::File::options().write(true).open(folder.path("home/results.jsonl"));
    file.unwrap().set_len((32 << 20) + 1).unwrap();
    folder.run("stats", "").exits(2).says("limit of 32 MB");
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for writer in [0, 1000] {
            let folder = &folder;
            scope.spawn(move || {
                for first in (writer..writer + 200).step_by(20) {
                    folder.run("stats --import -", results(first..first + 20)).exits(0);
                }
            });
        }
    });
    assert_eq!(played(&folder), 400);
    assert_eq!(folder.run("stats", "").err, "");
}

#[test]
fn a_writer_killed_in_mid_write_loses_no_other_result() {
    let folder = Folder::new().with("many.jsonl", results(100..20_000));
    folder.run("stats --import -", results(0..5)).exits(0);
    let file = folder.path("home/results.jsonl");
    let length = || std::fs::metadata(&file).unwrap().len();
    let before = length();
    let mut writer = folder.command(&["stats", "--import", "many.jsonl"]).spawn().unwrap();
    while length() == before && writer.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    writer.kill().unwrap();
    writer.wait().unwrap();
    // The kill may have come too late to tear a line, so one is torn in any case.
    std::fs::File::options()
        .write(true)
        .open(&file)
        .unwrap()
        .set_len((length() - 7).min(before + 9000))
        .unwrap();

    let survivors = played(&folder);
    assert!(survivors >= 5);
    folder.run("stats --import -", results(5..8)).exits(0);
    assert_eq!(played(&folder), survivors + 3);
    folder.run("stats --import many.jsonl", "").exits(0);
    assert_eq!(played(&folder), 8 + 19_900);
}

#[test]
fn the_first_release_s_results_add_up_as_they_did() {
    let results = include_str!("../stored/v1/results.jsonl");
    let folder = Folder::new();
    std::fs::create_dir(folder.path("home")).unwrap();
    let folder = folder.with("home/results.jsonl", results);
    let (now, then) =
        (folder.run("stats --json", "").json(), include_str!("../stored/v1/statistics.jsonl"));
    assert_eq!(now.len(), then.lines().count());
    for (now, then) in now.iter().zip(then.lines()) {
        assert_fields(now, &serde_json::from_str(then).unwrap());
    }
    folder.run("stats --export -", "").exits(0).prints(results);
}

#[test]
fn results_opened_as_a_game_are_called_what_they_are() {
    for count in [1, 3] {
        let folder = Folder::new().with("results.jsonl", results(0..count));
        folder.run("review results.jsonl", "").exits(2).says("a file of results");
    }
}
