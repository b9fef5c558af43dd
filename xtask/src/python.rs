//! Installs the Python package in a fresh environment, and checks it there.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// It builds the library once more, and optimising that would take longer than these tests do.
const QUICK_BUILD: &str = "--profile dev --config profile.dev.package.ihroteka.opt-level=0";

/// Makes an empty virtual environment, and returns the folder of its programs.
pub fn environment(shell: &Shell, folder: &str) -> Result<PathBuf> {
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    cmd!(shell, "{python} -m venv --clear {folder}").run()?;
    shell.set_var("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    Ok(shell.current_dir().join(folder).join(programs))
}

pub fn check(shell: &Shell) -> Result<()> {
    let bin = environment(shell, "target/python-test")?;
    cmd!(shell, "{bin}/pip install --quiet .").env("MATURIN_PEP517_ARGS", QUICK_BUILD).run()?;
    // It has to work before NumPy and the other extras are there.
    cmd!(shell, "{bin}/ihroteka --version").run()?;
    cmd!(shell, "{bin}/pip install --quiet --requirement .ci/python-test-requirements.txt")
        .run()?;
    cmd!(shell, "{bin}/pytest --quiet -p no:cacheprovider python/tests").run()?;
    let tracked = cmd!(shell, "git ls-files *.py *.pyi :!python/tests").read()?;
    let sources = tracked.lines();
    cmd!(shell, "{bin}/mypy --strict --cache-dir target/mypy {sources...}").run()?;
    let _elsewhere = shell.push_dir("target");
    Ok(cmd!(shell, "{bin}/python -m mypy.stubtest ihroteka._native").run()?)
}
