//! Tic-tac-toe, Filler and fox hunt. Single moves are timed, so it runs in `benches/opponents.rs`.

use anyhow::Result;
use xshell::cmd;

use super::context::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    Ok(cmd!(bench.shell, "cargo bench --quiet --locked --bench opponents").run()?)
}
