//! The terminal front end in a pseudo-terminal: its first frame, its answer to a key, and its rest.
//! `--nbsdgames PATH` names that collection's fifteen puzzle, as the peer.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use super::Bench;

const STARTS: usize = 41;
const PRESSES: usize = 60;
/// Longer than a piece glides, so that each frame that is timed answers its own key.
const SETTLING: Duration = Duration::from_millis(140);
const REST: Duration = Duration::from_secs(5);
const FRAME_END: &[u8] = b"\x1b[?2026l";
const SIDEWAYS: [&str; 2] = ["\x1b[C", "\x1b[D"];

/// What is opened, and two keys that undo each other there.
const SCREENS: [(&str, [&str; 2]); 5] = [
    ("", ["\x1b[B", "\x1b[A"]),
    ("play fifteen --seed 1", SIDEWAYS),
    ("play tetrominoes --seed 1", SIDEWAYS),
    ("play constellations --seed 1", SIDEWAYS),
    ("play word-guess --seed 1", SIDEWAYS),
];

struct Run {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    started: Instant,
}

impl Run {
    fn start(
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
    fn until(&self, marker: &[u8]) -> Result<Instant> {
        let mut output = Vec::new();
        loop {
            let (moment, chunk) = self.chunks.recv_timeout(REST).context("no frame came")?;
            output.extend(chunk);
            if output.windows(marker.len()).any(|part| part == marker) {
                return Ok(moment);
            }
        }
    }

    /// Returns how many bytes came before a silence of this length.
    fn settle(&self, silence: Duration) -> usize {
        std::iter::from_fn(|| self.chunks.recv_timeout(silence).ok()).map(|it| it.1.len()).sum()
    }

    /// A figure of the drawing thread from Linux's `/proc`.
    fn figure(&self, file: &str, after: &str) -> Option<f64> {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.child.process_id()?)).ok()?;
        text.split_once(after)?.1.split_whitespace().next()?.parse().ok()
    }

    fn peak_megabytes(&self) -> f64 {
        self.figure("status", "VmHWM:").unwrap_or(f64::NAN) / 1024.0
    }

    fn cpu_milliseconds(&self) -> f64 {
        self.figure("schedstat", "").unwrap_or(f64::NAN) / 1e6
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The least, the median and the 95th percentile, in milliseconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("{:.1} | {:.1} | {:.1}", at(0), at(50), at(95))
}

fn first_frame(name: &str, program: &Path, marker: &[u8], home: &Path) -> Result<()> {
    let (mut times, mut memory) = (Vec::new(), 0.0f64);
    for _ in 0..STARTS {
        let run = Run::start(program, "", home, (80, 24))?;
        times.push(run.until(marker)? - run.started);
        run.settle(Duration::from_millis(50));
        memory = memory.max(run.peak_megabytes());
    }
    println!("| {name} | {} | {memory:.1} |", spread(times));
    Ok(())
}

pub fn run(bench: &Bench) -> Result<()> {
    let (program, home) = (bench.program.as_path(), bench.shell.create_temp_dir()?);
    println!(
        "| first frame | least, ms | median | 95% | peak MB |\n| --- | --- | --- | --- | --- |"
    );
    first_frame("ihroteka", program, FRAME_END, home.path())?;
    if let Some(peer) = bench.path("nbsdgames") {
        first_frame("nbsdgames", &peer, b"IFTEEN", home.path())?;
    }

    println!("\n| key to frame | least, ms | median | 95% |\n| --- | --- | --- | --- |");
    for size in [(80, 24), (200, 60)] {
        for (arguments, keys) in SCREENS {
            let home = bench.shell.create_temp_dir()?;
            let mut run = Run::start(program, arguments, home.path(), size)?;
            run.until(FRAME_END)?;
            let mut times = Vec::new();
            for key in keys.iter().cycle().take(PRESSES) {
                run.settle(SETTLING);
                let pressed = Instant::now();
                run.keyboard.write_all(key.as_bytes())?;
                times.push(run.until(FRAME_END)?.saturating_duration_since(pressed));
            }
            let name = arguments.split(' ').nth(1).unwrap_or("menu");
            println!("| {name}, {}×{} | {} |", size.0, size.1, spread(times));
        }
    }

    println!("\n| {REST:?} at rest | bytes written | CPU, ms |\n| --- | --- | --- |");
    for (name, arguments) in [("menu", ""), ("a game not yet begun", "play hanoi")] {
        let run = Run::start(program, arguments, home.path(), (80, 24))?;
        run.until(FRAME_END)?;
        run.settle(Duration::from_secs(1));
        let before = run.cpu_milliseconds();
        let bytes = run.settle(REST);
        println!("| {name} | {bytes} | {:.1} |", run.cpu_milliseconds() - before);
    }
    Ok(())
}
