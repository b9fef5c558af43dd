use super::{Content, Verdict};
use crate::engine::input::{Comments, Text};
use crate::engine::text::MISSING;
use crate::{Cancel, Effort, Language, Mark, Translator};

const EIGHT: (&str, &str) = ("fifteen", "1 2 3 4 0 6 7 5 8");
const CORNER: (&str, &str) = ("fifteen", "0 2 3 1 5 6 4 7 8");
const TOWER: (&str, &str) = ("hanoi", "11");
const MAZE: (&str, &str) = ("maze", "S..\n##.\n#E.");

fn mark((game, position): (&str, &str), answer: &str) -> Mark {
    let variant = crate::find(game).unwrap().variant(&[]).unwrap();
    let mark = variant.mark(&variant.read(position).unwrap(), answer, &Effort::thorough());
    let translator = Translator::new(Language::Ukrainian);
    let notes = mark.notes().iter().map(|note| translator.say(&note.message()));
    assert!(!notes.chain(mark.in_words(&translator)).any(|it| it.contains(MISSING)), "{mark:?}");
    mark
}

#[track_caller]
fn assert_verdicts(puzzle: (&str, &str), verdict: Verdict, answers: &[&str]) {
    let marks = answers.iter().map(|answer| (answer, mark(puzzle, answer)));
    let others: Vec<_> = marks.filter(|(_, mark)| mark.verdict() != verdict).collect();
    assert!(others.is_empty(), "{others:#?}");
}

/// The line and column at which an answer stops being readable.
fn fault(puzzle: (&str, &str), answer: &str) -> (Option<u64>, Option<u64>) {
    match mark(puzzle, answer).content() {
        Content::Unreadable(fault) => (fault.line(), fault.column()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn numbers_are_told_from_numbering() {
    let answers = [
        "4 7 8",
        "4,7;8.",
        "[4, 7, 8]",
        "1. 4\n2. 7\n3. 8",
        "1) 4 2) 7 3) 8",
        "1: 4\n2: 7\n3: 8",
        "step,move\n1,4\n2,7\n3,8",
        "Shortest solution, 3 moves:\n4 7 8",
        "My answer 2\n```\nMoves: 4 -> 7 -> 8 // done\n```",
        "- 4\n- 7\n- 8",
        "Answer: 4, 7, 8 (3 moves)",
        "4 → 7 → 8 (3 ходи)",
        "Moves: 4\n7\n8",
        "Moves: 3\n4 7 8",
        "Homework 1-2\nDate 2026-12-26\nLab 2, task 3\n4 7 8",
        "1 2 3\n0 5 6\n4 7 8\npath_to_goal: ['Down', 'Right', 'Right']",
        "4 7 8\nMoves: 3",
        "Minimum number of moves = 3\n4 7 8 # found by A*\nNodes expanded: 17",
    ];
    assert_verdicts(("fifteen", "1 2 3 0 5 6 4 7 8"), Verdict::Accepted, &answers);
}

#[test]
fn a_move_may_be_spread_out_or_packed() {
    let answers = [
        "1:3 1:2 3:2",
        "1 3\n1 2\n3 2",
        "1: 3, 1 : 2, 3:2",
        "1: 1:3\n2: 1:2\n3: 3:2",
        "[[1,3],[1,2],[3,2]]",
        "(1, 3) (1, 2) (3, 2)",
        "move 1 to 3, then 1 to 2, then 3 to 2",
        "1 на 3\n1 на 2\n3 на 2",
    ];
    assert_verdicts(TOWER, Verdict::Accepted, &answers);
    let answers = ["RRd\n1.down\nl", "→ → ↓↓←", "right → right → down → down → left"];
    assert_verdicts(MAZE, Verdict::Accepted, &answers);
}

#[test]
fn towers_are_moved_as_textbooks_print_it() {
    let answers = [
        "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B",
        "Move disk 1 from rod A to rod C\nMove disk 2 from rod A to rod B\nMove disk 1 from rod C to rod B",
        "Step 1: Move a disk from A to C.\nStep 2: Move a disk from A to B.\nStep 3: Move a disk from C to B.",
        "Disk 1 to peg 3 from peg 1\nDisk 2 to peg 2 from peg 1\nDisk 1 to peg 2 from peg 3",
        "Moving 2 disks from A to B\nMove 1 from A to C\nMove 2 from A to B\nMove 1 from C to B",
        "Move 1: left -> right\nMove 2: left -> middle\nMove 3: right -> middle",
        "Перекласти диск 1 з А на С\nПерекласти диск 2 з А на В\nПерекласти диск 1 з С на В",
        r#"["Move disk 1 from A to C", "Move disk 2 from A to B", "Move disk 1 from C to B"]"#,
        "Task 2.1\nMove from A to C using B\nMove from A to B using C\nMove from C to B using A",
        "AC AB CB",
        "[('A', 'C'), ('A', 'B'), ('C', 'B')]",
        "1. a -> c\n2. a -> b\n3. c -> b",
        "3\n1 A C\n2 A B\n1 C B",
        "0 2\n0 1\n2 1",
        "1 3\n1 2\n3 2\n3",
    ];
    assert_verdicts(TOWER, Verdict::Accepted, &answers);
    let wrong_ring = mark(TOWER, "Move disk 1 from A to C\nMove disk 1 from A to B");
    let illegal = wrong_ring.replay().unwrap().illegal.as_ref().unwrap();
    assert_eq!((illegal.step, illegal.why.id()), (2, "hanoi-other-ring"));
}

#[test]
fn a_count_is_not_a_move_even_where_it_looks_like_one() {
    let variant = crate::find("hanoi").unwrap().variant(&[]).unwrap();
    let Some(crate::Answer::Path { moves, .. }) =
        variant.read("11111").unwrap().solve(&Effort::quick())
    else {
        panic!("a tower can be moved");
    };
    let moves = moves.collect::<Vec<_>>().join("\n");
    assert_verdicts(("hanoi", "11111"), Verdict::Accepted, &[&format!("31\n{moves}")]);
    let miscounted = mark(TOWER, "4\n1 3\n1 2\n3 2");
    assert!(
        matches!(miscounted.content(), Content::Unreadable(it) if it.cause().id() == "mark-miscount")
    );
}

#[test]
fn directions_are_read_for_the_gap_or_the_tile_if_only_one_is_legal() {
    let answers =
        ["DDRR", "d, d, r, r", "['Down', 'Down', 'Right', 'Right']", "U2L2", "4\nUULL", "↑↑←←"];
    assert_verdicts(CORNER, Verdict::Accepted, &answers);
    assert_verdicts(CORNER, Verdict::Wrong, &["DDR", "DDD", "U3"]);
    let Content::Unreadable(both) = mark(EIGHT, "DR").content().clone() else { panic!() };
    assert!(both.to_string().contains("--format gap-directions or --format tile-directions"));
    assert_verdicts(EIGHT, Verdict::Accepted, &["Move the blank down\nMove the blank right"]);
}

#[test]
fn boards_in_sequence_are_moves() {
    let answers = [
        "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 8 0",
        "Step 0:\n1 2 3\n4 0 6\n7 5 8\nStep 1\n1 2 3\n4 5 6\n7 0 8\n  |\n \\'/\n1 2 3\n4 5 6\n7 8 0",
        "1 2 3\n4 5 6\n7   8\n1 2 3\n4 5 6\n7 8",
        "Minimum number of moves = 2\n3\n1 2 3\n4 0 6\n7 5 8\n\n3\n1 2 3\n4 5 6\n7 0 8\n\n3\n1 2 3\n4 5 6\n7 8 0\n",
        "Step 1:\n[1, 2, 3]\n[4, 5, 6]\n[7, 0, 8]\nStep 2:\n[1, 2, 3]\n[4, 5, 6]\n[7, 8, 0]\nDone",
    ];
    assert_verdicts(EIGHT, Verdict::Accepted, &answers);
    let jump = mark(EIGHT, "1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 8 0");
    assert_eq!(jump.replay().unwrap().illegal.as_ref().unwrap().place.line, 5);
    assert_verdicts(("jumping-balls", "B_W"), Verdict::Accepted, &["B_W\n_BW\nWB_\nW_B"]);
}

#[test]
fn prompts_and_last_words_are_passed_over_and_listed() {
    let answer =
        "=== Hanoi ===\nEnter the number of disks: A->C\nA->B\nNext?\nC->B\nTotal moves: 3\nDone!";
    let mark = mark(TOWER, answer);
    let skipped: Vec<_> = mark.skipped().iter().map(|it| (it.line, it.text.as_str())).collect();
    let prompt = "Enter the number of disks:";
    let wanted =
        [(1, "=== Hanoi ==="), (2, prompt), (4, "Next?"), (6, "Total moves: 3"), (7, "Done!")];
    assert_eq!((mark.verdict(), &skipped[..]), (Verdict::Accepted, &wanted[..]));
    assert_verdicts(TOWER, Verdict::Accepted, &["Введіть n: 2\n1 3\n1 2\n3 2\nГотово"]);
    assert_verdicts(MAZE, Verdict::Accepted, &["Path found!\nRRDDL\nSolved in 5 steps."]);
}

#[test]
fn a_move_is_never_dropped_as_a_remark() {
    assert_verdicts(EIGHT, Verdict::Accepted, &["Move 5\nMove 8", "Slide 5 up\nSlide 8 left"]);
    assert_verdicts(
        EIGHT,
        Verdict::Wrong,
        &["5\n8\n8", "5 8\nMove 8", "Slide 5 down\nSlide 8 left"],
    );
    assert_eq!(fault(("jumping-balls", "B_W"), "Move ball 1\n3\n2"), (Some(1), Some(6)));
    assert_eq!(fault(MAZE, "Rihgt\nright"), (Some(1), Some(1)));
    assert_eq!(fault(MAZE, "rihgt right\ndown"), (Some(1), Some(1)));
    assert_eq!(fault(MAZE, "right\n right dwon"), (Some(2), Some(8)));
    assert_eq!(fault(MAZE, "RRDDL\ndwon"), (Some(2), Some(1)));
    assert_eq!(fault(TOWER, "A->C\nA->D\nC->B"), (Some(2), Some(1)));
    let damaged = [
        "Move tile 5\nMove tile 8\nMove tile 6x",
        "Move tile 5\nCannot move tile 8\nMove tile 8",
        "Move tile 5 up\nMove tile 8 lfet",
    ];
    assert_verdicts(EIGHT, Verdict::Unreadable, &damaged);
    let damaged = ["A->C\nA->B\nC<-B", "Диск 1 з А на В\nДиск 2 з А на Б\nДиск 1 з В на Б"];
    assert_verdicts(TOWER, Verdict::Unreadable, &damaged);
    assert_eq!(fault(EIGHT, "[5, 8)"), (Some(1), Some(6)));
}

#[test]
fn no_solution_is_an_answer_right_or_wrong() {
    let answers = [
        "No solution",
        "unsolvable\n",
        "-1",
        "Розв’язку немає",
        "розв'язку немає.",
        "This puzzle is not solvable.",
        "Enter the board: IMPOSSIBLE",
        r#"{"solvable":false}"#,
    ];
    assert_verdicts(("fifteen", "2 1 3 4 5 6 7 8 0"), Verdict::Accepted, &answers);
    assert_verdicts(("maze", "S#\n#E"), Verdict::Accepted, &answers);
    assert_verdicts(("magic-square", "11.\n...\n..."), Verdict::Accepted, &answers);
    assert_verdicts(EIGHT, Verdict::Wrong, &answers);
    // An answer cannot hedge.
    assert_verdicts(
        EIGHT,
        Verdict::Unreadable,
        &["No solution\n5 8", "5 8\nNo solution", "", "not impossible"],
    );
    assert_verdicts(EIGHT, Verdict::Wrong, &["Already solved"]);
}

#[test]
fn an_illegal_move_needs_no_search() {
    let variant = crate::find("fifteen").unwrap().variant(&[]).unwrap();
    // One of the boards that need eighty moves.
    let start = variant.read("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1").unwrap();
    let mark = variant.mark(&start, "12 1", &Effort::thorough());
    assert_eq!(
        (mark.verdict(), mark.length(), mark.measure().is_none()),
        (Verdict::Wrong, 1, true)
    );
}

#[test]
fn a_claim_that_the_solver_cannot_test_is_not_marked() {
    let (variant, cancel) = (crate::find("maze").unwrap().variant(&[]).unwrap(), Cancel::default());
    cancel.cancel();
    let mark = variant.mark(&variant.deal(1), "-1", &Effort::quick().cancelled_by(cancel));
    assert_eq!(mark.verdict(), Verdict::Unreadable);
}

#[test]
fn a_named_notation_is_the_only_one_tried() {
    let variant = crate::find("fifteen").unwrap().variant(&[]).unwrap();
    let start = variant.read(EIGHT.1).unwrap();
    for (name, answer, verdict) in [
        ("gap-directions", "DR", Verdict::Accepted),
        ("tile-directions", "DR", Verdict::Wrong),
        ("gap-directions", "5 8", Verdict::Unreadable),
        ("moves", "2\n5 8", Verdict::Wrong),
        ("counted", "2\n5 8", Verdict::Accepted),
        ("counted", "5 8", Verdict::Unreadable),
    ] {
        let (text, formats) =
            (Text::new(answer, Comments::Slashes), variant.formats(&[name.into()]));
        let mark = variant.mark_in(&start, text, formats.unwrap(), &Effort::quick());
        assert_eq!(mark.verdict(), verdict, "{name}: {answer}");
    }
}
