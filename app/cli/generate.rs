//! `generate`: deals, written as `solve` reads them.

use std::collections::HashSet;
use std::io::Write;
use std::ops::RangeInclusive;

use clap::Args;
use ihroteka::engine::assignment::Wanted;
use ihroteka::engine::input::{Layout, Ordinal};
use ihroteka::engine::notation::Formats;
use ihroteka::engine::rng::fingerprint;
use ihroteka::{Cancel, Effort, Error, Message, Variant, msg, say};

use super::options::{FormatChoice, GameChoice, Threads, number_in, seed_or_fresh};
use crate::app::batch::{self, ItemSource};
use crate::app::console::{Console, Exit, Failure, Outcome, Progress, output};
use crate::app::host::Machine;

const MAX_DEALS: u64 = 1_000_000_000;
/// The most positions that are remembered, so that none is repeated.
const MAX_DISTINCT: u64 = 10_000_000;
/// The search ends after this many failures in a row, and so many more for each position found.
const MAX_FAILURES: u64 = 300;
const FAILURES_PER_FIND: u64 = 20;

#[derive(Debug, Args)]
pub struct Options {
    #[command(flatten)]
    game: GameChoice,
    #[arg(long, value_name = "N", value_parser = number_in(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = number_in(0, MAX_DEALS))]
    count: u64,
    #[arg(long, value_name = "N[-M]", value_parser = lengths, conflicts_with = "unsolvable")]
    length: Option<RangeInclusive<u64>>,
    #[arg(long)]
    unsolvable: bool,
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    formats: FormatChoice,
    #[command(flatten)]
    threads: Threads,
}

fn lengths(text: &str) -> Result<RangeInclusive<u64>, Error> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let least = number_in(0, u64::MAX)(least)?;
    Ok(least..=number_in(least, u64::MAX)(most)?)
}

impl Options {
    fn wanted(&self, variant: &Variant) -> Result<Option<Wanted>, Message> {
        let game = variant.entry().id();
        match &self.length {
            Some(_) if !variant.capabilities().puzzle() => {
                Err(msg!("cli-generate-no-length", game = game))
            }
            Some(lengths) => Ok(Some(Wanted::Length(lengths.clone()))),
            None if !self.unsolvable => Ok(None),
            None if variant.has_unsolvable_positions() => Ok(Some(Wanted::Unsolvable)),
            None => Err(msg!("cli-generate-all-solvable", game = game)),
        }
    }
}

pub fn run(options: &Options, console: &Console) -> Outcome {
    let variant = options.game.variant(console)?;
    let (seed, wanted) = (seed_or_fresh(options.seed), options.wanted(&variant)?);
    let writer =
        Writer { variant: &variant, formats: options.formats.of(&variant)?, count: options.count };
    let progress = Progress::new(say!(console, "cli-progress-dealt"), Some(options.count));
    if (wanted.is_none() && !options.distinct) || options.count == 0 {
        let all_same = print_deals(options, seed, &writer, &progress)?;
        drop(progress);
        if all_same {
            console.note(&msg!("cli-generate-all-alike", game = variant.entry().id()));
        }
        return Ok(Exit::Done);
    }
    if options.count > MAX_DISTINCT {
        return Err(msg!("cli-generate-too-many", most = MAX_DISTINCT).into());
    }
    let found = print_distinct(options, seed, wanted.as_ref(), &writer, &progress)?;
    drop(progress);
    if found < options.count {
        console.note(&msg!("cli-generate-ran-out", found = found, game = variant.entry().id()));
        return Ok(Exit::No);
    }
    Ok(Exit::Done)
}

struct Writer<'a> {
    variant: &'a Variant,
    formats: Formats,
    count: u64,
}

impl Writer<'_> {
    /// The gap that goes before the position with this index, and the position.
    fn write(&self, standard: String, index: u64) -> Result<(&'static str, String), Error> {
        let (form, ordinal) =
            (self.variant.form(), Ordinal { number: index + 1, count: self.count });
        let text = self.variant.write_position(standard, self.formats, ordinal)?;
        let one_to_a_line = (form.layout == Layout::Line || form.folds()) && !text.contains('\n');
        Ok((if index == 0 || one_to_a_line { "" } else { "\n" }, text))
    }
}

/// Prints the deal of each seed, and returns whether several were all the same.
fn print_deals(
    options: &Options,
    seed: u64,
    writer: &Writer,
    progress: &Progress,
) -> Result<bool, Failure> {
    let deal = |index: u64, _: &_| {
        writer.write(writer.variant.deal(seed.wrapping_add(index)).to_string(), index)
    };
    let (mut out, mut first, mut all_same) = (output(), None, options.count > 1);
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
    Ok(all_same)
}

/// The seeds from one on, until the search is cancelled.
struct Seeds<'a> {
    next: u64,
    cancel: &'a Cancel,
}

impl ItemSource for Seeds<'_> {
    type Item = u64;

    fn take(&mut self, max: usize) -> Vec<u64> {
        let (first, count) = (self.next, if self.has_more() { max as u64 } else { 0 });
        self.next = first.wrapping_add(count);
        (0..count).map(|index| first.wrapping_add(index)).collect()
    }

    fn has_more(&self) -> bool {
        !self.cancel.is_cancelled()
    }
}

/// Tries one seed after another and prints the new positions. Returns how many there were.
fn print_distinct(
    options: &Options,
    seed: u64,
    wanted: Option<&Wanted>,
    writer: &Writer,
    progress: &Progress,
) -> Result<u64, Failure> {
    let cancel = Cancel::default();
    let deal = |seed: u64, machine: &Machine| {
        let effort = Effort::thorough().cancelled_by(cancel.clone()).with_host(machine);
        let position = match wanted {
            _ if cancel.is_cancelled() => None,
            Some(wanted) => writer.variant.try_deal(wanted, seed, &effort),
            None => Some(writer.variant.deal(seed)),
        };
        position.map(|position| position.to_string())
    };
    let (mut out, mut printed, mut failures) = (output(), HashSet::new(), 0);
    batch::in_order(
        &options.threads.machine(),
        Seeds { next: seed, cancel: &cancel },
        deal,
        |deals| {
            for deal in deals.into_iter().take_while(|_| !cancel.is_cancelled()) {
                let index = printed.len() as u64;
                failures += 1;
                if let Some(standard) = deal.filter(|it| printed.insert(fingerprint(it))) {
                    let (gap, text) = writer.write(standard, index)?;
                    progress.suspend(|| writeln!(out, "{gap}{text}"))?;
                    progress.advance(1);
                    failures = 0;
                }
                if printed.len() as u64 == options.count
                    || failures > MAX_FAILURES + FAILURES_PER_FIND * index
                {
                    cancel.cancel();
                }
            }
            Ok(progress.suspend(|| out.flush())?)
        },
    )?;
    Ok(printed.len() as u64)
}
