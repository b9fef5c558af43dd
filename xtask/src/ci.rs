//! Every linter and test.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{imports, packages, python, web};

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    imports::check(&shell.current_dir())?;
    lint_scripts(shell).context("`.ci/run` installs the linters and dictionaries")?;
    // Optimising the wasm module and playing the site keep only one core busy, so the other
    // does the rest meanwhile.
    let site_shell = shell.clone();
    let site = std::thread::spawn(move || check_site(&site_shell));
    let rust = check_rust(shell);
    let site = site.join().expect("checking the site does not panic");
    rust.and(site)
}

fn check_site(shell: &Shell) -> Result<()> {
    web::build(shell, false)?;
    ["lint", "size", "test", "test-browsers"]
        .into_iter()
        .try_for_each(|script| web::npm(shell, script))
}

fn check_rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo test --locked").args(packages::TESTED).env("CI", "true").run()?;
    packages::check(shell, false)?;
    python::check(shell)
}

fn lint_scripts(shell: &Shell) -> Result<()> {
    let tracked = cmd!(shell, "git ls-files *.py *.pyi").read()?;
    let python: &[&str] = &tracked.lines().collect::<Vec<_>>();
    cmd!(shell, "ruff check --no-cache {python...}").run()?;
    cmd!(shell, "ruff format --no-cache --check {python...}").run()?;
    cmd!(shell, "shellcheck .ci/run").run()?;
    cmd!(shell, "actionlint").run()?;
    cmd!(shell, "python3 scripts/check_spelling.py").run()?;
    Ok(())
}
