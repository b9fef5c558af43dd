//! `grade`: builds students' programs, runs them on an assignment's tests, and reports.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use ihroteka::{msg, say};

use super::options::{LimitChoice, Threads};
use super::submissions::{Trust, build_all, check_outputs};
use crate::app::assignment::Task;
use crate::app::batch;
use crate::app::console::{Console, Exit, Failure, Outcome, Progress, cause_of, print_styled};
use crate::app::grade::{self, Grade, Report, TestRun};
use crate::app::programs::{Builder, Unbuilt, find_submissions};
use crate::app::sandbox::clean_up_on_signal;
use crate::app::store::write_output;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "TASK")]
    task: PathBuf,
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<String>,
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    report: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitChoice,
    #[command(flatten)]
    trust: Trust,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let mut task = Task::open(&options.task)?;
    options.limits.apply_to(&mut task.spec);
    let tests = task.read_tests(&options.task)?;
    let own: Vec<_> =
        [&options.task].into_iter().chain(&options.report).map(PathBuf::as_path).collect();
    let (submissions, notes) = find_submissions(&options.submissions, &own)?;
    for note in &notes {
        console.note(note);
    }
    check_outputs(options.csv.as_deref(), &[options.report.as_deref()])?;
    clean_up_on_signal();
    let sandbox = options.trust.sandbox(&options.submissions, &own, console)?;
    let builder = Builder::new(&sandbox, task.spec.limits().memory_bytes, Some(&options.task));
    let machine = options.threads.machine();
    let programs = build_all(&submissions, &builder, &machine, console)?;

    let total = (submissions.len() * tests.len()) as u64;
    let progress = Progress::new(say!(console, "class-progress-running"), Some(total));
    let run_test = |index: u64, _: &_| {
        let (student, test) = (index as usize / tests.len(), &tests[index as usize % tests.len()]);
        let run = match &programs[student] {
            Ok(program) => TestRun::of(program, test, &task, &sandbox)
                .map_err(|error| msg!("class-cannot-run", cause = cause_of(&error))),
            Err(Unbuilt::Refused { why, log }) => Ok(TestRun::unbuilt(why.clone(), log.clone())),
            Err(Unbuilt::NoTool(why)) => Err(why.clone()),
        };
        progress.advance(1);
        run
    };
    let language = console.chosen.unwrap_or(task.spec.language);
    let mut report = options.report.as_deref().map(|folder| Report::new(folder, &task, language));
    let (mut class, mut runs, mut text) = (Vec::new(), Vec::new(), String::new());
    batch::in_order(&machine, 0..total, run_test, |finished| {
        runs.extend(finished);
        while runs.len() >= tests.len() {
            let (student, runs) =
                (&submissions[class.len()].student, runs.drain(..tests.len()).collect());
            let main_file =
                programs[class.len()].as_ref().ok().and_then(|it| it.main_file.as_deref());
            let grade = Grade { student, main_file, tests: &tests, runs };
            report.as_mut().map(|report| report.add(&grade)).transpose()?;
            class.push(grade.summary(&console.translator));
            if options.json {
                progress.suspend(|| print_unless_closed(&grade::as_json(&grade, console)))?;
            } else if submissions.len() == 1 {
                text = grade::one_student(&grade, console);
            }
        }
        Ok(())
    })?;
    drop(progress);

    report
        .map(|report| report.finish(&tests, &[notes, vec![sandbox.description()]].concat()))
        .transpose()?;
    if let Some(file) = &options.csv {
        write_output(file, &grade::as_spreadsheet(&class, &tests, console))?;
    }
    if !options.json && class.len() > 1 {
        text = grade::as_table(&class, &tests, console);
    }
    print_unless_closed(&text)?;
    let ungraded = || class.iter().filter(|summary| summary.score.is_none());
    for why in ungraded().map(|summary| &summary.why).collect::<BTreeSet<_>>() {
        let count = ungraded().filter(|summary| summary.why == *why).count();
        console.print_error(&msg!("class-ungraded", why = &**why, count = count));
    }
    Ok(if ungraded().next().is_some() { Exit::Bad } else { Exit::Done })
}

/// The files are still wanted when nobody reads the output any more.
fn print_unless_closed(text: &str) -> Result<(), Failure> {
    match print_styled(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}
