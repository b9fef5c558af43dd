//! `bench batch`: the same file of positions solved on one thread and on two.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::context::Bench;
use super::judge::fastest;

/// A game, its settings, and how many deals.
const BATCHES: [(&str, &[&str], &str); 3] = [
    ("fifteen", &[], "200"),
    ("maze", &["--set", "size=150"], "100"),
    ("dutch-flag", &[], "200000"),
];

pub fn run(bench: &Bench) -> Result<()> {
    let folder = bench.shell.create_temp_dir()?;
    let (program, input) = (&bench.program, folder.path().join("input"));
    println!("| positions | one thread | two threads | faster |");
    println!("| --- | --- | --- | --- |");
    for (game, settings, count) in BATCHES {
        let deals =
            cmd!(bench.shell, "{program} generate {game} {settings...} --seed 1 --count {count}");
        fs::write(&input, deals.output()?.stdout)?;
        let on = |threads: &str| {
            let mut solve = Command::new(program);
            solve.args(["solve", game, "--json", "--threads", threads]);
            fastest(solve.env("IHROTEKA_HOME", folder.path()), &input)
        };
        let ((one, alone), (two, together)) = (on("1")?, on("2")?);
        ensure!(alone == together, "the answers for {game} depend on the threads");
        println!("| {count} of `{game}` | {one:.2} s | {two:.2} s | {:.2}× |", one / two);
    }
    Ok(())
}
