//! Tiles and maze beside the `pathfinding` crate, in `benches/walks.rs`, and the memory that the
//! whole program takes for them.

use std::fs;
use std::process::Command;

use anyhow::Result;
use xshell::cmd;

use super::context::Bench;
use super::process::timed;

const SIDE: f64 = 4096.0;
const BOARDS: [(&str, &[&str]); 2] =
    [("tiles", &["--set=width=4096", "--set=height=4096"]), ("maze", &["--set=size=2048"])];

pub fn run(bench: &Bench) -> Result<()> {
    cmd!(bench.shell, "cargo bench --quiet --locked --bench walks").run()?;
    let folder = bench.shell.create_temp_dir()?;
    let (program, input) = (&bench.program, folder.path().join("board"));
    println!(
        "\n| whole process, 4096² | time | peak memory | bytes a cell |\n| --- | --- | --- | --- |"
    );
    for (game, settings) in BOARDS {
        let board =
            cmd!(bench.shell, "{program} generate {game} {settings...} --seed 1").output()?;
        fs::write(&input, board.stdout)?;
        let solved = timed(Command::new(program).args(["solve", game, "--json"]).arg(&input))?;
        let bytes = solved.peak_kilobytes.map_or(f64::NAN, |peak| peak as f64 * 1024.0);
        println!(
            "| {game} | {:.2} s | {:.0} MB | {:.1} |",
            solved.seconds,
            bytes / 1e6,
            bytes / (SIDE * SIDE)
        );
    }
    Ok(())
}
