//! A program run in a pseudo-terminal.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

pub const FRAME_END: &[u8] = b"\x1b[?2026l";
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Run {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    pub started: Instant,
}

impl Run {
    pub fn start(
        program: &Path,
        arguments: &str,
        home: &Path,
        (cols, rows): (u16, u16),
    ) -> Result<Self> {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env("IHROTEKA_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        let (mut reader, (sender, chunks)) = (pair.master.try_clone_reader()?, mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                sender.send((Instant::now(), bytes[..length].to_vec())).ok();
            }
        });
        let (keyboard, started) = (pair.master.take_writer()?, Instant::now());
        Ok(Self { child: pair.slave.spawn_command(command)?, keyboard, chunks, started })
    }

    /// The moment when `marker` has been written.
    pub fn until(&self, marker: &[u8]) -> Result<Instant> {
        let mut output = Vec::new();
        loop {
            let (moment, chunk) = self.chunks.recv_timeout(TIMEOUT).context("no frame came")?;
            output.extend(chunk);
            if output.windows(marker.len()).any(|part| part == marker) {
                return Ok(moment);
            }
        }
    }

    pub fn press(&mut self, keys: &str) -> Result<()> {
        Ok(self.keyboard.write_all(keys.as_bytes())?)
    }

    /// Returns the bytes that came before a silence of this length.
    pub fn settle(&self, silence: Duration) -> Vec<u8> {
        std::iter::from_fn(|| self.chunks.recv_timeout(silence).ok()).flat_map(|it| it.1).collect()
    }

    /// A figure of the drawing thread from Linux's `/proc`.
    fn figure(&self, file: &str, after: &str) -> Option<f64> {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.child.process_id()?)).ok()?;
        text.split_once(after)?.1.split_whitespace().next()?.parse().ok()
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.figure("status", "VmHWM:").unwrap_or(f64::NAN) / 1024.0
    }

    pub fn cpu_milliseconds(&self) -> f64 {
        self.figure("schedstat", "").unwrap_or(f64::NAN) / 1e6
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
