//! Finds or installs a Rust compiler that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has a compiler and a wasm32 library of this version that match.
const CONDA_RUST: &str = "1.96.0";

/// The default `cargo` if it has the target or rustup can add it, and else conda-forge's.
pub fn wasm_cargo(shell: &Shell) -> Result<Cmd<'_>> {
    if has_target(shell, Path::new("rustc")) {
        return Ok(cmd!(shell, "cargo"));
    }
    let prefix = conda_prefix()?;
    let bin = prefix.join("bin");
    // Where rustup has failed before, the environment exists, and it is not asked again.
    if !has_target(shell, &bin.join("rustc")) {
        if cmd!(shell, "rustup target add {TARGET}").run().is_ok() {
            return Ok(cmd!(shell, "cargo"));
        }
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        let created = cmd!(shell, "micromamba create -qy -p {prefix} -c conda-forge {packages...}");
        ensure!(
            created.run().is_ok(),
            "Rust's {TARGET} target is missing. Install it with:\n\n    rustup target add {TARGET}"
        );
    }
    Ok(shell.cmd(bin.join("cargo")).env("RUSTC", bin.join("rustc")))
}

fn has_target(shell: &Shell, rustc: &Path) -> bool {
    let libraries = cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").ignore_stderr();
    libraries.read().is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn conda_prefix() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder")?.join("ihroteka/wasm-toolchain"))
}
