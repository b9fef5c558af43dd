//! The threads and stored tables that the program gives to solvers.

use ihroteka::Resources;
use ihroteka::engine::effort::Host;

use crate::app::tables::TABLES;

/// Some of this computer's cores, and the tables on its disk. Unlike [`Resources`] alone, it maps
/// a table only when a solver asks for it, and remembers which are damaged.
#[derive(Debug)]
pub struct Machine(Resources);

impl Machine {
    pub fn with_threads(threads: usize) -> Self {
        Self(Resources::with_threads(threads))
    }

    pub fn all_cores() -> Self {
        Self(Resources::all_cores())
    }
}

impl Host for Machine {
    fn threads(&self) -> usize {
        self.0.threads()
    }

    fn in_parallel(&self, job: &(dyn Fn(usize) + Sync)) {
        self.0.in_parallel(job);
    }

    fn table(&self, name: &str) -> Option<&[u8]> {
        TABLES.get(name)
    }

    fn report_damage(&self, name: &str) {
        TABLES.report_damage(name);
    }
}
