//! `bench judge`: ten million rounds, beside a plain C solution built with `cc -O2`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::context::Bench;

const ROUNDS: u64 = 10_000_000;
const REPEATS: usize = 7;

pub fn run(bench: &Bench) -> Result<()> {
    let folder = bench.shell.create_temp_dir()?;
    let [source, peer, input] = ["judge.c", "peer", "input"].map(|name| folder.path().join(name));
    fs::write(&source, include_str!("judge.c"))?;
    cmd!(bench.shell, "cc -O2 -o {peer} {source}").quiet().run()?;
    println!("| rounds a match | C with `scanf` | `judge` | faster |");
    println!("| --- | --- | --- | --- |");
    for rounds in [50, ROUNDS] {
        write_matches(&input, rounds)?;
        let (theirs, their_verdicts) = fastest(&mut Command::new(&peer), &input)?;
        let (ours, our_verdicts) = fastest(Command::new(&bench.program).arg("judge"), &input)?;
        ensure!(our_verdicts == their_verdicts, "the verdicts differ");
        let ratio = theirs / ours;
        println!("| {rounds} | {:.0} ms | {:.0} ms | {ratio:.1}× |", 1e3 * theirs, 1e3 * ours);
    }
    Ok(())
}

fn write_matches(path: &Path, rounds: u64) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut state = 1_u64;
    let mut throw = || {
        // Knuth's linear congruential generator; its high bits are random enough for throws.
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        b"RPS"[(state >> 33) as usize % 3]
    };
    writeln!(file, "{}", ROUNDS / rounds)?;
    for _ in 0..ROUNDS / rounds {
        writeln!(file, "{rounds}")?;
        for _ in 0..rounds {
            file.write_all(&[throw(), b' ', throw(), b'\n'])?;
        }
    }
    Ok(file.flush()?)
}

/// The seconds of the fastest of several whole runs on `input`, and what was printed.
pub fn fastest(command: &mut Command, input: &Path) -> Result<(f64, Vec<u8>)> {
    let (mut best, output) = (f64::INFINITY, input.with_extension("out"));
    for _ in 0..REPEATS {
        command.stdin(File::open(input)?).stdout(File::create(&output)?);
        let start = Instant::now();
        let status = command.status()?;
        best = best.min(start.elapsed().as_secs_f64());
        ensure!(status.success(), "{command:?} ended with {status}");
    }
    Ok((best, fs::read(output)?))
}
