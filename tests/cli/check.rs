use serde_json::json;

use crate::{Folder, Run, assert_fields, run, utf16};

fn check(game: &str, position: &str, moves: impl AsRef<[u8]>) -> Run {
    Folder::new().with("position", position).run(&format!("check {game} position -"), moves)
}

#[test]
fn moves_are_measured_against_the_shortest() {
    let start = "1 2 3 4 5 6 0 7 8";
    for (moves, code, wanted) in [
        ("7 8", 0, json!({"legal": true, "finished": true, "extra": 0, "optimal": true})),
        ("4 4 7 8", 0, json!({"length": 4, "shortest": 2, "extra": 2, "optimal": false})),
        ("4", 1, json!({"legal": true, "finished": false, "remaining": 3})),
        ("7\n 1", 1, json!({"legal": false, "step": 2, "move": "1", "line": 2, "column": 2})),
        ("7 8 8", 1, json!({"legal": false, "step": 3, "optimal": false})),
    ] {
        assert_fields(&check("fifteen --json", start, moves).exits(code).json()[0], &wanted);
        check("fifteen --lang uk", start, moves).exits(code);
    }
    check("fifteen", start, utf16("1) 4\r\n2) 4\r\n3) 7\r\n4) 8"))
        .prints("Legal, and solved in 4 moves.\nThat is 2 more than the shortest solution, 2.\n");
    check("fifteen", start, "7 eight").exits(2).says("line 1, column 3");
    check("fifteen", start, "").exits(2).says("empty");
}

#[test]
fn whatever_solve_prints_is_accepted() {
    let games = run("list --json", "").json();
    for game in games.iter().filter(|game| game["solver"] == true && game["players"] == 1) {
        let id = game["id"].as_str().unwrap();
        let position = match id {
            "fifteen" | "fifteen-columns" => {
                run(&format!("generate {id} --seed 3 --set size=3"), "").out
            }
            "rotating-square" => "EACDFBGHIJKLMNPO".to_owned(),
            _ => run(&format!("generate {id} --seed 3"), "").out,
        };
        for style in ["--json", "--lang en", "--lang uk"] {
            let solution = run(&format!("solve {id} {style}"), &position).exits(0).out;
            let mark = check(&format!("{id} --json"), &position, solution).exits(0).json();
            assert_eq!(mark[0]["optimal"], true, "{id} {style}");
        }
    }
}

#[test]
fn what_solve_prints_for_many_positions_is_accepted_for_each() {
    for (game, positions, count) in [
        ("fifteen", "1 2 3 4 5 6 0 7 8\n2 1 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8 0\n", 3),
        ("hanoi", "111\n222\n313\n", 3),
        ("jumping-balls", "_BBWW\nB_W\n", 2),
        ("magic-square", "11.\n...\n...\n\n2..\n...\n...\n", 2),
        ("maze", "S#\n#E\n\nS.\n#E\n\nSE\n##\n\nS#\n#E\n", 4),
        ("tiles", "PR\nPR\n\nPGP\nPGP\n", 2),
        ("tiles", "PR\nPR\n", 1),
        ("matches-last-wins", "100\n11\n", 2),
        ("tic-tac-toe", "X........\n\nXX.OO....\n", 2),
    ] {
        for style in ["--json", "--lang en", "--lang uk"] {
            let answers = run(&format!("solve {game} {style}"), positions).out;
            let marks = check(&format!("{game} --json"), positions, &answers).exits(0).json();
            let verdicts: Vec<_> = marks.iter().map(|mark| &mark["verdict"]).collect();
            assert_eq!(verdicts, vec!["accepted"; count], "{game} {style}");
            check(&format!("{game} --number {count}"), positions, &answers).exits(0);
        }
    }
}

#[test]
fn each_of_many_answers_has_its_verdict() {
    let boards = "1 2 3 4 5 6 0 7 8\n".repeat(5);
    let marks = check("fifteen --json", &boards, "7 8\n4 4 7 8\n7\n-1\nseven\n").exits(2).json();
    let verdicts: Vec<_> = marks.iter().map(|mark| &mark["verdict"]).collect();
    assert_eq!(verdicts, ["accepted", "not-shortest", "wrong", "wrong", "unreadable"]);
    // The first answer shows that these are the gap's directions.
    let boards = "1 2 3 4 5 6 0 7 8\n1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 0 7 8\n";
    let marks = check("fifteen --json", boards, "RR\nR\n\nLL\n").exits(1).json();
    let verdicts: Vec<_> = marks.iter().map(|mark| &mark["verdict"]).collect();
    assert_eq!(verdicts, ["accepted", "accepted", "accepted", "wrong"]);
    assert_eq!(check("fifteen --json", "1 2", "7").exits(2).json()[0]["verdict"], json!(null));
    assert_eq!(
        check("19 --json", "100", "The side to move loses.").exits(1).json()[0]["verdict"],
        "wrong"
    );
}

#[test]
fn a_completed_square_is_an_answer() {
    let puzzle = "2..\n...\n...";
    let mark = check("magic-square --json", puzzle, "2,7,6\n9,5,1\n4,3,8").exits(0).json();
    assert_fields(&mark[0], &json!({"finished": true, "length": 8}));
    check("magic-square", puzzle, "2 7 6\n9 5 1\n4 8 3").exits(1);
    check("magic-square", puzzle, "8 1 6\n3 5 7\n4 9 2").exits(2).says("line 1, column 1");
}

#[test]
fn a_game_for_two_is_replayed_for_both_sides() {
    let mark = check("19 --json", "12", "1, 10, 1").exits(0).json();
    assert_fields(&mark[0], &json!({"legal": true, "status": "won", "shortest": null}));
}

#[test]
fn a_pupil_s_answer_to_a_worksheet_is_checked() {
    let sheet = "111\n11\n1\n";
    for moves in ["1→3, 1->2, 3–2", "13 12 32 (3 moves)"] {
        check("hanoi --number 2", sheet, moves).exits(0);
    }
    check("hanoi", sheet, "1:2").exits(2).says("--number");
    check("hanoi --number 4", sheet, "1:2").exits(2).says("only 3");
    check("maze", "S.#\n#.E", "Праворуч, вниз, →").exits(0);
    check("swap-sort", "BBWW", "Swap 1 and 3, swap 2<->4").exits(0);
    let wrong = check("magic-square", "..6\n3..\n...", "8 1 6 / 3 5 7 / 4 2 9").exits(1);
    assert!(wrong.out.contains("The sum in column c is 22, not 15."), "{wrong:?}");
    run("generate hanoi --count 3", "").exits(0).says("all the same");
    assert_eq!(run("generate hanoi --count 3 --seed 1 --set scattered=on", "").err, "");
}
