//! Development tasks: `cargo xtask TASK`.

mod bench;
mod ci;
mod dist;
mod imports;
mod licences;
mod packages;
mod pictures;
mod pty;
mod python;
mod release;
mod web;
mod web_toolchain;

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "cargo xtask TASK

  ci        every linter and test, as CI runs them
  imports   find circles of imports in the Rust code
  packages  check every assignment with verifyproblem
  python    install the Python package in a fresh environment, and test it
  web       build the site and serve it; --build only builds, --quick does not optimise
  bench     benchmarks beside their peers
  pictures  make the README's pictures, from the program and the site as last built
  dist      an archive of the program, its manual and the site, and a wheel, in target/dist";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("ci", [])) => ci::run(&shell),
        Some(("imports", [])) => imports::check(&shell.current_dir()),
        Some(("packages", [])) => packages::check(&shell, true),
        Some(("python", [])) => python::check(&shell),
        Some(("pictures", [])) => pictures::run(&shell),
        Some(("dist", [])) => dist::run(&shell),
        Some(("web", rest)) => web::run(&shell, rest),
        Some(("bench", rest)) => bench::run(&shell, rest),
        _ => bail!("{USAGE}"),
    }
}
