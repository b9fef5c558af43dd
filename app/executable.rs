//! Where this program's code is, and how to start it again.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

static EMBEDDING: OnceLock<Embedding> = OnceLock::new();

/// Describes the program when it is a module that Python has loaded, and has no executable.
pub struct Embedding {
    /// The words that start it again, before its own arguments.
    pub command: Vec<OsString>,
    pub module: PathBuf,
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
