//! The rotating square beside the plain method. The peer must be optimised as the library is, so
//! both run in `benches/rotating.rs`.

use anyhow::Result;
use xshell::cmd;

use super::context::Bench;

pub fn run(bench: &Bench) -> Result<()> {
    Ok(cmd!(bench.shell, "cargo bench --quiet --locked --bench rotating").run()?)
}
