//! Starting bots so that nothing they start outlives its match, or the arena.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use system::end_all_on_signal;

/// The ids of the bots that have not been waited for, and so cannot have been reused.
fn running() -> MutexGuard<'static, Vec<u32>> {
    static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A shell command with all its descendants, which end when it is dropped.
pub struct Process(Option<Child>);

impl Process {
    pub fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut shell = system::shell(command);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // The lock keeps a signal from falling between the start and the note of it.
        let mut running = running();
        let mut child = shell.spawn()?;
        running.push(child.id());
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((stdin, stdout), stderr) = pipes.expect("all three were piped");
        Ok((Self(Some(child)), stdin, stdout, stderr))
    }

    pub fn end(&mut self) -> Option<ExitStatus> {
        let mut child = self.0.take()?;
        system::end_family(child.id());
        running().retain(|id| *id != child.id());
        // It may have left its own group.
        let _ = child.kill();
        child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::{Command, running};

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(command).process_group(0);
        shell
    }

    pub fn end_family(id: u32) {
        if let Some(group) = Pid::from_raw(id as i32) {
            // It fails only if all of them have already gone.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }

    /// Ctrl+C does not reach other process groups, so it is passed on.
    pub fn end_all_on_signal() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let running = running();
                running.iter().copied().for_each(end_family);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;

    use super::Command;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        shell
    }

    pub fn end_family(id: u32) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }

    /// Ctrl+C already reaches every process of the console.
    pub fn end_all_on_signal() {}
}
