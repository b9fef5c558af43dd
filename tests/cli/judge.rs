use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::testing::cases;
use crate::{run, utf16};

const EXAMPLE: &str = "3\n2\nR P\nS R\n3\nP P\nR S\nS R\n1\nP R\n";
const VERDICTS: &str = "Player 2\nTIE\nPlayer 1\n";

#[test]
fn the_example_is_judged_however_it_was_saved() {
    let words = |[rock, paper, scissors]: [&str; 3]| {
        EXAMPLE.replace('S', scissors).replace('P', paper).replace('R', rock)
    };
    for saved in [
        EXAMPLE.trim_end().to_owned(),
        EXAMPLE.to_lowercase().replace('\n', "\r"),
        EXAMPLE.replace(' ', ""),
        EXAMPLE.replace(' ', ";").replace('\n', " \n\n"),
        EXAMPLE.replace('\n', " "),
        format!("Sample input 1\n// from the book\n```\n{EXAMPLE}```\n"),
        words(["К", "п", "Н"]),
        words(["rock", "paper", "scissors"]),
        words(["Камінь", "папір", "ножиці"]),
    ] {
        run("judge --lang uk", &saved).exits(0).prints(VERDICTS);
    }
    run("judge", utf16(&words(["К", "П", "Н"]))).exits(0).prints(VERDICTS);
    let first = json!({"match": 1, "verdict": "Player 2", "rounds": 2, "wins": [0, 2]});
    assert_eq!(run("judge --json", EXAMPLE).json()[0], first);
}

#[test]
fn faults_name_their_line_and_spare_the_other_matches() {
    for (input, verdicts, place) in [
        ("2\n1\nР S\n1\nR S\n", "Player 1\n", "line 3, column 1: The Cyrillic “Р”"),
        ("2\n2\nR S\n1\nR R\n", "TIE\n", "line 2: The number of rounds is given as 2"),
        ("2\n1\nR S\nR P\n0\n", "TIE\n", "line 4: This round is one too many: line 2"),
        ("2\n1\nR S\n", "Player 1\n", "line 1: The number of matches"),
        ("1\n1\nR S\n1\nR S\n", "Player 1\n", "line 4: Another match"),
        ("1\n1\nR\nS\n", "", "line 3, column 1: A round needs two"),
        ("1\nR S\n", "", "line 2: A round comes before its count"),
        ("1x\n1\nR S\n", "", "line 1, column 1: “1x” is not a count"),
        ("", "", "empty"),
    ] {
        run("judge", input).exits(2).prints(verdicts).says(place);
    }
}

/// The two throws of a round, and what separates them.
fn round() -> impl Strategy<Value = (char, &'static str, char)> {
    // One number for a round is much cheaper to generate than three strategies.
    (0..9 * 50_usize).prop_map(|number| {
        let throw = |index: usize| ['R', 'P', 'S'][index % 3];
        (throw(number), if number / 9 == 49 { ", " } else { " " }, throw(number / 3))
    })
}

proptest! {
    #![proptest_config(cases(3))]

    /// Each input is several times the size of the pieces that the program reads.
    #[test]
    fn a_long_input_agrees_with_a_plain_count(matches in vec(vec(round(), 0..100), 1000)) {
        let (mut input, mut verdicts) = (format!("{}\n", matches.len()), String::new());
        let beats = |a, b| i32::from(matches!((a, b), ('R', 'S') | ('S', 'P') | ('P', 'R')));
        for rounds in matches {
            writeln!(input, "{}", rounds.len()).unwrap();
            let mut lead = 0;
            for (first, separator, second) in rounds {
                lead += beats(first, second) - beats(second, first);
                writeln!(input, "{first}{separator}{second}").unwrap();
            }
            verdicts += ["Player 2\n", "TIE\n", "Player 1\n"][(lead.signum() + 1) as usize];
        }
        run("judge", input).exits(0).prints(&verdicts);
    }
}
