//! Starts and ends bots, so that nothing they start outlives its match or the arena.

use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Children = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// The running bots by process id, kept here so that a signal can end them all.
fn running() -> MutexGuard<'static, Children> {
    static RUNNING: Mutex<Children> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A shell command with all its descendants, which end when it is dropped.
pub struct Process(Option<u32>);

impl Process {
    pub fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut shell = shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Locking first keeps a signal from missing a bot that has just started.
        let mut running = running();
        let mut child = shell.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((stdin, stdout), stderr) = pipes.expect("all three were piped");
        let id = child.id();
        running.insert(id, child);
        Ok((Self(Some(id)), stdin, stdout, stderr))
    }

    pub fn end(&mut self) -> Option<ExitStatus> {
        let mut running = running();
        let mut child = running.remove(&self.0.take()?)?;
        kill(child.as_mut());
        drop(running);
        child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Killing fails only if the processes have already gone.
fn kill(child: &mut dyn ChildWrapper) {
    let _ = child.start_kill();
    // The bot itself may have left its process group.
    let _ = child.inner_mut().start_kill();
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = CommandWrap::from(Command::new("sh"));
    shell.wrap(process_wrap::std::ProcessGroup::leader()).command_mut().args(["-c", command]);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;

    let mut shell = CommandWrap::from(Command::new("cmd"));
    shell.wrap(process_wrap::std::JobObject);
    shell.command_mut().args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

/// Ctrl+C does not reach other process groups, so the arena has to end the bots.
#[cfg(unix)]
pub fn end_all_on_signal() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let mut running = running();
            for child in running.values_mut() {
                kill(child.as_mut());
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Ctrl+C already reaches every process of the console.
#[cfg(windows)]
pub fn end_all_on_signal() {}
