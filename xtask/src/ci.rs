//! Every linter and test.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::web;

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    lint_scripts(shell).context("`.ci/run` installs ruff, mypy and shellcheck")?;
    // Optimising the wasm module keeps only one core busy, so the other does the rest meanwhile.
    let site_shell = shell.clone();
    let site = std::thread::spawn(move || web::build(&site_shell, false));
    let rust = check_rust(shell);
    let site = site.join().expect("building the site does not panic");
    rust.and(site)?;
    ["lint", "size", "test"].into_iter().try_for_each(|script| web::npm(shell, script))
}

fn check_rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo test --locked --package ihroteka --package ihroteka-wasm").run()?;
    Ok(())
}

fn lint_scripts(shell: &Shell) -> Result<()> {
    let tracked = cmd!(shell, "git ls-files *.py").read()?;
    let python: &[&str] = &tracked.lines().collect::<Vec<_>>();
    cmd!(shell, "ruff check --no-cache {python...}").run()?;
    cmd!(shell, "mypy --strict --cache-dir target/mypy {python...}").run()?;
    cmd!(shell, "shellcheck .ci/run").run()?;
    Ok(())
}
