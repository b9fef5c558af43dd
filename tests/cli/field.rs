//! Files as people have them: the kinds in `tests/cases/field.jsonl`, and others like them.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{Folder, Run, assert_fields, run};

fn answer(case: &Value, options: &[&str]) -> Run {
    let text = |field: &str| case[field].as_str().unwrap_or_default();
    let folder = Folder::new().with("position", text("position")).with("answer", text("answer"));
    let mut words = match case["answer"] {
        Value::Null => format!("solve {} position --json", text("game")),
        _ => format!("check {} position answer --json", text("game")),
    };
    for (key, value) in case["set"].as_object().into_iter().flatten() {
        words = format!("{words} --set {key}={}", value.as_str().unwrap());
    }
    folder.run(&format!("{words} {}", options.join(" ")), "")
}

fn is_expected(case: &Value, run: &Run) -> bool {
    let (found, wanted) = (run.json(), case["expect"].as_array().unwrap());
    let has_fields = |(found, wanted): (&Value, &Value)| {
        wanted.as_object().unwrap().iter().all(|(key, value)| found[key] == *value)
    };
    found.len() == wanted.len() && found.iter().zip(wanted).all(has_fields)
}

#[test]
fn every_kind_is_answered_or_names_the_option_that_answers_it() {
    let cases = include_str!("../cases/field.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    for case in cases.filter(|case| case["list"].is_null()) {
        let first = answer(&case, &[]);
        let words: Vec<_> = first.out.split(' ').collect();
        let mut options = words.windows(2).filter(|pair| ["--set", "--format"].contains(&pair[0]));
        let is_answered = is_expected(&case, &first)
            || (case["ambiguous"] == true
                && options.any(|it| is_expected(&case, &answer(&case, it))));
        assert!(is_answered, "{case}: {first:#?}");
    }
}

#[test]
fn a_doubtful_goal_is_named_and_an_answer_says_its_own() {
    let solved = run("solve fifteen", "1 2 3 4 5 6 7 0 8").exits(0);
    assert!(solved.out.contains("gap last") && solved.err.is_empty(), "{solved:?}");
    assert!(run("solve hanoi --set target=3", "111").out.contains("peg 3"));
    run("solve hanoi", "222").exits(0).says("--set target=3");
    // This one can be solved for both goals, in 1 move and in 21.
    run("solve fifteen", "1 0 2 3 4 5 6 7 8").exits(0).says("--set goal=gap-first");
    let batch = run("solve fifteen", "1 2 3 8 4 0 7 6 5\n".repeat(3)).exits(1);
    assert_eq!(batch.out.matches("--set goal=spiral").count(), 3);
    assert_eq!(run("solve hanoi --json", "222\n".repeat(3)).err.lines().count(), 1);
}

#[test]
fn a_format_is_chosen_wherever_positions_or_moves_are_read_or_written() {
    run("generate hanoi --set rings=5 --format rings", "").prints("5\n");
    run("generate hanoi --set scattered=on --format rings", "").exits(2).says("cannot be written");
    let boards = run("generate fifteen --set size=3 --count 3 --format count-first", "").out;
    assert_eq!(run("solve fifteen --json", boards).exits(0).json().len(), 3);
    run("solve hanoi --format rings --format pairs --format counted", "2")
        .prints("3\n1 3\n1 2\n3 2\n");
    let slidy = run("solve fifteen --format tile-directions", "0 2 3/1 5 6/4 7 8");
    assert!(slidy.out.ends_with(":\nU2L2\n"), "{slidy:?}");
    let json = run("solve fifteen --json --format gap-directions", "0 2 3 1 5 6 4 7 8").json();
    assert_eq!(json[0]["moves"], json!(["D", "D", "R", "R"]));
    assert!(run("solve maze --format moves", "S.\n#E").out.ends_with(":\nright down\n"));

    let folder = Folder::new().with("tower", "2");
    let picture =
        folder.run("render hanoi tower --format rings --format letters --solution -o -", "");
    assert!(picture.exits(0).out.contains("A-&gt;C"));
    let command = "play hanoi --json --position tower --format rings --format letters";
    let states = folder.run(command, "A->C\n1:2\n:save game.json").json();
    assert_fields(&states[0], &json!({"position": "2", "legal": ["A->B", "A->C"]}));
    assert!(states[1]["error"].is_null() && states[2]["error"].is_string());
    folder
        .run("replay game.json --format stacks", "")
        .prints("[[2,1],[],[]]\n\n1. 1:3\n[[2],[],[1]]\n");

    run("solve hanoi --format pegs", "").exits(2).says("rings, stacks");
    run("solve hanoi --format rings --format stacks", "").exits(2).says("Choose one");
    run("solve hanoi --format rings", "[[1],[],[]]").exits(2).says("line 1");
    assert!(run("rules fifteen", "").out.contains("3x3:1,2,3,0,5,6,4,7,8"));
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    for (game, exchanges) in
        [("hanoi", [("8", 255), ("4", 15)]), ("hanoi", [("11", 3), ("111", 7)])]
    {
        let folder = Folder::new();
        let mut child = folder.command(&["solve", game, "--json"]).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (position, length) in exchanges {
            writeln!(child.stdin.as_mut().unwrap(), "{position}").unwrap();
            let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
            assert_eq!(answer["length"], length);
        }
        assert!(child.wait().unwrap().success());
    }
}
