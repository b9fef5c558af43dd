//! The searches under way: their bounds on the screen, their time limits, and Ctrl+C.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use ihroteka::engine::effort::{Host, Watcher};
use ihroteka::{Answer, Cancel, Effort, Position, say};
use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

use crate::app::console::{Console, Progress};
use crate::app::host::Machine;

const TICK: Duration = Duration::from_millis(10);
const SHOW_AFTER: Duration = Duration::from_millis(500);

/// How long each position is searched.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    pub until_proven: bool,
    time: Option<Duration>,
}

impl SearchLimits {
    pub const MIN_SECONDS: f64 = 0.01;
    pub const MAX_SECONDS: f64 = 1_000_000.0;

    pub fn new(prove: bool, seconds: Option<f64>) -> Self {
        let time = seconds.map(Duration::from_secs_f64);
        Self { until_proven: prove || time.is_some(), time }
    }
}

pub struct Searches<'a> {
    pub limits: SearchLimits,
    progress: &'a Progress,
    console: &'a Console,
    /// Those with a time limit or with something to show, until their answers are printed. They
    /// are keyed by their line and a number, since a line may hold several positions.
    listed: Mutex<BTreeMap<Key, Search>>,
    count: AtomicU64,
    /// While none is listed, Ctrl+C ends the program at once.
    is_idle: Arc<AtomicBool>,
    is_interrupted: Arc<AtomicBool>,
    /// Stops them all, for a caller that handles Ctrl+C itself.
    cancel_all: Option<Cancel>,
}

type Key = (u64, u64);

struct Search {
    start: Instant,
    cancel: Cancel,
    lower_bound: Option<usize>,
    length: Option<usize>,
}

/// A listed search, which [`Searches::forget`] takes before its answer is printed.
pub struct Listed {
    key: Key,
    pub was_stopped: bool,
}

impl<'a> Searches<'a> {
    pub fn new(limits: SearchLimits, progress: &'a Progress, console: &'a Console) -> Self {
        let is_idle = Arc::new(true.into());
        let (listed, count, is_interrupted, cancel_all) = Default::default();
        Self { limits, progress, console, listed, count, is_idle, is_interrupted, cancel_all }
    }

    pub fn cancelled_by(self, cancel: Cancel) -> Self {
        Self { cancel_all: Some(cancel), ..self }
    }

    /// Makes Ctrl+C stop the searches, and a second one end the program. If this fails, the first
    /// ends it.
    pub fn catch_ctrl_c(&self) {
        let is_interrupted = || Arc::clone(&self.is_interrupted);
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&self.is_idle))
            .and_then(|_| flag::register_conditional_default(SIGINT, is_interrupted()))
            .and_then(|_| flag::register(SIGINT, is_interrupted()));
    }

    fn listed(&self) -> MutexGuard<'_, BTreeMap<Key, Search>> {
        self.listed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps the limits and the screen while `work` runs.
    pub fn supervise<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    self.tick(&self.listed());
                }
            });
            work()
        })
    }

    fn tick(&self, listed: &BTreeMap<Key, Search>) {
        for search in listed.values() {
            if self.is_interrupted()
                || self.limits.time.is_some_and(|it| search.start.elapsed() >= it)
            {
                search.cancel.cancel();
            }
        }
        let first = listed.first_key_value().filter(|(_, it)| it.start.elapsed() >= SHOW_AFTER);
        let detail = first.and_then(|(&(line, _), search)| {
            let bound = search.lower_bound?;
            Some(match search.length {
                Some(length) => say!(
                    self.console,
                    "cli-progress-bounds",
                    line = line,
                    bound = bound,
                    length = length
                ),
                None => say!(self.console, "cli-progress-bound", line = line, bound = bound),
            })
        });
        self.progress.set_detail(detail);
    }

    pub fn solve(
        &self,
        position: &Position,
        line: u64,
        machine: &Machine,
    ) -> (Option<Answer>, Option<Listed>) {
        // A time limit stops one search, so that one cannot share the switch that stops them all.
        let cancel = self.cancel_all.clone().filter(|_| self.limits.time.is_none());
        let (start, cancel, key) = (Instant::now(), cancel.unwrap_or_default(), OnceLock::new());
        let host = Watched { searches: self, machine, line, start, cancel: cancel.clone(), key };
        if self.limits.time.is_some() {
            host.update(|_| {});
        }
        let effort =
            if self.limits.until_proven { Effort::until_proven() } else { Effort::thorough() };
        let answer = position.solve(&effort.cancelled_by(cancel).with_host(&host));
        let was_stopped = host.cancel.is_cancelled();
        (answer, host.key.into_inner().map(|key| Listed { key, was_stopped }))
    }

    pub fn forget(&self, Listed { key, .. }: Listed) {
        let mut listed = self.listed();
        listed.remove(&key);
        self.is_idle.store(listed.is_empty(), SeqCst);
        self.tick(&listed);
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(SeqCst)
            || self.cancel_all.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// After Ctrl+C, ends the program as that signal would, once `has_skipped` a position or
    /// printed the last answer. It cannot just return, since a thread may be waiting for input.
    pub fn exit_if_interrupted(&self, has_skipped: bool) {
        if self.is_interrupted() && (has_skipped || self.is_idle.load(SeqCst)) {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}

/// The machine as one search sees it.
struct Watched<'a> {
    searches: &'a Searches<'a>,
    machine: &'a Machine,
    line: u64,
    start: Instant,
    cancel: Cancel,
    /// Most searches end before they have anything to show, and are never listed.
    key: OnceLock<Key>,
}

impl Watched<'_> {
    fn update(&self, change: impl FnOnce(&mut Search)) {
        let key = self.key.get_or_init(|| (self.line, self.searches.count.fetch_add(1, SeqCst)));
        let mut listed = self.searches.listed();
        let (start, cancel) = (self.start, self.cancel.clone());
        change(listed.entry(*key).or_insert(Search {
            start,
            cancel,
            lower_bound: None,
            length: None,
        }));
        self.searches.is_idle.store(false, SeqCst);
    }
}

impl Watcher for Watched<'_> {
    fn raised(&self, lower_bound: usize) {
        self.update(|search| search.lower_bound = Some(lower_bound));
    }

    fn found(&self, moves: Vec<String>) {
        self.update(|search| search.length = Some(moves.len()));
    }

    fn seconds_left(&self) -> Option<f64> {
        Some(self.searches.limits.time?.saturating_sub(self.start.elapsed()).as_secs_f64())
    }
}

impl Host for Watched<'_> {
    fn threads(&self) -> usize {
        self.machine.threads()
    }

    fn in_parallel(&self, job: &(dyn Fn(usize) + Sync)) {
        self.machine.in_parallel(job);
    }

    fn table(&self, name: &str) -> Option<&[u8]> {
        self.machine.table(name)
    }

    fn report_damage(&self, name: &str) {
        self.machine.report_damage(name);
    }

    fn watcher(&self) -> Option<&dyn Watcher> {
        Some(self)
    }
}
