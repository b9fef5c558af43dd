//! The release build of the program.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// Returns the program's path.
pub fn build(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked").run()?;
    Ok(shell.current_dir().join(format!("target/release/ihroteka{EXE_SUFFIX}")))
}
