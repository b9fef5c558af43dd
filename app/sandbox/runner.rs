//! Runs a program in a scratch folder, confined if that is wanted.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use ihroteka::{Message, msg};
use tempfile::TempDir;

use super::limits::{Breach, Limits, MAX_PROCESSES, MAX_THREADS};
use super::platform::Confinement;
use super::process::Process;
use super::program::Program;
use super::signals::WORK_FOLDER;
use super::watchdog::{INTERVAL, Watch, Watchdog};
use crate::app::console::cause_of;

const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
/// How much is kept of each end of a program's standard error.
const KEPT_ERROR_BYTES: u64 = 4096;

pub struct Sandbox {
    /// Holds every scratch folder.
    folder: TempDir,
    confinement: Option<Confinement>,
}

#[derive(Debug)]
pub struct Finished {
    /// `None` if it had to be killed.
    pub status: Option<ExitStatus>,
    pub breach: Option<Breach>,
    pub processor_time: Duration,
    pub output: Vec<u8>,
    pub errors: String,
}

impl Finished {
    pub fn has_succeeded(&self) -> bool {
        self.breach.is_none() && self.status.is_some_and(|status| status.success())
    }
}

impl Sandbox {
    /// `hidden` stays unreadable even inside a folder that programs may read.
    pub fn new(is_confined: bool, mut hidden: Vec<PathBuf>) -> Result<Self, Message> {
        let folder = tempfile::Builder::new().prefix("ihroteka-").tempdir();
        let folder = folder.map_err(|it| msg!("class-no-scratch", cause = cause_of(&it)))?;
        hidden.push(folder.path().into());
        WORK_FOLDER.get_or_init(|| folder.path().into());
        let refusal = |cause| msg!("class-cannot-confine", cause = cause);
        let confinement = is_confined.then(|| Confinement::new(hidden, folder.path()));
        Ok(Self { confinement: confinement.transpose().map_err(refusal)?, folder })
    }

    /// Says exactly what is enforced.
    pub fn description(&self) -> Message {
        match self.confinement {
            Some(_) => msg!("class-confined", processes = MAX_PROCESSES, threads = MAX_THREADS),
            None if cfg!(target_os = "linux") => msg!("class-unconfined"),
            None => msg!("class-unconfined-unmeasured"),
        }
    }

    /// A new empty folder, which is removed when it is dropped.
    pub fn scratch(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("").tempdir_in(self.folder.path())
    }

    fn command(&self, program: &Program, scratch: &Path, limits: Limits) -> Command {
        let mut command = match &self.confinement {
            Some(confinement) => confinement.command(program, scratch, limits),
            None => program.command(),
        };
        command.current_dir(program.folder.as_deref().unwrap_or(scratch)).env("PYTHONUTF8", "1");
        command
    }

    /// Runs a program to its end. Its standard streams are files, so that it can never block on
    /// them, and they lie in `scratch`, so that it can also open them as `/dev/stdin` and the like.
    pub fn run(
        &self,
        program: &Program,
        scratch: &Path,
        input: &[u8],
        mut limits: Limits,
    ) -> io::Result<Finished> {
        limits.memory_bytes += program.runtime_bytes;
        fs::write(scratch.join(".input"), input)?;
        let create =
            |name| File::options().read(true).append(true).create(true).open(scratch.join(name));
        let (mut output, mut errors) = (create(".output")?, create(".errors")?);
        let mut command = self.command(program, scratch, limits);
        command.stdin(File::open(scratch.join(".input"))?);
        command.stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let (mut process, start) = (Process::start(command)?, Instant::now());
        let mut watchdog = Watchdog::new(process.id(), scratch, limits);
        let is_too_long =
            |file: &File| file.metadata().is_ok_and(|it| it.len() > limits.output_bytes);
        let flood = || (is_too_long(&output) || is_too_long(&errors)).then_some(Breach::Output);
        let (ending, breach) = loop {
            thread::sleep((start.elapsed() / 16).clamp(SHORTEST_PAUSE, INTERVAL));
            if let Some(ending) = process.try_wait()? {
                break (Some(ending), None);
            }
            if watchdog.is_due()
                && let Some(breach) = flood().or_else(|| watchdog.look())
            {
                break (None, Some(breach));
            }
        };
        drop(process);
        let used = ending.as_ref().map(|it| it.processor_time.unwrap_or_else(|| start.elapsed()));
        let processor_time = used.unwrap_or_default().max(watchdog.processor_time);
        let is_late = processor_time > limits.processor_time;
        let breach = breach.or_else(flood).or(is_late.then_some(Breach::ProcessorTime));
        Ok(Finished {
            status: ending.map(|ending| ending.status),
            breach,
            processor_time,
            output: read_from(&mut output, 0, limits.output_bytes)?,
            errors: both_ends(&mut errors)?,
        })
    }

    /// Starts a program that is talked to through pipes.
    pub fn start(&self, program: &Program, mut limits: Limits) -> io::Result<(Process, Watch)> {
        limits.memory_bytes += program.runtime_bytes;
        let scratch = self.scratch()?;
        let mut command = self.command(program, scratch.path(), limits);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = Process::start(command)?;
        let watchdog = Watchdog::new(process.id(), scratch.path(), limits);
        Ok((process, watchdog.in_background(scratch)?))
    }
}

/// Reads through the handle, since the program may have put a link in the file's place.
fn read_from(file: &mut File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A compiler's first words matter most, and a crash's last.
fn both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let bytes = if length <= 2 * KEPT_ERROR_BYTES {
        read_from(file, 0, length)?
    } else {
        let tail = read_from(file, length - KEPT_ERROR_BYTES, KEPT_ERROR_BYTES)?;
        [read_from(file, 0, KEPT_ERROR_BYTES)?, "\n…\n".into(), tail].concat()
    };
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
