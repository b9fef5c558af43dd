//! Files from elsewhere, each beside the same position in the standard notation.

use super::{Formats, Input};

/// Each position with `/` between its rows, or a fault's id and line.
fn read(game: &str, text: &str) -> String {
    let variant = crate::find(game).unwrap().variant(&[]).unwrap();
    let brief = |input| match input {
        Input::Position(read) => Some(read.position.to_string().replace('\n', "/")),
        Input::Fault(error) => {
            Some(format!("{}@{}", error.cause().id(), error.line().unwrap_or(0)))
        }
        Input::Note(_) => None,
    };
    variant.read_all(text, Formats::default()).filter_map(brief).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn assert_all_read(game: &str, wanted: &str, texts: &[&str]) {
    let found = texts.iter().map(|text| (text, read(game, text)));
    let wrong: Vec<_> = found.filter(|(_, found)| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn sliding_boards() {
    let texts = [
        "3\r\n 1  2  3\r\n 4  0  6\r\n 7  5  8\r\n",
        "Puzzle 4\n3 3\n\n1 2 3\n4 x 6\n7 5 8",
        "#hard one\n3 #size\n1 2 3\n# the middle\n4 0 6\n7 5 8",
        "3\n1 2 3 4 0 6 7 5 8",
        "1\n1 2 3\n4 0 6\n7 5 8",
        "17: 1 2 3 4 0 6 7 5 8",
        "1234x6758",
        "[[1, 2, 3], [4, 'X', 6], [7, 5, 8]]",
        "1 2 3\n4   6\n7 5 8",
        "+---+---+---+\n| 1 | 2 | 3 |\n| 4 |   | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
        "1\t2\t3\n4\t\t6\n7\t5\t8",
        "1\t\t2\t\t3\n4\t\t0\t\t6\n7\t\t5\t\t8",
        "1,2,3,,\n4,,6,,\n7,5,8,,",
        "1 2 3 / 4 _ 6 / 7 5 8",
    ];
    assert_all_read("fifteen", "1 2 3 4 0 6 7 5 8", &texts);
    let texts = [
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13   14 15",
        " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13    14 15",
        "1  2  3  4\n5  6  7  8\n9  10 11 12\n13    14 15",
        "No. Board Length\n7  1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15  2  2  1,024",
    ];
    assert_all_read("fifteen", "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15", &texts);
    let texts = [
        "2 3\n0 1 2\n3 4 5",
        "3x2\n0 1 2\n3 4 5",
        "3x2:0,1,2,3,4,5",
        "  1 2\n3 4 5",
        ",1,2\n3,4,5",
    ];
    assert_all_read("fifteen", "0 1 2/3 4 5", &texts);
}

#[test]
fn a_fault_is_told_in_the_notation_that_the_file_is_in() {
    for (game, text, wanted) in [
        ("fifteen", "3\n1 2 3\n4 5 5\n7 8 0", "sliding-twice@3"),
        ("fifteen", "3\n1 2 3\n4 5 6", "input-rows-missing@1"),
        ("fifteen", "9\n1 2 3", "input-square-too-large@1"),
        ("fifteen", "5\n1 2\n3 0\n1 2\n0 3", "1 2/3 0, 1 2/0 3, sliding-miscount@1"),
        ("fifteen", "1 2 3/4 5/7 8 0", "sliding-uneven-rows@1"),
        ("fifteen", "3x3:1,2,3,0", "sliding-not-of-size@1"),
        ("fifteen", "1 2 3\nїї 5\n6 7 8", "input-bad-number-or-blank@2"),
        ("fifteen", "[[1,2,3],[4,5,6],[7,8,0)]", "input-stray-bracket@1"),
        ("magic-square", "2 3\n2 7 6\n9 5 1", "input-oblong@1"),
        ("hanoi", "99", "hanoi-bad-count@1"),
        ("hanoi", "1114", "input-bad-letter@1"),
        ("hanoi", "[[3,1],[],[]]", "hanoi-missing-ring@1"),
        ("hanoi", "[[2,3,1],[],[]]", "hanoi-bad-stack@1"),
        ("maze", "#####\n#S  #\n# #\n#  E#\n#####", "#####/#S..#/#.#../#..E#/#####"),
        ("maze", "#####\n#S  #\n#  #\n#  E#\n#####", "maze-short-row@3"),
        ("maze", "#####\n#S  #\n#####", "maze-no-exit@1"),
        ("maze", "S..\n.#.\n...", "maze-no-exit@1"),
        ("maze", "S01\n100\n11E", "notation-ambiguous@0"),
    ] {
        assert_eq!(read(game, text), wanted, "{text}");
    }
}

#[test]
fn towers_and_balls() {
    let texts =
        ["[[3,2],[],[1]]", "([2, 3], [], [1])", "[[2,1],[],[0]]", "pegs = [[3, 2],\n [], [1]]"];
    assert_all_read("hanoi", "311", &texts);
    assert_all_read("hanoi", "321", &["[[3],[2],[1]]"]);
    assert_all_read("hanoi", "1, 11, 111, 1111", &["1\n2\n3\n4"]);
    assert_all_read("hanoi", "1, 2, 3", &["1\n2\n3"]);
    let texts = [">>_<<<", "LL RRR", "1 1 0 2 2 2", "[1, 1, 0, -1, -1, -1]", "Frogs:\nЧЧ-БББ"];
    assert_all_read("seven-holes", "BB_WWW", &texts);
    let texts =
        ["2 0 1 0", "2010", "nums = [2, 0, 1, 0]", "4\n2 0 1 0", "2\n0\n1\n0", "4\nb\nr\nw\nr"];
    assert_all_read("dutch-flag", "BRWR", &texts);
    assert_all_read("swap-sort", "BWWB", &["1,0,0,1"]);
}

#[test]
fn squares() {
    let texts =
        ["a\t\tc\n\t\t\n\ta\t", "a,,c\n,,\n,a,", "1 0 3\n0 0 0\n0 1 0", "3\na.c\n...\n.a.\n0"];
    assert_all_read("latin-square", "a.c/.../.a.", &texts);
    assert_all_read("latin-square", "ab./ba./...", &["a\tb\t\nb\ta\t\n\t\t\n"]);
    assert_all_read("latin-square", ".../ab./ba.", &[",,\na,b,\nb,a,\n"]);
    assert_all_read("latin-square", "ab/ba", &["a\tb\t\nb\ta\t\n", "\ta\tb\n\tb\ta"]);
    assert_all_read("tic-tac-toe", "X../.O./...", &["X\t\t\n\tO\t\n\t\t"]);
    assert_all_read(
        "magic-square",
        "276/951/438, 2../.../...",
        &["3\n2 7 6\n9 5 1\n4 3 8\n3\n2 0 0\n0 0 0\n0 0 0\n-1"],
    );
}

#[test]
fn mazes() {
    let texts = [
        "My maze\n\n  #####\n  #s  #\n  ### #  \n  #G  #\n  #####\n",
        "5 5\n#####\n#A..#\n###.#\n#B..#\n#####",
        "#####\n\n#o  #\n\n### #\n\n#x  #\n\n#####",
        "█████\n█S  █\n███ █\n█F  █\n█████",
        "XXXXX\nXSOOX\nXXXOX\nXEOOX\nXXXXX",
        "# # # # #\n# S     #\n# # #   #\n# E     #\n# # # # #",
        "maze = [\n    \"#####\",\n    \"#S  #\",\n    \"### #\",\n    \"#E  #\",\n    \"#####\",\n]",
        "[[1,1,1,1,1],[1,2,0,0,1],[1,1,1,0,1],[1,3,0,0,1],[1,1,1,1,1]]",
        "0 0 0 0 0\n0 S 1 1 0\n0 0 0 1 0\n0 E 1 1 0\n0 0 0 0 0",
        "+---+\n|S  |\n+-+ +\n|E  |\n+---+",
        "+---+\n|S..|\n+-+.+\n|E..|\n+---+",
    ];
    assert_all_read("maze", "#####/#S..#/###.#/#E..#/#####", &texts);
    let openings = [
        "#####\nS   #\n### #\n#\n#####",
        "#####\n    #\n### #\n#\n#####",
        "11111\n00001\n11101\n10000\n11111",
    ];
    assert_all_read("maze", "#####/S...#/###.#/#...E/#####", &openings);
    assert_all_read("maze", "S../##./E..", &["S  \n## \nE  \n"]);
    assert_all_read("maze", "..S/.##/..E", &["  S\n ##\n  E\n"]);
    assert_all_read("maze", "S#E/.#./...", &["S#E\n # \n   \n"]);
    assert_all_read(
        "maze",
        "#####/#S.../####./#E.../#####",
        &["#####\n#S   \n#### \n#E   \n#####"],
    );
    let wide = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+";
    assert_all_read("maze", "#######/#S....#/####..#/#E....#/#######", &[wide]);
    assert_all_read("maze", "S./#E", &["+---+---+\n| S | . |\n+---+---+\n| # | E |\n+---+---+"]);
}
