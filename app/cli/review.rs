//! `review`: compares each move of a record with the solver's.

use std::fmt::Write;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use ihroteka::engine::coach::{Review, Reviewer};
use ihroteka::{Cancel, Effort, Message, msg, say};

use super::record::open_record;
use crate::app::console::layout::sparkline;
use crate::app::console::{BOLD, Console, Outcome, Progress, cause_of, json_line, print_styled};
use crate::app::host::Machine;

/// The most columns of the chart.
const CHART_WIDTH: usize = 72;
/// A record may hold thousands of positions that each take minutes to prove. After
/// `THOROUGH_SECONDS` the rest get quick searches, and after `MAX_SECONDS` the review stops.
const THOROUGH_SECONDS: u64 = 20;
const MAX_SECONDS: u64 = 40;

#[derive(Debug, Args)]
pub struct Options {
    #[arg(value_name = "RECORD")]
    record: PathBuf,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let mut reviewer = Reviewer::new(&open_record(&options.record)?)?;
    let machine = Machine::all_cores();
    let start = Instant::now();
    let progress = Progress::new(say!(console, "coach-review"), Some(reviewer.progress().1 as u64));
    let (thorough, quick) = (Effort::thorough(), Effort::quick());
    for (effort, seconds) in [(thorough, THOROUGH_SECONDS), (quick, MAX_SECONDS)] {
        let cancel = cancelled_at(start + Duration::from_secs(seconds))?;
        let effort = effort.cancelled_by(cancel.clone()).with_host(&machine);
        while !cancel.is_cancelled() && reviewer.advance(&effort, &console.translator) {
            progress.advance(1);
        }
    }
    drop(progress);
    let (done, all) = reviewer.progress();
    if done < all {
        let (done, all) = (done.saturating_sub(1), all - 1);
        console.note(&msg!("cli-review-cut-short", seconds = MAX_SECONDS, done = done, all = all));
    }
    let review = reviewer.review(&console.translator);
    print_styled(&if options.json { json_line(&review) } else { in_words(&review, console) })
}

fn cancelled_at(deadline: Instant) -> Result<Cancel, Message> {
    let cancel = Cancel::default();
    let timer = cancel.clone();
    let wait = move || {
        thread::sleep(deadline.saturating_duration_since(Instant::now()));
        timer.cancel();
    };
    thread::Builder::new().spawn(wait).map(|_| cancel).map_err(|error| cause_of(&error))
}

fn in_words(review: &Review, console: &Console) -> String {
    if review.moves.is_empty() {
        return format!("{}\n", review.summary);
    }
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
    format!("{text}\n{}:\n{chart}\n\n{}\n", review.chart_title, review.summary)
}
