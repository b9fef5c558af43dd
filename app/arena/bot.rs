//! Communicates with a user's program, which may crash, hang or flood at any moment.
//!
//! Each of its three pipes has a thread, so the match itself waits only on channels, with a
//! deadline. The threads end when the program's pipes close.

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use ihroteka::engine::input::is_space;
use ihroteka::engine::play::Report;
use ihroteka::{Language, Message, msg};

use super::limits::Limits;
use crate::app::console::{cause_of, json_line};
use crate::app::sandbox::{Process, Program, Sandbox, Watch, shell_command};

/// The most bytes that a program may have printed and not yet been asked for.
const MAX_UNREAD: usize = 4096;
/// The most states queued for a program that has stopped reading, once its pipe is full.
const MAX_UNSENT: usize = 256;
/// How long to wait for a program to exit and close its standard error.
const EXIT_TIMEOUT: Duration = Duration::from_millis(250);
/// How long to wait for the standard error of a program that has been killed. It closes at once,
/// unless the machine is very busy or a process has left the program's group.
const KILLED_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_ERROR_CHARS: usize = 200;
/// How much of the end of its standard error is kept.
const KEPT_ERROR_BYTES: usize = 64 << 10;

/// How a bot is started, afresh for each match.
pub enum Launcher {
    /// A line for the shell, which runs with the user's rights.
    Command(String),
    Built(Program, Arc<Sandbox>),
}

impl Launcher {
    fn start(&self, limits: Limits) -> io::Result<(Process, Option<Watch>)> {
        match self {
            Self::Command(line) => {
                let mut command = shell_command(line);
                command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
                Ok((Process::start(command)?, None))
            }
            Self::Built(program, sandbox) => sandbox
                .start(program, limits.of_sandbox())
                .map(|(process, watch)| (process, Some(watch))),
        }
    }
}

pub struct Bot {
    process: Process,
    watch: Option<Watch>,
    states: Option<SyncSender<String>>,
    output: Receiver<Vec<u8>>,
    /// The end of its standard error, which is sent once that is closed.
    closing_errors: Receiver<String>,
    errors: Option<String>,
    unread: Vec<u8>,
    limits: Limits,
    spent: Duration,
}

impl Bot {
    pub fn start(launcher: &Launcher, limits: Limits) -> Result<Self, Message> {
        let (process, watch) = launcher.start(limits).map_err(|error| cannot_start(&error))?;
        let (mut stdin, stdout, stderr) = process.take_pipes().expect("all three were piped");
        let (states, to_write) = mpsc::sync_channel::<String>(MAX_UNSENT);
        spawn_pipe_thread(move || {
            to_write.iter().try_for_each(|it| stdin.write_all(it.as_bytes()))
        })?;
        let (printed, output) = mpsc::sync_channel(16);
        spawn_pipe_thread(move || {
            each_chunk(stdout, |chunk| printed.send(chunk.to_vec()).is_ok());
        })?;
        let (said, closing_errors) = mpsc::channel();
        spawn_pipe_thread(move || said.send(tail_of(stderr)))?;
        let (states, unread, spent) = (Some(states), Vec::new(), Duration::ZERO);
        Ok(Self {
            process,
            watch,
            states,
            output,
            closing_errors,
            errors: None,
            unread,
            limits,
            spent,
        })
    }

    /// Sends a state and gives the line that answers it, or why the program forfeits.
    pub fn ask(&mut self, report: &Report) -> Result<String, Message> {
        let start = Instant::now();
        // A program that has closed its input may still have answered, so only a full queue is a
        // forfeit.
        if let Some(Err(TrySendError::Full(_))) = self.send(report) {
            return Err(msg!("cli-arena-deaf"));
        }
        let left = self.limits.match_time.saturating_sub(self.spent);
        let deadline = start + left.min(self.limits.move_time);
        loop {
            self.unread.extend(self.output.try_iter().take(16).flatten());
            if self.unread.len() > MAX_UNREAD {
                return Err(msg!("cli-arena-flood", most = MAX_UNREAD));
            }
            if let Some(end) = self.unread.iter().position(|byte| *byte == b'\n') {
                let line: Vec<_> = self.unread.drain(..=end).collect();
                self.spent += start.elapsed();
                return Ok(String::from_utf8_lossy(&line).trim_matches(is_space).to_owned());
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(chunk) => self.unread.extend(chunk),
                Err(RecvTimeoutError::Timeout) if left < self.limits.move_time => {
                    return Err(msg!("cli-arena-slow", seconds = self.limits.match_time.as_secs()));
                }
                Err(RecvTimeoutError::Timeout) => {
                    let time = self.limits.move_time.as_millis() as u64;
                    return Err(msg!("cli-arena-hang", time = time));
                }
                Err(RecvTimeoutError::Disconnected) if self.unread.is_empty() => {
                    return Err(self.exit_reason());
                }
                Err(RecvTimeoutError::Disconnected) => self.unread.push(b'\n'),
            }
        }
    }

    fn send(&self, report: &Report) -> Option<Result<(), TrySendError<String>>> {
        self.states.as_ref().map(|states| states.try_send(json_line(report)))
    }

    /// Waits for the program to close its standard error.
    fn errors(&mut self, timeout: Duration) -> &str {
        self.errors = self.errors.take().or_else(|| self.closing_errors.recv_timeout(timeout).ok());
        self.errors.as_deref().unwrap_or_default()
    }

    pub fn into_errors(mut self) -> String {
        self.process.end();
        self.errors(KILLED_TIMEOUT).to_owned()
    }

    fn exit_reason(&mut self) -> Message {
        if let Some(breach) = self.watch.as_ref().and_then(Watch::breach) {
            // The limits are whole numbers, which every language writes alike.
            return breach.message(self.limits.of_sandbox(), Language::English);
        }
        self.errors(EXIT_TIMEOUT);
        let ended = match self.process.end().and_then(|status| status.code()) {
            Some(code) => msg!("cli-arena-exited", code = code),
            None => msg!("cli-arena-killed"),
        };
        let line = self.errors(KILLED_TIMEOUT).lines().map(str::trim).rfind(|it| !it.is_empty());
        let words: String = line.unwrap_or_default().chars().take(MAX_ERROR_CHARS).collect();
        if words.is_empty() { ended } else { msg!("cli-arena-said", cause = ended, words = words) }
    }

    /// Sends the final state, closes the program's input, and lets it finish.
    pub fn finish(&mut self, report: &Report) {
        self.send(report);
        self.states = None;
        self.errors(EXIT_TIMEOUT);
    }
}

fn cannot_start(error: &io::Error) -> Message {
    msg!("cli-arena-cannot-start", cause = cause_of(error))
}

/// Starts a pipe's thread. There may be hundreds, so their stacks are small.
fn spawn_pipe_thread<T: Send + 'static>(
    pipe: impl FnOnce() -> T + Send + 'static,
) -> Result<(), Message> {
    let started = thread::Builder::new().stack_size(128 << 10).spawn(pipe);
    started.map(drop).map_err(|error| cannot_start(&error))
}

fn each_chunk(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 2 * MAX_UNREAD];
    while let Ok(filled @ 1..) = pipe.read(&mut buffer)
        && take(&buffer[..filled])
    {}
}

fn tail_of(pipe: impl Read) -> String {
    let mut tail = Vec::new();
    each_chunk(pipe, |chunk| {
        tail.extend_from_slice(chunk);
        tail.drain(..tail.len().saturating_sub(KEPT_ERROR_BYTES));
        true
    });
    String::from_utf8_lossy(&tail).into_owned()
}
