//! A copy of this program that gives up its rights and then becomes the confined one.
//!
//! To do that between `fork` and `exec` would save a millisecond, but needs `unsafe`.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, make_bitflags,
    path_beneath_rules,
};
use procfs::{Current, LoadAverage};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use super::paths::Allowed;
use super::syscalls;

/// The first argument of the helper.
const MARKER: &str = "--confined-helper";
/// A shell's exit code for a command that it cannot run.
const CANNOT_RUN: u8 = 126;
const STACK_BYTES: u64 = 64 << 20;
const MAX_OPEN_FILES: u64 = 256;
/// The kernel counts all of a user's threads, so its cap lies this far above those of the machine.
const SPARE_THREADS: u64 = 2048;

pub struct Policy {
    pub seconds: u64,
    pub file_bytes: u64,
    pub scratch: PathBuf,
    pub allowed: Allowed,
}

impl Policy {
    /// The helper's arguments, which the confined command follows.
    pub fn arguments(self) -> Vec<OsString> {
        let head = [MARKER.to_owned(), self.seconds.to_string(), self.file_bytes.to_string()];
        let list = |paths: Vec<PathBuf>| paths.into_iter().map(OsString::from).chain(["--".into()]);
        let words = head.into_iter().map(OsString::from).chain([self.scratch.into()]);
        words.chain(list(self.allowed.readable)).chain(list(self.allowed.listable)).collect()
    }

    fn read(words: &mut impl Iterator<Item = OsString>) -> Option<Self> {
        let mut number = || words.next()?.to_str()?.parse().ok();
        let (seconds, file_bytes, scratch) = (number()?, number()?, words.next()?.into());
        let mut list = || words.take_while(|word| word != "--").map(PathBuf::from).collect();
        let allowed = Allowed { readable: list(), listable: list() };
        Some(Self { seconds, file_bytes, scratch, allowed })
    }

    fn apply(&self) -> Result<(), Box<dyn Error>> {
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        // Should memory run out before the watchdog looks, the kernel ends this program first.
        let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
        let limits = [
            (Resource::Cpu, self.seconds),
            (Resource::Fsize, self.file_bytes),
            (Resource::Stack, STACK_BYTES),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Nproc, u64::from(LoadAverage::current()?.max) + SPARE_THREADS),
            (Resource::Core, 0),
        ];
        for (resource, most) in limits {
            let most = Some(process::getrlimit(resource).maximum.map_or(most, |it| it.min(most)));
            process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        self.restrict_files()?;
        // Landlock has set "no new privileges", so even root does not regain these by `exec`.
        thread::set_capabilities(None, sets)?;
        Ok(syscalls::restrict()?)
    }

    fn restrict_files(&self) -> Result<(), Box<dyn Error>> {
        let (all, read) = (AccessFs::from_all(ABI::V3), AccessFs::from_read(ABI::V3));
        let special = make_bitflags!(AccessFs::{MakeChar | MakeBlock | MakeSock | MakeFifo});
        let status = Ruleset::default()
            .handle_access(all)?
            .create()?
            .add_rules(path_beneath_rules(&self.allowed.readable, read))?
            .add_rules(path_beneath_rules(&self.allowed.listable, AccessFs::ReadDir))?
            .add_rules(path_beneath_rules(["/proc/self"], read))?
            .add_rules(path_beneath_rules(["/dev/null"], all))?
            .add_rules(path_beneath_rules([&self.scratch], all & !special))?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced || !status.no_new_privs {
            return Err("Landlock".into());
        }
        Ok(())
    }
}

/// `None` unless this process was started as the helper. With no command, it only tries the policy.
pub fn run_helper_if_asked(words: &[OsString]) -> Option<u8> {
    let mut words = words.iter().skip(1).cloned();
    words.next().filter(|word| word == MARKER)?;
    let failure = match (Policy::read(&mut words)?.apply(), words.next()) {
        (Err(failure), _) => failure.to_string(),
        (Ok(()), None) => return Some(0),
        (Ok(()), Some(program)) => {
            format!("{}: {}", program.display(), Command::new(&program).args(words).exec())
        }
    };
    eprintln!("{failure}");
    Some(CANNOT_RUN)
}
