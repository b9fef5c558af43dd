//! The native part of the Python package. `ihroteka/_native.pyi` has its types.
#![allow(clippy::needless_pass_by_value, reason = "PyO3 gives arguments by value")]

mod arena;
mod background;
mod errors;
mod input;
mod language;
mod pictures;
mod playthrough;
mod position;
mod reading;
mod results;
mod settings;
mod solving;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;
    use std::path::PathBuf;

    use ihroteka::app::{self, Embedding};
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arena::arena,
        playthrough::{Playthrough, load, play},
        position::{Position, solve_all},
        reading::{deal, read, read_all, restore},
        results::games,
        settings::set_language,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line. `command` starts it again, and `package` is this file's folder.
    #[pyfunction]
    fn run(py: Python, words: Vec<OsString>, command: Vec<OsString>, package: PathBuf) -> u8 {
        Embedding { command, package }.declare();
        let code = py.detach(|| app::run(&words));
        // Python's exit does not flush Rust's buffer.
        let _ = std::io::stdout().flush();
        code
    }
}
