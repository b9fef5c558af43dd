#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::{Folder, Run, utf16};

pub const HANOI: &str = "def move(n, a, b, c):
    if n: move(n - 1, a, c, b); print(a, c); move(n - 1, b, a, c)
move(int(input('Кілець: ')), 1, 2, 3)
";

const TILES: &str = r#"
import sys
rows = sys.stdin.read().split()
height, width = len(rows), len(rows[0])
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
def tile(y, x): return rows[y][x] if 0 <= y < height and 0 <= x < width else "R"
def enter(y, x, dy, dx, smelly):
    here = tile(y, x)
    live = any(tile(y + a, x + b) == "Y" for a, b in WAYS.values())
    if here in "RY" or (here == "B" and (smelly or live)): return None
    if here == "U" and x < width - 1: return enter(y + dy, x + dx, dy, dx, False)
    return y, x, here == "O" or (smelly and here != "U")
start = enter(height // 2, 0, 0, 1, False)
queue, seen = [(start, [])] if start else [], set()
for (y, x, smelly), path in queue:
    if x == width - 1: print(*path); break
    if (y, x, smelly) in seen: continue
    seen.add((y, x, smelly))
    for name, (dy, dx) in WAYS.items():
        if there := enter(y + dy, x + dx, dy, dx, smelly): queue.append((there, path + [name]))
else: print("No solution")
"#;

/// A folder with a task of three tests: towers of one, two and three rings.
pub fn with_task(options: &str) -> Folder {
    let folder = Folder::new();
    let hanoi = "assignment hanoi --set target=3 --set rings=3 --format rings --seed 1 -o task";
    folder.run(&format!("{hanoi} {options}"), "").exits(0);
    folder
}

/// Each student with their score and the verdict of their last test.
pub fn outcomes(run: &Run) -> Vec<String> {
    let outcome = |line: &Value| {
        let last =
            line["tests"].as_array().unwrap().last().map(|it| it["verdict"].as_str().unwrap());
        format!("{} {} {}", line["student"].as_str().unwrap(), line["score"], last.unwrap_or("-"))
    };
    run.json().iter().map(outcome).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_language_is_built_and_run_with_its_prompts() {
    let body = r"{ if (n > 0) { h(n - 1, a, c, b); SAY; h(n - 1, b, a, c); } }";
    let solver = |head: &str, say: &str| format!("{head} {}\n", body.replace("SAY", say));
    let c_like = "void h(int n, int a, int b, int c)";
    let programs = [
        ("gcc", "c/main.c", "#include <stdio.h>\n#include \"h.h\"\nint main() { int n; printf(\"N = \"); scanf(\"%d\", &n); h(n, 1, 2, 3); }".into()),
        ("gcc", "c/h.h", format!("{c_like};")),
        ("gcc", "c/h.c", solver(&format!("#include <stdio.h>\n{c_like}"), r#"printf("Move disk %d from %c to %c\n", n, 64 + a, 64 + c)"#)),
        ("g++", "cpp.cpp", solver(&format!("#include <iostream>\n{c_like}"), r#"std::cout << a << "->" << c << std::endl"#) + "int main() { int n; std::cin >> n; h(n, 1, 2, 3); }"),
        ("javac", "java.java", solver(&format!("package a.b;\npublic class Towers {{ static {c_like}"), r#"System.out.println(a + ":" + c)"#) + "public static void main(String[] x) { h(new java.util.Scanner(System.in).nextInt(), 1, 2, 3); } }"),
        ("node", "js.js", solver("import fs from 'fs';\nfunction h(n, a, b, c)", "console.log(a, c)") + "h(+fs.readFileSync('/dev/stdin', 'utf8'), 1, 2, 3)"),
        ("rustc", "rust 2.rs", solver("fn h(n: u8, a: u8, b: u8, c: u8)", r#"println!("\x1b[1m{a} {c}\x1b[0m")"#) + "fn main() { h(std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap(), 1, 2, 3) }"),
    ];
    let is_installed = |tool: &str| which::which(tool).is_ok() || std::env::var_os("CI").is_some();
    let mut folder = with_task("").with("class/utf16.py", utf16(&HANOI.replace('\n', "\r\n")));
    let mut expected = vec!["utf16 100 accepted".to_owned()];
    for (_, name, source) in programs.iter().filter(|(tool, ..)| is_installed(tool)) {
        folder = folder.with(&format!("class/{name}"), source);
        expected.push(format!("{} 100 accepted", name.split(['/', '.']).next().unwrap()));
    }
    expected.sort();
    expected.dedup();
    let run = folder.run("grade task class --json", "").exits(0);
    assert_eq!(outcomes(&run), expected, "{}", run.out);
}

#[test]
fn each_failure_has_its_verdict_and_stops_nobody_else() {
    let folder = with_task("--shortest --memory-limit 64")
        .with("class/compile.py", "def f(:")
        .with("class/crash.py", "print(1 / 0)")
        .with("class/flood.py", "print('1 2\\n' * 3_000_000)")
        .with("class/longer.py", format!("print('1 2\\n2 1')\n{}", HANOI.replace("'Кілець: '", "")))
        .with("class/memory.py", "import time\nx = b'x' * (100 << 20)\ntime.sleep(60)")
        .with("class/nap.py", format!("import time\ntime.sleep(0.9)\n{HANOI}"))
        .with("class/paper/essay.pdf", "")
        .with("class/slow.py", "import time\nwhile time.process_time() < 5: pass")
        .with("class/unreadable.py", "print('1 2\\nzap\\n1 3')")
        .with("class/wrong.py", HANOI.replace("a, c, b", "a, b, c"));
    let run = folder.run("grade task class --json --time-limit 0.7 --threads 6", "").exits(0);
    let expected = [
        "compile 0 compile-error",
        "crash 0 crashed",
        "flood 0 output-limit",
        "longer 0 not-shortest",
        "memory 0 memory-limit",
        "nap 100 accepted",
        "paper 0 compile-error",
        "slow 0 time-limit",
        "unreadable 0 unreadable",
        "wrong 33 wrong",
    ];
    assert_eq!(outcomes(&run), expected);
    assert!(run.out.contains("ZeroDivisionError") && run.out.contains("essay.pdf"));
}

#[test]
fn a_moodle_zip_gives_a_spreadsheet_and_pages() {
    let wrong =
        HANOI.replace("a, c, b", "a, b, c") + "import sys; print('<script>', file=sys.stderr)";
    let inner = zipped(&[("hw/main.py", b"import towers"), ("hw/towers.py", HANOI.as_bytes())]);
    let class = zipped(&[
        ("Ганна Іваненко_11_assignsubmission_file/hanoi.py", HANOI.as_bytes()),
        ("Ганна Іваненко_12_assignsubmission_file_/hw.zip", &inner),
        ("=1+1_13_assignsubmission_file_a.py", wrong.as_bytes()),
        ("Bomb_14_assignsubmission_file/a.py", &vec![b' '; 1_100_000]),
        ("Torn_15_assignsubmission_file/a.zip", b"PK"),
        ("../escaped.py", b""),
        ("__MACOSX/._hanoi.py", b""),
    ]);
    let folder = with_task("--lang uk").with("class.zip", class);
    let run = folder.run("grade task class.zip --json --csv marks.csv --report pages", "");
    let expected = [
        "=1+1 33 wrong",
        "Bomb 0 compile-error",
        "Torn 0 compile-error",
        "Ганна Іваненко (11) 100 accepted",
        "Ганна Іваненко (12) 100 accepted",
    ];
    assert_eq!(outcomes(&run.exits(0).says("../escaped.py was passed over")), expected);
    let marks = folder.read("marks.csv");
    assert!(
        marks.starts_with("\u{feff}\"student\",") && marks.contains("\r\n\"'=1+1\","),
        "{marks}"
    );
    assert!(marks.contains("\"Ганна Іваненко (11)\",100,3,3,"), "{marks}");
    let page = folder.read("pages/1-1.html");
    assert!(page.contains("&lt;script&gt;") && page.contains("<svg") && !page.contains("Ганна"));
    assert!(folder.read("pages/index.html").contains("href=\"Ганна-Іваненко-12.html\""));
    folder.run("grade task class.zip --csv class.zip", "").exits(2).says("end in .csv");
}

#[test]
fn the_report_draws_the_board_at_the_first_wrong_move() {
    let folder = with_task("").with("bob.py", HANOI.replace("a, c, b", "a, b, c"));
    let run = folder.run("grade task bob.py --report pages", "").exits(0);
    assert!(
        run.out.contains("33%, with 1 of 3") && run.out.contains("Illegal: move 2"),
        "{}",
        run.out
    );
    assert!(folder.read("pages/bob.html").contains("just before the wrong move, number 2"));
}

#[test]
fn a_missing_tool_is_not_the_students_fault() {
    let folder = with_task("").with("ann.c", "int main() {}");
    let mut command = folder.command(&["grade", "task", "ann.c", "--json"]);
    let run = Run::of(command.env("PATH", folder.path("")).output().unwrap());
    assert_eq!(outcomes(&run.exits(2).says("“gcc”, which is not installed")), ["ann null -"]);
}

#[test]
fn a_command_runs_with_the_files_that_it_names() {
    let folder = with_task("").with("my hanoi.py", HANOI);
    let commands = ["ann=exec:python3 'my hanoi.py'", "spy=exec:cat task/data/sample/1.ans"];
    let run = folder.run_with(&["grade", "task", "--json", commands[0], commands[1]], "").exits(0);
    assert_eq!(outcomes(&run), ["ann 100 accepted", "spy 0 crashed"]);
}

#[test]
fn the_tiles_tests_pass_a_plain_solver_and_catch_its_usual_mistakes() {
    let mistakes = [
        ("cross-itself", "(y, x, smelly) in seen", "(y, x, True) in seen or (y, x, False) in seen"),
        ("live-water", "smelly or live", "smelly"),
        ("purple-finish", " and x < width - 1", ""),
        (
            "change-smell",
            "enter(y + dy, x + dx, dy, dx, False)",
            "enter(y + dy, x + dx, dy, dx, smelly)",
        ),
    ];
    let mut folder = Folder::new().with("class/right.py", TILES);
    for (name, right, wrong) in mistakes {
        folder = folder.with(&format!("class/{name}.py"), TILES.replace(right, wrong));
    }
    folder.run("assignment tiles --shortest --count 1 --seed 5 -o task", "").exits(0);
    for line in folder.run("grade task class --json", "").exits(0).json() {
        let (student, tests) =
            (line["student"].as_str().unwrap(), line["tests"].as_array().unwrap());
        match tests.iter().find(|test| test["name"].as_str().unwrap().ends_with(student)) {
            Some(own) => assert_eq!(own["passed"], false, "{student}"),
            None => assert_eq!((student, &line["score"]), ("right", &100.into())),
        }
    }
}

#[test]
fn a_game_for_two_needs_its_result_and_a_move() {
    let right = "n = int(input('Pile? ')) % 11\nprint(f'win {n}' if n else 'loss')";
    let folder = Folder::new()
        .with("class/a.py", right)
        .with("class/b.py", right.replace(" {n}", ""))
        .with("class/c.py", right.replace("{n}", "{n % 10 + 1}"));
    folder.run("assignment matches-last-wins --count 1 --seed 1 -o task", "").exits(0);
    let run = folder.run("grade task class --json", "").exits(0);
    assert_eq!(outcomes(&run)[0], "a 100 accepted");
    assert!(run.out.contains("no move is given") && run.out.contains("does not keep it"));
}

#[test]
fn the_problem_of_judge_is_graded() {
    let right = "for _ in range(int(input('Matches: '))):
    lead = sum((0, 1, -1)[('RPS'.find(a) - 'RPS'.find(b)) % 3] for a, b in (input().split() for _ in range(int(input()))))
    print('Player 1' if lead > 0 else 'Player 2' if lead < 0 else 'TIE')";
    let folder =
        Folder::new().with("class/a.py", right).with("class/b.py", right.replace("> 0", ">= 0"));
    folder.run("assignment judge --count 1 --seed 1 -o task", "").exits(0);
    let run = folder.run("grade task class --json --time-limit 20", "").exits(0);
    assert_eq!(outcomes(&run)[0], "a 100 accepted");
    assert!(run.out.contains("should be “TIE”, but the program says “Player 1”"));
}

#[test]
fn what_beginners_print_around_an_answer_does_no_harm() {
    let bare = HANOI.replace("'Кілець: '", "");
    let folder = with_task("")
        .with("class/a.py", HANOI.replace("Кілець: ", "Enter the number"))
        .with(
            "class/b.py",
            bare.replace("int(input())", "(n := int(input()), print('You gave', n, end=' '))[0]"),
        )
        .with("class/c.py", format!("{HANOI}input('Press Enter to exit')"));
    let run = folder.run("grade task class --json", "").exits(0);
    assert_eq!(outcomes(&run), ["a 100 accepted", "b 100 accepted", "c 0 crashed"]);
    assert!(run.out.contains("The answer is right, but"));
}

#[test]
fn students_are_found_in_the_folders_that_people_make() {
    let folder = with_task("")
        .with("a/Ann.py", HANOI)
        .with("a/Bob/hanoi.py", HANOI)
        .with("a/Bob/test_hanoi.py", "import hanoi, pytest")
        .with("a/Cat.pas", "")
        .with("a/feedback/index.html", "")
        .with("a/notes.txt", "")
        .with("b/Ann.py", HANOI)
        .with("b/group/Dan/main.py", HANOI)
        .with("b/group/Eve/hanoi.py", HANOI)
        .with("home/main.py", "import parts.towers")
        .with("home/parts/towers.py", HANOI);
    let run =
        folder.run("grade task a b home --json", "").exits(0).says("notes.txt was passed over");
    let expected = [
        "a/Ann 100 accepted",
        "Bob 100 accepted",
        "Cat 0 compile-error",
        "b/Ann 100 accepted",
        "group 0 compile-error",
        "home 100 accepted",
    ];
    assert_eq!(outcomes(&run), expected);
    assert!(run.out.contains("Dan/main.py, Eve/hanoi.py"));
}

#[test]
fn tests_that_lie_too_deep_or_are_too_large_are_refused() {
    let folder = with_task("").with("Ann.py", HANOI);
    std::fs::create_dir_all(folder.path("task/data/secret/a/b/c/d")).unwrap();
    folder.run("grade task Ann.py", "").exits(2).says("too deep");
    std::fs::remove_dir_all(folder.path("task/data/secret/a")).unwrap();
    std::fs::File::create(folder.path("task/data/huge.in")).unwrap().set_len(5 << 30).unwrap();
    folder.run("grade task Ann.py", "").exits(2).says("MB in all");
}

#[test]
fn odd_names_in_a_zip_neither_mix_students_up_nor_leave_their_folders() {
    let deep = format!("{}main.py", "a/".repeat(40));
    let where_am_i = format!("{HANOI}import os\nos.listdir(os.path.dirname(__file__))");
    let class = zipped(&[
        ("Ann_1_assignsubmission_file_../main.py", where_am_i.as_bytes()),
        ("Ann_2_assignsubmission_file/main.py", HANOI.as_bytes()),
        ("Ann (1)/main.py", HANOI.as_bytes()),
        (&deep, HANOI.as_bytes()),
    ]);
    let folder = with_task("").with("class.zip", class);
    let run = folder.run("grade task class.zip --json", "").says("path is too long");
    let distinct: std::collections::BTreeSet<_> = outcomes(&run).into_iter().collect();
    assert_eq!(distinct.iter().filter(|it| it.contains(" 100 ")).count(), 3, "{distinct:?}");
}

#[test]
fn a_zip_that_lies_too_deep_is_named() {
    let innermost = zipped(&[("main.py", HANOI.as_bytes())]);
    let own = zipped(&[("final.zip", &innermost)]);
    let class = zipped(&[("Ann/hw.zip", &own), ("Bob/main.py", HANOI.as_bytes())]);
    let folder = with_task("").with("class.zip", class).with("unpacked/Ann/hw.zip", own);
    folder.run("grade task class.zip --json", "").says("final.zip in Ann was passed over");
    let run = folder.run("grade task unpacked --json", "");
    assert!(outcomes(&run)[0].contains(" 100 "), "{:?}", outcomes(&run));
}
