//! Where this program's code is, and how to start it again.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

static EMBEDDING: OnceLock<Embedding> = OnceLock::new();

/// Describes the program when it is a module that Python has loaded, and has no executable.
pub struct Embedding {
    /// The words that start it again, before its own arguments.
    pub command: Vec<OsString>,
    /// The folder of the Python package.
    pub package: PathBuf,
}

impl Embedding {
    pub fn declare(self) {
        EMBEDDING.get_or_init(|| self);
    }
}

pub fn embedding() -> Option<&'static Embedding> {
    EMBEDDING.get()
}

/// The words that start this program from a script.
pub fn command() -> Vec<OsString> {
    match embedding() {
        Some(embedding) => embedding.command.clone(),
        None => vec![env::current_exe().unwrap_or_default().into()],
    }
}

/// This program's own code, and the other copies that a user's commands would find.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines programs"))]
pub fn copies() -> Vec<PathBuf> {
    let own = embedding().map_or_else(|| env::current_exe().ok(), |it| Some(it.package.clone()));
    let on_path = which::which_all("ihroteka").into_iter().flatten();
    let all = own.into_iter().chain(on_path).chain(python_package());
    all.filter_map(|path| path.canonicalize().ok()).collect()
}

/// Where `import ihroteka` would find the package, in the Python that runs students' programs.
fn python_package() -> Option<PathBuf> {
    const FIND: &str = "from importlib.util import find_spec\n\
                        print(*find_spec('ihroteka').submodule_search_locations)";
    let python = which::which("python3").or_else(|_| which::which("python")).ok()?;
    let found = Command::new(python).args(["-I", "-c", FIND]).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8(found.stdout).ok()?.lines().next()?.into())
}
