//! What the program lends to solvers.

use std::num::NonZero;
use std::thread;

use ihroteka::engine::effort::Host;

use crate::tables::STOCK;

/// The most threads that `--threads` may ask for.
pub const MAX_THREADS: usize = 256;

/// This computer, or a share of its cores.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    threads: usize,
}

impl Machine {
    pub fn with_threads(threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS) }
    }

    pub fn whole() -> Self {
        Self::with_threads(thread::available_parallelism().map_or(1, NonZero::get))
    }
}

impl Host for Machine {
    fn threads(&self) -> usize {
        self.threads
    }

    fn in_parallel(&self, job: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            let start = |index| thread::Builder::new().spawn_scoped(scope, move || job(index));
            // The share of a thread that the system refuses is done here.
            let refused = (1..self.threads).find(|index| start(*index).is_err());
            job(0);
            (refused.unwrap_or(self.threads)..self.threads).for_each(job);
        });
    }

    fn table(&self, name: &str) -> Option<&[u8]> {
        STOCK.lend(name)
    }

    fn report_damage(&self, name: &str) {
        STOCK.report_damage(name);
    }
}
