use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Folder, assert_fields, run, utf16};

const BOARD: &str = "RRRR\nRPPR\nPUOR\nRPBP\n";
const WALKED: &str = "RRRR\nRPPR\nPUOR\nRPBP\n\nRRRR\nR**R\n***R\nR***\n";

#[test]
fn a_drawn_solution_is_all_that_is_printed() {
    assert_eq!(run("solve tiles", BOARD).exits(0).prints(WALKED).err, "");
    run("solve tiles", "BGYBG\nPGPBG\nPUBPB\nOUGYB\nPPOPP")
        .prints("BGYBG\nPGPBG\nPUBPB\nOUGYB\nPPOPP\n\nBGYBG\nPGPBG\n*****\nOUGYB\nPPOPP\n");
    run("solve tiles", "PR\nPR").exits(1).prints("").says("No solution.");
}

#[test]
fn encodings_and_titles_change_nothing() {
    let windows_1251 = b"\xd0\xb3\xe2\xe5\xed\xfc 1\r\nRRRR\r\nR\xd0\xd0R\r\nPU\xceR\r\nRP\xc2P";
    run("solve tiles", windows_1251)
        .prints(WALKED)
        .says("line 1: “Рівень 1” was taken for a title");
    run("solve tiles", utf16(&BOARD.replace('\n', "\r\n"))).exits(0).prints(WALKED);
    run("solve tiles", &utf16(BOARD)[2..]).exits(0).prints(WALKED);
}

#[test]
fn a_fault_names_its_file_line_column_and_mend() {
    let folder = Folder::new().with("a.txt", "RRRR\nRPУR\n").with("a.xlsx", b"PK\x03\x04\0\0");
    let wanted = "a.txt, line 2, column 3: The Cyrillic “У” could mean Y or U. Type the Latin";
    folder.run("solve tiles a.txt", "").exits(2).prints("").says(wanted);
    folder.run("solve tiles a.xlsx", "").exits(2).says("plain text");
    run("solve fifteen", "1 2 3\n4 2 6\n7 8 0").exits(2).says("line 2, column 3");
    run("solve tiles", "").exits(2).says("empty");
    assert!(!run("solve tiles", "PP\nP\u{1b}[2J").err.contains('\u{1b}'));
}

#[test]
fn a_batch_answers_everything_in_order_and_the_worst_exit_stands() {
    let (solvable, unsolvable) = ("1 2 3 4 5 6 7 0 8\n", "2 1 3 4 5 6 7 8 0\n");
    run("solve fifteen", [solvable, unsolvable].concat()).exits(1);
    let batch = [solvable, "1 2 3 x 5 6 7 0 8\n", unsolvable].concat();
    let answers = run("solve fifteen --json", batch).exits(2).json();
    assert_eq!(answers[0], json!({"solvable": true, "length": 1, "moves": ["8"], "optimal": true}));
    assert_fields(&answers[1], &json!({"line": 2, "column": 7}));
    assert_fields(&answers[2], &json!({"solvable": false}));

    let piles: Vec<_> = (1..=20_000).map(|pile| pile.to_string()).collect();
    let answers = run("solve 19 --json --threads 4", piles.join("\n")).exits(0).json();
    assert_eq!(answers.len(), piles.len());
    assert!(
        (1..).zip(answers).all(|(pile, answer)| (answer["value"] == "loss") == (pile % 11 == 0))
    );
}

#[test]
fn answers_come_before_the_input_ends() {
    let folder = Folder::new();
    let mut child = folder.command(&["solve", "19", "--json"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (pile, value) in [(100, "win"), (11, "loss")] {
        writeln!(child.stdin.as_mut().unwrap(), "{pile}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(value));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn long_lists_stream_and_endless_ones_are_refused_with_their_length() {
    let answer = &run("solve hanoi --json", "1".repeat(14)).exits(0).json()[0];
    assert_eq!(answer["moves"].as_array().unwrap().len(), (1 << 14) - 1);
    let refusal = run("solve hanoi --json", "1".repeat(40)).exits(2).says("1099511627775");
    assert_fields(&refusal.json()[0], &json!({"length": (1_u64 << 40) - 1, "moves": null}));
}

#[test]
fn input_past_a_limit_stops_the_reading() {
    let input = format!("{BOARD}\n{}\n\n{BOARD}", "P".repeat(8193));
    run("solve tiles", input).exits(2).prints(WALKED).says("limit of 8192");
}

#[test]
fn generate_writes_what_solve_reads() {
    let games = run("list --json", "").json();
    for game in games.iter().filter(|game| game["solver"] == true && game["players"] == 1) {
        let id = game["id"].as_str().unwrap();
        let deals = run(&format!("generate {id} --seed 7 --count 2"), "").exits(0).out;
        assert!(deals.ends_with(&run(&format!("generate {id} --seed 8"), "").out), "{id}");
        let answers = run(&format!("solve {id} --json"), deals).exits(0).json();
        assert_eq!(answers.len(), 2, "{id}");
    }
}

#[test]
fn empty_input_is_not_said_to_be_in_a_notation() {
    for game in ["fifteen", "swap-sort", "latin-square"] {
        let refused = run(&format!("solve {game}"), "// nothing\n").exits(2).says("empty");
        assert!(!refused.err.contains("notation"), "{refused:?}");
    }
}
