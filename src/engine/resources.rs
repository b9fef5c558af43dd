//! Threads and stored tables, for callers of the library.

use std::num::NonZero;
use std::{fmt, thread};

use super::effort::{Effort, Host};
use super::stored_table::StoredTable;

/// The most threads of one search.
pub const MAX_THREADS: usize = 256;

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// The threads and stored tables that a thorough search may use. They make it faster, and change
/// none of its answers. A quick search uses neither.
///
/// ```no_run
/// use ihroteka::{Effort, Resources};
///
/// let fifteen = ihroteka::find("fifteen")?;
/// let mut resources = Resources::all_cores();
/// for table in fifteen.tables() {
///     // Building takes minutes, so the table is kept in a file.
///     if !std::fs::exists(table.name)? {
///         std::fs::write(table.name, resources.build_table(table))?;
///     }
///     resources.add_table(table, std::fs::read(table.name)?);
/// }
/// let answer = fifteen.variant(&[])?.deal(1).solve(&Effort::thorough().using(&resources));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Resources {
    threads: usize,
    tables: Vec<(&'static str, Bytes)>,
}

impl Resources {
    /// So many threads, from 1 to 256, and no tables.
    pub fn with_threads(threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS), tables: Vec::new() }
    }

    /// A thread for each core, and no tables.
    pub fn all_cores() -> Self {
        Self::with_threads(thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// Computes a table's contents on these threads.
    pub fn build_table(&self, table: &StoredTable) -> Vec<u8> {
        (table.build)(self)
    }

    /// Adds what [`Resources::build_table`] gave, as a `Vec` or a memory map.
    pub fn add_table(
        &mut self,
        table: &StoredTable,
        contents: impl AsRef<[u8]> + Send + Sync + 'static,
    ) {
        self.tables.push((table.name, Box::new(contents)));
    }
}

impl Host for Resources {
    fn threads(&self) -> usize {
        self.threads
    }

    fn in_parallel(&self, job: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            let start = |index| thread::Builder::new().spawn_scoped(scope, move || job(index));
            // If the system refuses a thread, this one does the remaining jobs.
            let refused = (1..self.threads).find(|index| start(*index).is_err());
            job(0);
            (refused.unwrap_or(self.threads)..self.threads).for_each(job);
        });
    }

    fn table(&self, name: &str) -> Option<&[u8]> {
        let (_, contents) = self.tables.iter().rfind(|(known, _)| *known == name)?;
        Some((**contents).as_ref())
    }
}

impl fmt::Debug for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resources").field("threads", &self.threads).finish_non_exhaustive()
    }
}

impl Effort<'_> {
    /// The same effort, with these threads and tables.
    pub fn using(self, resources: &Resources) -> Effort<'_> {
        self.with_host(resources)
    }
}
