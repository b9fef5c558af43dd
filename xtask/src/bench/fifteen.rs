//! `bench fifteen --boards FILE [--hardest FILE] [--peer PROGRAM]`: whole runs of `solve fifteen`.
//!
//! Each file has a board to a line, and a `.lengths` file beside it. The peer reads such boards and
//! prints a length to a line. Deals of the program's own are timed in any case.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Bench;
use super::process::{Run, timed};

/// Deals whose hints are timed.
const DEALS: u32 = 200;
/// Deals solved in one batch.
const BATCH: &str = "500";

pub fn run(bench: &Bench) -> Result<()> {
    let home = bench.shell.create_temp_dir()?;
    let ihroteka = |arguments: &[&str]| {
        let mut command = Command::new(&bench.program);
        command.args(arguments).env("IHROTEKA_HOME", home.path());
        command
    };
    let cores = thread::available_parallelism()?.get();
    let (boards, hardest) = (bench.path("boards"), bench.path("hardest"));

    println!("| run | threads | time | peak memory | faster than the peer |");
    println!("| --- | --- | --- | --- | --- |");
    let mut peer_seconds = None;
    if let Some((peer, boards)) = bench.path("peer").zip(boards.as_ref()) {
        let run = timed(Command::new(peer).stdin(File::open(boards)?))?;
        check_lengths(boards, &run.output.lines().map(str::to_owned).collect::<Vec<_>>())?;
        print_row("the peer", 1, &run, None);
        peer_seconds = Some(run.seconds);
    }
    let solve = |name: &str, file: &Path, repeats: usize, peer_seconds| -> Result<()> {
        for threads in [1, cores].into_iter().take(cores) {
            let arguments = ["solve", "fifteen", "--json", "--threads", &threads.to_string()];
            let mut runs = Vec::new();
            for _ in 0..repeats {
                let run = timed(ihroteka(&arguments).stdin(File::open(file)?))?;
                check_lengths(file, &proven_lengths(&run.output)?)?;
                runs.push(run);
            }
            runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
            print_row(name, threads, &runs[repeats / 2], peer_seconds);
        }
        Ok(())
    };

    if let Some(boards) = &boards {
        solve("the boards, nothing on disk", boards, 3, peer_seconds)?;
    }
    // These lengths come from the small table, and every later run must agree with them.
    let (deals, batch) = (home.path().join("deals.txt"), format!("{BATCH} deals"));
    let generated =
        timed(&mut ihroteka(&["generate", "fifteen", "--seed", "1", "--count", BATCH]))?;
    fs::write(&deals, generated.output)?;
    let solved = timed(ihroteka(&["solve", "fifteen", "--json"]).stdin(File::open(&deals)?))?;
    fs::write(deals.with_extension("lengths"), proven_lengths(&solved.output)?.join("\n"))?;
    solve(&format!("{batch}, nothing on disk"), &deals, 1, None)?;
    let hints = time_hints(&ihroteka)?;
    print_row("`tables build`", cores, &timed(&mut ihroteka(&["tables", "build"]))?, None);
    if let Some(boards) = &boards {
        solve("the boards, stored table", boards, 9, peer_seconds)?;
    }
    solve(&format!("{batch}, stored table"), &deals, 3, None)?;
    if let Some(hardest) = &hardest {
        solve("the hardest, stored table", hardest, 1, None)?;
        let first = |file: &Path, copy: &str| -> Result<_> {
            let (text, copy) = (fs::read_to_string(file)?, home.path().join(copy));
            fs::write(&copy, text.lines().next().unwrap_or_default())?;
            Ok(copy)
        };
        first(&hardest.with_extension("lengths"), "one.lengths")?;
        solve("the first of them alone", &first(hardest, "one.txt")?, 5, None)?;
    }
    println!("\n{hints}");
    Ok(())
}

fn print_row(name: &str, threads: usize, run: &Run, peer_seconds: Option<f64>) {
    let memory = run.peak_kilobytes.map(|peak| format!("{} MB", peak * 1024 / 1_000_000));
    let ratio = peer_seconds.map(|peer| format!("{:.1}×", peer / run.seconds));
    let (memory, ratio) = (memory.unwrap_or_default(), ratio.unwrap_or_default());
    println!("| {name} | {threads} | {:.3} s | {memory} | {ratio} |", run.seconds);
}

fn proven_lengths(output: &str) -> Result<Vec<String>> {
    let length = |line| {
        let answer: Value = serde_json::from_str(line)?;
        ensure!(answer["optimal"] == true, "not proven: {line}");
        Ok(answer["length"].to_string())
    };
    output.lines().map(length).collect()
}

fn check_lengths(boards: &Path, found: &[String]) -> Result<()> {
    let path = boards.with_extension("lengths");
    let known = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    ensure!(known.split_whitespace().eq(found), "{} does not hold {found:?}", path.display());
    Ok(())
}

/// Asks twice in each deal: the first hint builds the small table, and the second finds it there.
/// A move comes before each, so that the second is no repeat of the first.
fn time_hints(ihroteka: &dyn Fn(&[&str]) -> Command) -> Result<String> {
    let (mut first, mut warm, mut proven) = (Vec::new(), Vec::new(), 0);
    for seed in 0..DEALS {
        let mut play = ihroteka(&["play", "fifteen", "--json", "--seed", &seed.to_string()]);
        let mut child = play.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut input = child.stdin.take().context("no pipe")?;
        let mut states = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        let mut state = states.next().context("no state")??;
        for times in [&mut first, &mut warm] {
            let shown: Value = serde_json::from_str(&state)?;
            writeln!(input, "{}", shown["legal"][0].as_str().context("no move")?)?;
            states.next().context("no state")??;
            let start = Instant::now();
            writeln!(input, ":hint")?;
            state = states.next().context("no hint")??;
            times.push(start.elapsed());
        }
        proven += u32::from(serde_json::from_str::<Value>(&state)?["hint"]["exact"] == true);
        drop(input);
        child.wait()?;
    }
    let spread = |times: &mut Vec<Duration>| {
        times.sort_unstable();
        let [median, worst] = [times[times.len() / 2], times[times.len() - 1]];
        format!("median {} ms, worst {} ms", median.as_millis(), worst.as_millis())
    };
    let (first, warm) = (spread(&mut first), spread(&mut warm));
    Ok(format!("Hints for {DEALS} deals, {proven} proven. The first: {first}. Once warm: {warm}."))
}
