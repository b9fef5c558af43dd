//! What a program may use, and the ways in which it can go past that.

use std::time::Duration;

use ihroteka::{Language, Message, msg};

use crate::app::console::layout::decimal;

pub const MAX_PROCESSES: usize = 32;
pub const MAX_THREADS: usize = 256;
/// The most files and folders in a scratch folder.
pub const MAX_FILES: usize = 2000;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of all its processes and threads together.
    pub processor_time: Duration,
    pub memory_bytes: u64,
    /// For what it prints, and for any one file.
    pub output_bytes: u64,
}

impl Limits {
    /// How long it may sleep or wait, which takes no processor time.
    pub fn waiting_time(self) -> Duration {
        3 * self.processor_time + Duration::from_secs(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    ProcessorTime,
    Waiting,
    Memory,
    Output,
    Files,
    Processes,
}

impl Breach {
    pub fn message(self, limits: Limits, language: Language) -> Message {
        let seconds = |time: Duration| decimal(time.as_secs_f64(), language);
        match self {
            Self::ProcessorTime => msg!("class-too-slow", seconds = seconds(limits.processor_time)),
            Self::Waiting => msg!("class-waited", seconds = seconds(limits.waiting_time())),
            Self::Memory => msg!("class-too-much-memory", most = limits.memory_bytes >> 20),
            Self::Output => msg!("class-too-much-output", most = limits.output_bytes >> 20),
            Self::Files => msg!("class-too-much-written"),
            Self::Processes => {
                msg!("class-too-many-processes", processes = MAX_PROCESSES, threads = MAX_THREADS)
            }
        }
    }
}

/// What a program's processes use at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processes: usize,
    pub threads: usize,
    pub memory_bytes: u64,
    pub processor_time: Duration,
    /// Some thread is working, or is ready to but the machine is busy.
    pub is_working: bool,
}
