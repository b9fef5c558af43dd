use serde_json::json;

use crate::{Folder, assert_fields, run};

#[test]
fn a_listed_level_is_won_by_following_teach() {
    let levels = run("learn fifteen --json", "").exits(0).json();
    assert_fields(&levels[1], &json!({ "game": "fifteen", "number": 2, "stars": 0 }));
    let arguments = format!("play fifteen --level {} --json", levels[1]["id"].as_str().unwrap());
    let (folder, mut moves, mut techniques) = (Folder::new(), String::new(), Vec::new());
    let end = loop {
        let state = folder.run(&arguments, format!("{moves}:teach\n")).json().pop().unwrap();
        let Some(step) = state["hint"]["move"].as_str() else { break state };
        assert!(
            !state["hint"]["nudge"].as_str().unwrap().is_empty() && state["status"] == "playing"
        );
        techniques.push(state["hint"]["technique"].clone());
        moves = format!("{moves}{step}\n");
    };
    assert_fields(&end, &json!({ "status": "won", "stars": 3, "legal": [] }));
    assert!(techniques.contains(&levels[1]["technique"]));
}

#[test]
fn a_plain_hint_has_no_more_fields_than_before() {
    let state = run("play hanoi --json", ":hint\n").json().pop().unwrap();
    assert_eq!(
        state["hint"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["exact", "move", "why"]
    );
    assert_eq!(state.get("stars"), None);
}

#[test]
fn a_saved_level_keeps_its_goal() {
    let folder = Folder::new();
    folder.run("play fifteen --level 2 --json", ":save level.json\n").exits(0);
    assert!(folder.run("play level.json --plain", "").exits(0).out.contains("Lesson 2: "));
    folder.run("review level.json", "").exits(2).says("goal of its own");
}

#[test]
fn a_wrong_level_is_refused_with_its_cause() {
    run("play hanoi --level 99 --json", "").exits(2).says("no lesson “99”");
    run("play horse-race --level 1 --json", "").exits(2).says("has no course");
    run("play daily --level 1 --json", "").exits(2).says("goes with a game’s name");
    run("play hanoi --level 1 --seed 1 --json", "").exits(2);
    run("learn horse-race --json", "").exits(0).prints("").says("has no course");
}
