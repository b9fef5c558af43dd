//! Grades as JSON, as a spreadsheet and as text.

use comfy_table::CellAlignment;
use ihroteka::engine::text::{excerpt, printable};
use ihroteka::say;
use serde::Serialize;

use super::marks::{Grade, Summary};
use super::test_run::Verdict;
use crate::app::assignment::TestFile;
use crate::app::console::layout::{decimal, table, wrap};
use crate::app::console::spreadsheet::{Cell, csv};
use crate::app::console::{BOLD, Console, json_line};

const WIDTH: usize = 80;
const MAX_LOG_LINES: usize = 20;

#[derive(Serialize)]
struct StudentLine<'a> {
    student: &'a str,
    score: Option<u8>,
    tests: Vec<TestLine<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct TestLine<'a> {
    name: &'a str,
    verdict: Verdict,
    passed: bool,
    why: String,
    seconds: f64,
}

pub fn as_json(grade: &Grade, console: &Console) -> String {
    let tests = grade.runs().map(|(test, run)| TestLine {
        name: &test.name,
        verdict: run.verdict,
        passed: run.has_passed,
        why: run.why(&console.translator),
        seconds: run.time.as_millis() as f64 / 1000.0,
    });
    json_line(&StudentLine {
        student: grade.student,
        score: grade.score(),
        tests: tests.collect(),
        error: grade.runs.as_ref().err().map(|cause| console.say(cause)),
    })
}

pub fn as_spreadsheet(class: &[Summary], tests: &[TestFile], console: &Console) -> Vec<u8> {
    let heads = ["student", "score", "passed", "tests", "why"];
    let heads = heads.map(|head| say!(console, format!("class-head-{head}")));
    let names = tests.iter().map(|test| test.name.clone());
    let mut rows = vec![heads.into_iter().chain(names).map(Cell::Text).collect::<Vec<_>>()];
    for summary in class {
        let if_graded =
            |number: usize| summary.score.map_or(Cell::Empty, |_| Cell::Number(number as i64));
        let mut row = vec![
            Cell::Text(summary.student.clone()),
            if_graded(summary.score.unwrap_or(0).into()),
            if_graded(summary.passed()),
            if_graded(tests.len()),
            Cell::Text(summary.why.clone()),
        ];
        row.extend(
            summary.verdicts.iter().map(|(verdict, _)| Cell::Text(console.say(&verdict.name()))),
        );
        row.resize_with(rows[0].len(), || Cell::Empty);
        rows.push(row);
    }
    csv(&rows, console.language())
}

pub fn as_table(class: &[Summary], tests: &[TestFile], console: &Console) -> String {
    let heads = ["student", "score", "passed", "failure"];
    let mut rows = vec![heads.map(|head| say!(console, format!("class-head-{head}"))).to_vec()];
    for summary in class {
        let failure = summary.failure.map(|index| match summary.verdicts[index].0 {
            verdict @ Verdict::CompileError => console.say(&verdict.name()),
            verdict => {
                format!("{}: {}", printable(&tests[index].name), console.say(&verdict.name()))
            }
        });
        let [score, passed, failure] = match summary.score {
            Some(score) => [
                format!("{score:>3}"),
                format!("{}/{}", summary.passed(), tests.len()),
                failure.unwrap_or_default(),
            ],
            None => [String::new(), String::new(), say!(console, "class-not-graded")],
        };
        rows.push(vec![printable(&excerpt(&summary.student)), score, passed, failure]);
    }
    table(rows, 0, CellAlignment::Left)
}

/// Every test of a lone student, as at home, with why the smallest failing one failed.
pub fn one_student(grade: &Grade, console: &Console) -> String {
    let Some(score) = grade.score() else { return String::new() };
    let result = say!(
        console,
        "class-result",
        score = score,
        passed = grade.passed(),
        tests = grade.tests.len()
    );
    let mut parts = vec![format!("{BOLD}{}{BOLD:#}: {result}\n", printable(grade.student))];
    let Some((_, (test, run))) = grade.smallest_failure() else { return parts.concat() };
    let paragraph = |text: &str| wrap(text, WIDTH, false).join("\n") + "\n";
    if run.verdict == Verdict::CompileError {
        parts.push(paragraph(&run.why(&console.translator)));
        let log = run.errors.lines().take(MAX_LOG_LINES).map(|line| printable(line) + "\n");
        parts.extend(Some(log.collect::<String>()).filter(|log| !log.is_empty()));
        return parts.join("\n");
    }
    let failures = grade.runs().filter(|(_, run)| !run.has_passed).map(|(test, run)| {
        let seconds = decimal(run.time.as_secs_f64(), console.language());
        let time = (run.verdict == Verdict::TimeLimit)
            .then(|| say!(console, "class-seconds", seconds = seconds));
        vec![printable(&test.name), console.say(&run.verdict.name()), time.unwrap_or_default()]
    });
    parts.push(table(failures.collect(), 0, CellAlignment::Left));
    let smallest = say!(console, "class-smallest-is", name = &*test.name);
    let description = printable(test.description.as_deref().unwrap_or_default().trim());
    parts.push(
        paragraph(&format!("{smallest} {description}")) + &paragraph(&run.why(&console.translator)),
    );
    parts.join("\n")
}
