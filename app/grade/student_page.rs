//! One student's page, which shows nothing of the others.

use ihroteka::engine::text::{is_control_or_bidi, printable};
use ihroteka::{Translator, msg, say};
use maud::{Markup, html};

use super::marks::Grade;
use super::test_run::{TestRun, Verdict};
use crate::app::assignment::{Task, TestFile};
use crate::app::console::html::{figure, page, picture_of};
use crate::app::console::layout::decimal;

const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 2000;

/// The start of a text, with its control characters made visible.
fn listing(heading: &str, text: &str) -> Markup {
    let shown = |line: &str| {
        let start: String = line.replace('\t', "    ").chars().take(MAX_LINE_CHARS).collect();
        let more = if line.chars().nth(MAX_LINE_CHARS).is_some() { "…" } else { "" };
        printable(&start) + more + "\n"
    };
    let mut lines: String = text.lines().take(MAX_LINES).map(shown).collect();
    lines.extend(text.lines().nth(MAX_LINES).map(|_| '…'));
    html! { div { h3 { (heading) } pre { (lines) } } }
}

fn failure(test: &TestFile, run: &TestRun, translator: &Translator) -> Markup {
    let heading = |id| say!(translator, id);
    if run.verdict == Verdict::CompileError {
        return html! {
            p.failed { (run.why(translator)) }
            @if !run.errors.is_empty() { (listing(&heading("class-compiler-said"), &run.errors)) }
        };
    }
    let at_fault = run.marked().and_then(|marked| marked.position_at_fault());
    let board = at_fault.or_else(|| Some((test.case.start()?, msg!("class-board-start"))));
    let picture = board.and_then(|(position, caption)| {
        let caption = translator.say(&caption);
        Some(figure(&picture_of(position, &caption, translator)?, &caption))
    });
    html! {
        h2 { (say!(translator, "class-smallest-failure", name = &*test.name)) }
        @if let Some(description) = &test.description { p { (description) } }
        p.failed { (run.why(translator)) }
        @if let Some(picture) = picture { (picture) }
        div.columns {
            (listing(&heading("class-input"), &test.input))
            (listing(&heading("class-printed"), &run.output))
            @if let Some(answer) = &test.answer { (listing(&heading("class-right-answer"), answer)) }
        }
        @if !run.errors.is_empty() { (listing(&heading("class-error-output"), &run.errors)) }
    }
}

fn all_tests(grade: &Grade, translator: &Translator) -> Markup {
    let seconds = |run: &TestRun| decimal(run.time.as_secs_f64(), translator.language());
    html! {
        h2 { (say!(translator, "class-all-tests")) }
        ul.tests { @for (test, run) in grade.runs() { li {
            span.passed[run.has_passed].failed[!run.has_passed] {
                (if run.has_passed { "✓ " } else { "✗ " }) (test.name) ": "
                (translator.say(&run.verdict.name()))
            }
            " " small { (say!(translator, "class-seconds", seconds = seconds(run))) }
            @if run.verdict != Verdict::Marked(ihroteka::Verdict::Accepted) {
                br; (run.why(translator))
            }
        } } }
    }
}

pub fn student_page(grade: &Grade, task: &Task, translator: &Translator) -> String {
    let smallest = grade.smallest_failure().map(|(_, failure)| failure);
    let body = html! {
        p.quiet { (translator.say(&task.name())) }
        @match (&grade.runs, grade.score()) {
            (Err(cause), _) => p { (say!(translator, "class-not-graded-because", cause = cause.clone())) },
            (Ok(runs), score) => p.score {
                (say!(translator, "class-result", score = score.unwrap_or(0), passed = grade.passed(), tests = runs.len()))
            },
        }
        @if let Some(file) = grade.main_file { p.quiet { (say!(translator, "class-file-run", file = file)) } }
        @if let Some((test, run)) = smallest { (failure(test, run, translator)) }
        @if grade.runs().any(|(_, run)| run.verdict != Verdict::CompileError) { (all_tests(grade, translator)) }
        p.quiet { (say!(translator, "class-at-home")) " " code { "ihroteka grade TASK FILE --report feedback" } }
    };
    page(&grade.student.replace(is_control_or_bidi, " "), translator, &body)
}
