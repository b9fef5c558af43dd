//! Makes the command that starts a program confined.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ihroteka::{Message, msg};

use super::helper::Policy;
use super::paths::{Allowed, Hidden, system_paths};
use crate::app::console::cause_of;
use crate::app::executable::{copies, embedding};
use crate::app::sandbox::limits::Limits;
use crate::app::sandbox::program::Program;

pub struct Confinement {
    system: Allowed,
    hidden: Hidden,
}

fn helper() -> Command {
    let Some([python, arguments @ ..]) = embedding().map(|it| &it.command[..]) else {
        // This very program, even if its file has been replaced meanwhile.
        return Command::new("/proc/self/exe");
    };
    let mut command = Command::new(python);
    command.args(arguments);
    command
}

impl Confinement {
    /// Tries it once, so that a system that cannot confine is known before any program runs.
    pub fn new(mut hidden: Vec<PathBuf>, scratch: &Path) -> Result<Self, Message> {
        hidden.extend(env::home_dir());
        let paths = hidden.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let (hidden, mut system) = (Hidden { paths, copies: copies() }, Allowed::default());
        for path in &system_paths() {
            system.add(path, &hidden);
        }
        let allowed = Allowed::default();
        let policy = Policy { seconds: 1, file_bytes: 0, scratch: scratch.into(), allowed };
        let trial = helper().args(policy.arguments()).stdin(Stdio::null()).output();
        match trial {
            Ok(trial) if trial.status.success() => Ok(Self { system, hidden }),
            Ok(trial) => Err(msg!(
                "class-kernel-refuses",
                cause = String::from_utf8_lossy(&trial.stderr).trim()
            )),
            Err(error) => Err(cause_of(&error)),
        }
    }

    pub fn command(&self, program: &Program, scratch: &Path, limits: Limits) -> Command {
        let mut allowed = self.system.clone();
        program.readable.iter().for_each(|path| allowed.add(path, &self.hidden));
        // These two only back the watchdog up, so they lie just past its limits.
        let (seconds, file_bytes) = (limits.processor_time.as_secs() + 2, limits.output_bytes + 1);
        let policy = Policy { seconds, file_bytes, scratch: scratch.into(), allowed };
        let usual_path = env::var_os("PATH").unwrap_or_default();
        let path = program.tool_folders.iter().cloned().chain(env::split_paths(&usual_path));
        let (inner, mut command) = (program.command(), helper());
        command.args(policy.arguments()).arg(inner.get_program()).args(inner.get_args());
        command.env_clear().env("PATH", env::join_paths(path).unwrap_or_default());
        command.env("HOME", scratch).env("TMPDIR", scratch).env("LANG", "C.UTF-8");
        command
    }
}
