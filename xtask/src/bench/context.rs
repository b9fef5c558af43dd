//! What every benchmark is given.

use std::collections::BTreeMap;
use std::path::PathBuf;

use xshell::Shell;

pub struct Bench<'a> {
    pub shell: &'a Shell,
    /// The release build of the program.
    pub program: PathBuf,
    pub options: BTreeMap<&'a str, &'a str>,
}

impl Bench<'_> {
    /// The path given as `--name PATH`. Other people's data and programs are never in the repository.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.options.get(name).and_then(|path| std::path::absolute(path).ok())
    }
}
