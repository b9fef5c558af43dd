use proptest::collection::vec;
use proptest::proptest;
use proptest::sample::select;

use super::*;

const TILES: Form = Form::letter_grid("PGRYOUB", 8);
const MAZE: Form = Form::letter_grid("#.SE", 8);
const COLOURS: Form = Form::letter_grid("123456", 8).headed_by(&["top", "bottom"]);
const BALLS: Form = Form::letter_line("BW_", 20);
const SLIDING: Form = Form::number_square(8);
const LATIN: Form = Form::letter_square("abcdefghi.", 9);

fn spelled(block: &Block) -> String {
    let mut cells: Vec<_> = block.letters().iter().map(|it| char::from(*it).to_string()).collect();
    cells.extend(block.numbers().iter().map(|it| it.map_or(".".into(), |it| it.to_string())));
    let rows: Vec<_> = cells.chunks(block.width().max(1)).map(<[_]>::concat).collect();
    assert_eq!(rows.len(), block.height());
    let heading = block.heading().map(|word| format!("{word}({})", block.heading_details()));
    heading.unwrap_or_default() + &rows.join("/") + block.text()
}

/// Every item in short, having checked that the size of the pieces makes no difference.
fn read(text: &str, form: Form) -> String {
    let in_pieces = |size: usize| {
        let (mut reader, letters) = (Reader::new(form), text.chars().collect::<Vec<_>>());
        let pieces = letters.chunks(size).map(String::from_iter);
        let mut items: Vec<_> = pieces.flat_map(|piece| reader.push(&piece)).collect();
        items.extend(reader.finish());
        let brief = |item: &Item| match item {
            Item::Position(block) => spelled(block),
            Item::Skipped(note) => format!("title@{}", note.line().unwrap()),
            Item::Fault(error) => {
                assert!(!error.to_string().contains('⟦'), "{error}");
                let place = [error.line(), error.column()].into_iter().flatten();
                let place: Vec<_> = place.map(|number| number.to_string()).collect();
                format!("{}@{}", error.cause().id().trim_start_matches("input-"), place.join(":"))
            }
        };
        items.iter().map(brief).collect::<Vec<_>>().join(" ")
    };
    let whole = in_pieces(usize::MAX);
    assert_eq!(in_pieces(1), whole, "{text:?}");
    whole
}

#[track_caller]
fn assert_reads(form: Form, cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, wanted)| (text, wanted, read(text, form)))
        .filter(|(_, wanted, found)| *wanted != found)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let saved = [
        "BGY\nPOP",
        "\u{feff}BGY\r\nPOP\r\n",
        "bgy\rpop\r",
        "\n\n  B G Y \n\tP\tO\tP\n\n\n",
        "B,G,Y,,\nP;O;P\n,,,\n",
        "\"B\",\"G\",\"Y\"\n\"P\",\"O\",\"P\"",
        "B\u{a0}G\u{a0}Y\nP\u{202f}O\u{200b}P",
        "// a comment\nBGY // the first row\nPOP",
        "# a comment\nBGY # the first row\nPOP",
        "```text\nBGY\nPOP\n```\n",
        "BGY\n\nPOP\n\n",
        "BGY\r\r\nPOP\r\r\n",
        "ВGY\nРОр",
        r#"["BGY", "POP"]"#,
        r#"["BGY\nPOP"]"#,
        "board = [['B','G','Y'],\n\n  ['P','O','P'],  # last\n]",
        "[\n [\n \"B\",\n \"G\",\n \"Y\"\n ],\n [\n \"P\",\n \"O\",\n \"P\"\n ]\n]",
        "['B', 'G', 'Y']\n['P', 'O', 'P']",
        "char b[2][3] = {{'B','G','Y'},{'P','O','P'}};",
        "| B | G | Y |\n|---|---|---|\n| P | O | P |",
        "sep=;\nB;G;Y\nP;O;P",
    ];
    assert_reads(TILES, &saved.map(|text| (text, "BGY/POP")));
}

#[test]
fn many_grids_are_told_apart() {
    assert_reads(
        TILES,
        &[
            ("BG\nPO\n\nGG\nPP", "BG/PO GG/PP"),
            ("BG\n\nPO\n\n\nGG\n\nPP", "BG/PO GG/PP"),
            ("BG\n\nPO\n\nGGG\n\nPPP", "BG/PO GGG/PPP"),
            ("BG\n\nPO\n\nGG\nPP", "BG/PO GG/PP"),
            ("// one\nBG\nPO\n// two\nGG\nPP", "BG/PO GG/PP"),
            (r#"[["BG","PO"],["GG","PP"]]"#, "BG/PO GG/PP"),
            ("BG\nPX\nPP\n\nGG\nPP", "bad-letter@2:2 GG/PP"),
            ("BG\nPO\n\nnot a board\n\nGG\nPP", "BG/PO bad-letter@4:1 GG/PP"),
            ("BG\nPO\n\nGGG\n\nGG\nPP", "BG/PO one-row@4 GG/PP"),
        ],
    );
}

#[test]
fn titles_are_noted_and_damaged_rows_are_not_titles() {
    assert_reads(
        TILES,
        &[
            ("Board 1\nBGYBGY\nPOPPOP", "title@1 BGYBGY/POPPOP"),
            ("Рівень\n\nBGYBGY\nPOPPOP", "title@1 BGYBGY/POPPOP"),
            ("[Level 1]\n3 2\nBGY\nPOP", "title@1 title@2 BGY/POP"),
            ("Group 1\nBG\nPO\nGroup 2\nGG\nPP", "title@1 BG/PO title@4 GG/PP"),
            ("Try this:\n```\nBG\nPO\n```\nGood luck", "title@1 BG/PO title@6"),
            ("BXY\nPOP\nPOP", "bad-letter@1:2"),
            ("bx\nPOP\nPOP", "bad-letter@1:2"),
            ("BGУ\nPOP\nPOP", "ambiguous@1:3"),
            ("B 0 Y\n\nPOP\n\nPOP", "bad-letter@1:3"),
            ("XZB\nPOP\nPOP", "maybe-title@1:1"),
            ("Bxy\nPOP\nPOP", "maybe-title@1:2"),
            ("POP\n\nPOP\n\nXXX\n\nPOP", "bad-letter@5:1"),
            ("BGY Start\nPOP\nPOP", "bad-letter@1:5"),
            ("BG:\nPOP\nPOP", "bad-letter@1:3"),
            ("Only words", "bad-letter@1:2"),
            ("Pogugpp x\nPOPPOPP\nPOPPOPP", "maybe-title@1:9"),
            ("Pogu gpxy\nPOPPOPPO\nPOPPOPPO", "maybe-title@1:8"),
            ("Pogug x\nPOPPO\nPOPPO", "maybe-title@1:7"),
            ("Group 1\nPOPPO\nPOPPO", "title@1 POPPO/POPPO"),
            ("Your board\nPOPP\nPOPP", "title@1 POPP/POPP"),
            ("#GY\nPOP\nPOP", "bad-letter@1:1"),
        ],
    );
    assert_reads(
        MAZE,
        &[("# My maze\n#S#\n#E#", "title@1 #S#/#E#"), ("# S x\n#E#\n###", "bad-letter@1:5")],
    );
    assert_reads(
        SLIDING,
        &[
            ("15 puzzle\n1 2\n3 0", "title@1 12/30"),
            ("one 2 3\n4 5 6\n7 8 0", "bad-number-or-blank@1:1"),
            ("l 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 8 0", "bad-number-or-blank@1:1 123/456/780"),
        ],
    );
}

#[test]
fn faults_have_their_place() {
    assert_reads(
        TILES,
        &[
            ("", "empty@"),
            (" \n// nothing\n", "empty@"),
            ("BGY", "one-row@1"),
            ("BGY\n PO\nPOP", "ragged@2:4"),
            ("BG\nP O P", "ragged@2:5"),
            ("BG\n\nPO\n\nP\n\nGG\n\nGG", "ragged@5:2"),
            ("BG\n\nPO\n\nP", "ragged@5:2"),
            ("BG\nPЖ", "cyrillic@2:2"),
            ("[['B','G'],\n ['P','x']]", "bad-letter@2:8"),
            ("[['B','G'],['P','O']", "open-bracket@1:1"),
            ("[['B','G'),['P','O']]", "stray-bracket@1:10"),
            ("[['B','G'],['P','O']]]", "stray-bracket@1:22"),
            ("[['B','G'],[],['P','O']]", "empty-array@1:12"),
        ],
    );
    let block = Block::parse("\n 1  2  3\n 4 15  6\n\t7,8,0", SLIDING).unwrap();
    let place = |cell| block.error_at(cell, crate::msg!("input-empty"));
    let places = [0, 4, 5, 8].map(|cell| (place(cell).line(), place(cell).column()));
    assert_eq!(places, [(2, 2), (3, 4), (3, 8), (4, 6)].map(|(a, b)| (Some(a), Some(b))));
}

#[test]
fn limits_stop_the_reading() {
    assert_reads(
        TILES,
        &[
            ("BG\nPO\n\nPPPPPPPPP\nPPPPPPPPP\n\nBG\nPO", "BG/PO too-wide@4:9"),
            (&("PP\n".repeat(9) + "\nBG\nPO"), "too-tall@9"),
        ],
    );
    assert_reads(BALLS, &[(&("B".repeat(21) + "\nBW"), "too-long@1:21")]);
    let mut reader = Reader::new(TILES);
    let endless = "P".repeat(1000);
    assert!((0..100).any(|_| !reader.push(&endless).is_empty()) && reader.has_stopped());
}

#[test]
fn lines_stand_one_to_a_line() {
    assert_reads(
        BALLS,
        &[
            ("bw_\n\nW B\nB.W", "BW_ WB B_W"),
            ("BW\nnonsense\nWB", "BW bad-letter@2:1 WB"),
            (r#"["B","W"]"#, "BW"),
            (r#"["BW", "WB"]"#, "BW WB"),
        ],
    );
    assert_reads(
        Form::number_line(1),
        &[
            (
                "Piles\n100\n-5\n7 8\n99999999999\n3",
                "title@1 100 bad-number@3:1 too-long@4:3 number-too-large@5:1 3",
            ),
            ("x\n5", "maybe-title@1:1 5"),
        ],
    );
}

#[test]
fn squares_stand_as_grids_or_on_one_line() {
    let saved = [
        "1 2 3 4 5 6 7 8 _",
        "12345678.",
        "1,2,3,4,5,6,7,8,",
        "123\n456\n78.",
        "1,2,3\n4,5,6\n7,8,",
        "1.0 2.0 3.0\n\n4 5 6\n\n7 8 __\n\n",
        "[1, 2, 3, 4, 5, 6, 7, 8, null]",
        "np.array([[1 2 3]\n [4 5 6]\n [7 8 None]])",
        r#"["123", "456", "78."]"#,
        r#"[["1","2","3"],["4","5","6"],["7","8",""]]"#,
    ];
    assert_reads(SLIDING, &saved.map(|text| (text, "123/456/78.")));
    assert_reads(
        SLIDING,
        &[
            ("123456780\n1 2 3 4 5 6 7 0\n876543210", "123/456/780 not-a-square@2 876/543/210"),
            ("1 2\n\n3 0\n\n2 1\n\n3 0", "12/30 21/30"),
            ("1 2 3 4\n5 6 7 8\n9 10 11 12", "oblong@1"),
            ("1 2\n4 5 6\n7 8 0", "ragged@1:5"),
            (&"1 2 3\n".repeat(40), "square-too-large@1"),
        ],
    );
    assert_reads(
        LATIN,
        &[
            ("a,,\n,,\n,,B", "a../.../..b"),
            (
                "abcbcacab\n.........\nab..............",
                "abc/bca/cab .../.../... ab../..../..../....",
            ),
            (&"abcdefghi\n".repeat(9), &["abcdefghi"; 9].join("/")),
            (&"abcbcacab\n".repeat(11), &["abc/bca/cab"; 11].join(" ")),
        ],
    );
}

#[test]
fn headings_go_with_the_next_grid() {
    assert_reads(
        COLOURS,
        &[
            ("TOP\n12\n34\n\nbottom:\n\n21\n\n43", "top()12/34 bottom()21/43"),
            ("top 1, 2 Lemon\n12\n34", "top(1 2 lemon)12/34"),
            ("Top scores\n12\n34", "title@1 12/34"),
            (r#"["top", "12", "34"]"#, "top()12/34"),
            ("top", "heading-alone@1"),
        ],
    );
}

#[test]
fn free_positions_end_at_an_empty_line() {
    assert_reads(
        Form::FREE,
        &[
            ("// a\r\n```\r\nx 1\r\ny 2 \r\n\r\nz\r\n```", "x 1\ny 2 z"),
            ("Mine:\n\nx 1 // first\ny 2;;\nBye:", "title@1 x 1\ny 2\nBye:"),
            ("x 1\n\ny 2\n\nx 3\n\ny 4\n\n\nz", "x 1\ny 2 x 3\ny 4 z"),
            ("z\n\nx 1\ny 2", "z x 1\ny 2"),
            ("z\n\n# Next\n\nx 1\n\n# End", "z title@3 x 1 title@7"),
            (r#""x 1\ny 2""#, " x 1\ny 2"),
            ("Only words:", "Only words:"),
        ],
    );
    assert_reads(Form::FREE_LINE, &[("Pets:\ncat\ndog\n\nowl", "title@1 cat dog owl")]);
}

#[test]
fn endless_input_stops_the_reading() {
    for form in [TILES, BALLS, SLIDING, Form::FREE] {
        for line in ["", "// note", "```", "[", "Some words:", &" ".repeat(60_000)] {
            let (mut reader, line) = (Reader::new(form), format!("{line}\n"));
            let stops = |_| {
                reader.push(&line);
                reader.has_stopped()
            };
            assert!((0..100_001).any(stops), "{form:?}: {line}");
        }
    }
    let mut reader = Reader::new(SLIDING);
    assert!(reader.push(&"1 2 3\n".repeat(2000)).len() == 1 && reader.has_stopped());
    let mut reader = Reader::new(BALLS);
    let items = reader.push(&format!("[{}]\n", r#""BW","#.repeat(200_000)));
    assert!(items.len() == 100_001 && reader.has_stopped());
}

const SIGNS: &str = "B,G,1,0,a,.,У,Р,[,],(,\",', , ,\n,\n,\n,\r,;,//,```,top,=,\\n,é,#";

proptest! {
    #![proptest_config(crate::testing::cases(1500))]

    #[test]
    fn no_text_makes_the_reader_panic(
        signs in vec(select(SIGNS.split(',').chain([","]).collect::<Vec<_>>()), 0..30),
    ) {
        for form in [TILES, COLOURS, BALLS, SLIDING, LATIN] {
            assert!(!read(&signs.concat(), form).is_empty());
        }
    }
}
