//! What a round of rock, paper, scissors costs through `play --json`, early and late in the
//! longest match. The strength of the opponents is measured by `benches/roshambo.py`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use super::context::Bench;

const ROUNDS: usize = 1_000_000;
const STRETCH: usize = ROUNDS / 10;

pub fn run(bench: &Bench) -> Result<()> {
    println!("µs a round, with the pipe and JSON; `random` shows what those cost alone.\n");
    println!("| opponent | first {STRETCH} rounds | last {STRETCH} of {ROUNDS} |");
    println!("| --- | --- | --- |");
    for opponent in ["random", "frequency", "history", "iocaine", "champion"] {
        let marks = play(bench, opponent)?;
        let cost = |stretch: usize| {
            marks[stretch + 1].saturating_sub(marks[stretch]).as_secs_f64() * 1e6 / STRETCH as f64
        };
        println!("| `{opponent}` | {:.1} | {:.1} |", cost(0), cost(marks.len() - 2));
    }
    Ok(())
}

/// The time spent at the start and after each stretch.
fn play(bench: &Bench, opponent: &str) -> Result<Vec<Duration>> {
    let mut child = Command::new(&bench.program)
        .args(["play", "rps", "--json", "--seed", "1"])
        .args(["--set", &format!("opponent={opponent}"), "--set", &format!("rounds={ROUNDS}")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().context("no pipe to the program")?;
    let output = BufReader::new(child.stdout.take().context("no pipe from the program")?);
    // The pipe is handed back open, so that the program is still there for the last reading.
    let feeder = thread::spawn(move || input.write_all(&throws()).map(|()| input));

    let (start, mut marks) = (Instant::now(), Vec::new());
    for (round, line) in output.lines().take(ROUNDS + 1).enumerate() {
        let line = line?;
        ensure!(!line.contains("\"error\""), "round {round} was refused: {line}");
        if round % STRETCH == 0 {
            marks.push(processor_time(child.id()).unwrap_or_else(|| start.elapsed()));
        }
    }
    drop(feeder.join().ok().context("the feeder panicked")??);
    ensure!(child.wait()?.success() && marks.len() == ROUNDS / STRETCH + 1, "the match broke off");
    Ok(marks)
}

/// A line for each round, with no pattern that a learner could find.
fn throws() -> Vec<u8> {
    let mut state = 1_u64;
    let mut next = || {
        // Knuth's linear congruential generator, whose high bits are good.
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        [b"RPS"[(state >> 33) as usize % 3], b'\n']
    };
    (0..ROUNDS).flat_map(|_| next()).collect()
}

/// User and system time, on Linux, which counts them in hundredths of a second.
fn processor_time(process: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let mut times = stat.rsplit_once(") ")?.1.split(' ').skip(11).map(str::parse::<u64>);
    Some(Duration::from_millis(10 * (times.next()?.ok()? + times.next()?.ok()?)))
}
