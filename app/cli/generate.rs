//! `generate`: deals, written as `solve` reads them.

use std::io::Write;

use clap::Args;
use ihroteka::engine::input::{Layout, Ordinal};
use ihroteka::{Error, msg, say};

use super::batch;
use super::options::{FormatChoice, GameChoice, Threads, number_in, seed_or_fresh};
use crate::console::{Console, Exit, Outcome, Progress, output};

const MAX_DEALS: u64 = 1_000_000_000;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = number_in(0, MAX_DEALS))]
    count: u64,
    #[command(flatten)]
    formats: FormatChoice,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let (seed, form) = (seed_or_fresh(options.seed), variant.form());
    let formats = options.formats.of(&variant)?;
    let deal = |index: u64, _: &_| {
        let standard = variant.deal(seed.wrapping_add(index)).to_string();
        let ordinal = Ordinal { number: index + 1, count: options.count };
        let text = variant.write_position(standard, formats, ordinal)?;
        let one_to_a_line = (form.layout == Layout::Line || form.folds()) && !text.contains('\n');
        Ok((if index == 0 || one_to_a_line { "" } else { "\n" }, text))
    };
    let progress = Progress::new(say!(console, "cli-progress-dealt"), Some(options.count));
    let mut out = output();
    let (mut first, mut all_same) = (None, options.count > 1);
    batch::in_order(&options.threads.machine(), 0..options.count, deal, |deals| {
        let deals = deals.into_iter().collect::<Result<Vec<_>, Error>>()?;
        progress.advance(deals.len());
        all_same = all_same
            && deals.iter().all(|(_, text)| first.get_or_insert_with(|| text.clone()) == text);
        progress.suspend(|| {
            deals.iter().try_for_each(|(gap, text)| writeln!(out, "{gap}{text}"))?;
            Ok(out.flush()?)
        })
    })?;
    drop(progress);
    if all_same {
        console.note(&msg!("cli-generate-all-alike", game = variant.entry().id()));
    }
    Ok(Exit::Done)
}
