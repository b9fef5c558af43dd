//! The page of the whole class, for the teacher.

use ihroteka::engine::text::printable;
use ihroteka::{Message, Translator, say};
use maud::{Markup, html};

use super::marks::Summary;
use crate::app::assignment::{Task, TestFile};
use crate::app::console::html::page;

fn students(class: &[(Summary, String)], tests: &[TestFile], translator: &Translator) -> Markup {
    let head = |name| say!(translator, format!("class-head-{name}"));
    html! {
        div.scrolls { table.grid {
            thead { tr {
                th { (head("student")) } th.number { (head("score")) }
                @for (number, test) in (1..).zip(tests) { th.test title=(test.name) { (number) } }
            } }
            tbody { @for (summary, link) in class { tr {
                th scope="row" { a href=(link) { (printable(&summary.student)) } }
                td.number { @if let Some(score) = summary.score { (score) } }
                @for (verdict, has_passed) in &summary.verdicts {
                    td.passed[*has_passed].failed[!has_passed] title=(translator.say(&verdict.name())) {
                        (if *has_passed { "✓" } else { "✗" })
                    }
                }
                @if summary.score.is_none() { td colspan=(tests.len()) { (summary.why) } }
            } } }
        } }
    }
}

fn failures(class: &[(Summary, String)], tests: &[TestFile], translator: &Translator) -> Markup {
    let failing =
        class.iter().filter_map(|(summary, link)| Some((summary, link, summary.failure?)));
    html! {
        @if failing.clone().next().is_some() { h2 { (say!(translator, "class-what-went-wrong")) } }
        ul { @for (summary, link, index) in failing { li {
            a href=(link) { (printable(&summary.student)) }
            " " span.quiet { "(" (tests[index].name) ")" } ": " (summary.why)
        } } }
    }
}

fn passes_by_test(
    class: &[(Summary, String)],
    tests: &[TestFile],
    translator: &Translator,
) -> Markup {
    let head = |name| say!(translator, format!("class-head-{name}"));
    let verdicts = |index: usize| class.iter().filter_map(move |(it, _)| it.verdicts.get(index));
    html! {
        h2 { (say!(translator, "class-all-tests")) }
        div.scrolls { table {
            thead { tr { th {} th { (head("test")) } th.number { (head("passed")) } th {} } }
            tbody { @for (index, test) in tests.iter().enumerate() { tr {
                td.number { (index + 1) }
                th scope="row" { (test.name) }
                td.number { (verdicts(index).filter(|it| it.1).count()) "/" (verdicts(index).count()) }
                td.why { @if let Some(description) = &test.description { (description) } }
            } } }
        } }
    }
}

/// Each student comes with the file name of their page. `conditions` says how programs were run.
pub fn class_page(
    class: &[(Summary, String)],
    task: &Task,
    tests: &[TestFile],
    conditions: &[Message],
    translator: &Translator,
) -> String {
    let scores: Vec<_> =
        class.iter().filter_map(|(summary, _)| summary.score).map(usize::from).collect();
    let mean = (2 * scores.iter().sum::<usize>() + scores.len()) / (2 * scores.len()).max(1);
    let perfect = scores.iter().filter(|score| **score == 100).count();
    let body = html! {
        p { (say!(translator, "class-overview", graded = scores.len(), mean = mean, perfect = perfect)) }
        (students(class, tests, translator))
        (failures(class, tests, translator))
        (passes_by_test(class, tests, translator))
        @for condition in conditions { p.quiet { (translator.say(condition)) } }
    };
    page(&translator.say(&task.name()), translator, &body)
}
