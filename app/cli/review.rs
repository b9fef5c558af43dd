//! `review`: each move of a record, set against the solver.

use std::fmt::Write;
use std::path::PathBuf;

use clap::Args;
use ihroteka::engine::coach::{Review, Reviewer};
use ihroteka::{Effort, say};

use super::console::{BOLD, Console, Outcome, json_line, print_styled, sparkline};
use super::play::open_record;
use super::progress::Progress;
use crate::host::Machine;

/// The most columns of the chart.
const CHART_WIDTH: usize = 72;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "RECORD")]
    record: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let mut reviewer = Reviewer::new(&open_record(&options.record)?)?;
    let machine = Machine::whole();
    let effort = Effort::thorough().with_host(&machine);
    let progress = Progress::new(say!(console, "coach-review"), Some(reviewer.progress().1 as u64));
    while reviewer.advance(&effort, &console.translator) {
        progress.advance(1);
    }
    drop(progress);
    let review = reviewer.review(&console.translator);
    print_styled(&if options.json { json_line(&review) } else { in_words(&review, console) })
}

fn in_words(review: &Review, console: &Console) -> String {
    let width = review.moves.iter().map(|it| it.step.chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for reviewed in &review.moves {
        let _ = write!(
            text,
            "{:>4}. {:width$} {:2} {}",
            reviewed.number,
            reviewed.step,
            reviewed.verdict.sign(),
            reviewed.comment
        );
        if let Some((better, why)) = reviewed.better.as_deref().zip(reviewed.why.as_deref()) {
            let _ = write!(
                text,
                ". {BOLD}{}{BOLD:#} {why}",
                say!(console, "coach-better", step = better)
            );
        }
        text.push('\n');
    }
    let heights = review.chart.iter().step_by(review.chart.len().div_ceil(CHART_WIDTH).max(1));
    let chart = sparkline(heights.map(|height| height.map(i64::from)));
    format!(
        "{text}\n{}:\n{chart}\n\n{}\n",
        say!(console, "coach-chart", measure = review.measure.name()),
        review.summary
    )
}
