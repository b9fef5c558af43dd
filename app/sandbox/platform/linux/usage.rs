//! Adds up what the processes of one group use.

use std::fs;
use std::time::Duration;

use nix::unistd::{Pid, getpgid};
use procfs::process::Process;

use crate::app::sandbox::limits::{MAX_PROCESSES, MAX_THREADS, Usage};

/// The counting stops once there are too many processes or threads.
pub fn usage(group: u32) -> Usage {
    let names = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = names.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let is_member = |id: &i32| getpgid(Some(Pid::from_raw(*id))) == Ok(Pid::from_raw(group as i32));
    let mut usage = Usage::default();
    for process in ids.filter(is_member).take(MAX_PROCESSES + 1).flat_map(Process::new) {
        let Ok(whole) = process.stat() else { continue };
        usage.processes += 1;
        usage.threads += whole.num_threads as usize;
        if usage.threads > MAX_THREADS {
            break;
        }
        let ticks = whole.utime + whole.stime + (whole.cutime + whole.cstime) as u64;
        usage.processor_time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        // Once its first thread has ended, only the others show a process's memory.
        let mut pages = 0;
        for thread in process.tasks().into_iter().flatten().flatten().flat_map(|it| it.stat()) {
            pages = pages.max(thread.rss);
            usage.is_working |= matches!(thread.state, 'R' | 'D');
        }
        usage.memory_bytes += pages * procfs::page_size();
    }
    usage
}
