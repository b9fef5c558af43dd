use serde_json::json;

use crate::{Folder, assert_fields, run, utf16};

#[test]
fn every_line_gets_a_state() {
    let lines = "1\r\n11\n:hint\n:undo\n:redo\n\n:quit\n1\n";
    let states = run("play 19 --json --set opponent=hard --set pile=13", lines).exits(0).json();
    assert_eq!(states.len(), 7);
    assert_fields(
        &states[0],
        &json!({"game": "matches-last-wins", "position": "13", "last": null}),
    );
    let after_reply = json!({"status": "playing", "moves": 1, "position": "11", "last": "1"});
    for index in [1, 2, 3, 5, 6] {
        assert_fields(&states[index], &after_reply);
        assert_eq!(states[index]["error"].is_string(), index == 2 || index == 6);
    }
    assert_fields(&states[3]["hint"], &json!({"move": "1", "exact": true}));
    assert_eq!(states[4], states[0]);
}

#[test]
fn a_saved_game_opens_however_it_was_resaved_and_nothing_else_is_kept() {
    let folder = Folder::new();
    let saved = folder.run("play 18 --json --seed 1", "3\n:save My Game.json\n:save\n").json();
    assert!(saved[2]["error"].is_null() && saved[3]["error"].is_string());
    let record = std::fs::read_to_string(folder.path("My Game.json")).unwrap();
    let folder = folder.with("wide.json", utf16(&record.replace('\n', "\r\n")));
    assert_eq!(folder.run("play wide.json --json", "").exits(0).json()[0], saved[1]);
    folder.run("play wide.json --json --seed 2", "").exits(2);
    folder.run("play gone.json --json", "").exits(2).says("no such file");
    assert!(!folder.path("home").exists());
}

#[test]
fn saving_replaces_a_record_and_nothing_else() {
    let folder = Folder::new().with("essay.txt", "Mine");
    let lines = ":save game.json\n3\n:save game.json\n:save essay.txt\n";
    let states = folder.run("play 18 --json", lines).json();
    assert!(states[4]["error"].as_str().unwrap().contains("left as it is"));
    assert_eq!(std::fs::read(folder.path("essay.txt")).unwrap(), b"Mine");
    assert_eq!(folder.run("play game.json --json", "").json()[0]["moves"], 1);
}

#[test]
fn a_position_or_a_code_gives_the_start() {
    let folder = Folder::new().with("one.txt", "Pile\n42\n").with("two.txt", "42\n43\n");
    assert_eq!(folder.run("play 18 --json --position one.txt", "").json()[0]["position"], "42");
    folder.run("play 18 --json --position two.txt", "").exits(2).says("two.txt, line 2");
    let variant = ihroteka::find("fifteen").unwrap().variant(&[]).unwrap();
    let code = ihroteka::Playthrough::new(&variant, 5).unwrap().share_code();
    let dealt = run("play fifteen --json --seed 5", "").out;
    run(&format!("play {code} --json"), "").prints(&dealt);
    run(&format!("play {code}x --json"), "").exits(2).says("mistyped");
}

#[test]
fn plain_play_speaks_in_sentences() {
    let out = run("play 19 --plain --set pile=3", "7\n:hint\n3\n").exits(0).out;
    for said in ["Possible moves: 1, 2, 3.", "Only 3 matches", "Best move: 3.", "You win!"] {
        assert!(out.contains(said), "{out}");
    }
    for entry in ihroteka::games() {
        run(&format!("play {} --plain --lang uk --seed 1", entry.id()), ":tick 5\n").exits(0);
    }
}

#[test]
fn an_endless_line_is_refused() {
    run("play 18 --json", "1".repeat(100_000)).exits(2).says("longer than the limit");
}
