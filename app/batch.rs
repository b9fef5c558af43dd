//! An ordered parallel map that streams its results.
//!
//! `rayon` has no ordered stream. `pariter` 0.6 reads ahead on the thread that takes the results:
//! on two threads it gave its first result only after reading five items, so `solve` would never
//! answer a program that waits for each answer before it sends the next position.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ihroteka::engine::effort::Host;

use crate::app::console::Failure;
use crate::app::host::Machine;

/// Quick items are taken in groups that last about this long, so that locks cost nothing.
const GROUP_TIME: Duration = Duration::from_millis(2);
const MAX_GROUP: usize = 1024;
/// How many groups may be taken beyond one that is slow, which bounds the memory held.
const MAX_AHEAD: u64 = 256;

/// Where a batch's items come from.
pub trait ItemSource: Send {
    type Item;

    /// Takes at most `max` items. It blocks only if none is ready, and returns none only at the
    /// end.
    fn take(&mut self, max: usize) -> Vec<Self::Item>;

    /// Whether another item could be taken without waiting.
    fn has_more(&self) -> bool;
}

impl ItemSource for std::ops::Range<u64> {
    type Item = u64;

    fn take(&mut self, max: usize) -> Vec<u64> {
        Iterator::take(self, max).collect()
    }

    fn has_more(&self) -> bool {
        !self.is_empty()
    }
}

struct ReorderBuffer<R, E> {
    finished: BTreeMap<u64, Vec<R>>,
    next: u64,
    emit: E,
    failure: Option<Failure>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `work` on every item and `emit` on the results, in order. If only one item is waiting it
/// gets all the threads; otherwise each gets one.
pub fn in_order<S: ItemSource, R: Send>(
    machine: &Machine,
    source: S,
    work: impl Fn(S::Item, &Machine) -> R + Sync,
    emit: impl FnMut(Vec<R>) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let source = Mutex::new((source, 0));
    let order =
        Mutex::new(ReorderBuffer { finished: BTreeMap::new(), next: 0, emit, failure: None });
    let (advanced, one_thread) = (Condvar::new(), Machine::with_threads(1));
    machine.in_parallel(&|_| {
        // A worker that panics would leave the others waiting for its results for ever.
        let _guard = AbortOnPanic;
        let mut size = 1;
        loop {
            let (items, number, is_last) = {
                let (source, taken) = &mut *lock(&source);
                let too_far = |order: &mut ReorderBuffer<_, _>| {
                    order.failure.is_none() && *taken >= order.next + MAX_AHEAD
                };
                if advanced.wait_while(lock(&order), too_far).is_ok_and(|it| it.failure.is_some()) {
                    return;
                }
                *taken += 1;
                (source.take(size), *taken - 1, !source.has_more())
            };
            let count = items.len();
            let alone = is_last && count == 1 && lock(&order).next == number;
            let share = if alone { machine } else { &one_thread };
            let start = Instant::now();
            let results = items.into_iter().map(|item| work(item, share)).collect();
            size = if start.elapsed() < GROUP_TIME { count * 2 } else { count / 2 };
            size = size.clamp(1, MAX_GROUP);
            lock(&order).accept(number, results);
            advanced.notify_all();
            if count == 0 {
                return;
            }
        }
    });
    lock(&order).failure.take().map_or(Ok(()), Err)
}

impl<R, E: FnMut(Vec<R>) -> Result<(), Failure>> ReorderBuffer<R, E> {
    fn accept(&mut self, number: u64, results: Vec<R>) {
        self.finished.insert(number, results);
        while self.failure.is_none()
            && let Some(due) = self.finished.remove(&self.next)
        {
            self.next += 1;
            self.failure = (self.emit)(due).err();
        }
    }
}

struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            std::process::abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_behind_a_slow_item() {
        let mut seen = Vec::new();
        let work = |item, _: &_| {
            if item % 5000 == 0 {
                std::thread::sleep(Duration::from_millis(5));
            }
            item
        };
        let emit = |group| {
            seen.extend(group);
            Ok(())
        };
        in_order(&Machine::with_threads(4), 0..20_000, work, emit).unwrap();
        assert_eq!(seen, (0..20_000).collect::<Vec<u64>>());
    }

    #[test]
    fn a_lone_item_gets_every_thread() {
        let threads_of = |items| {
            let mut seen = Vec::new();
            let emit = |group| {
                seen.extend(group);
                Ok(())
            };
            in_order(&Machine::with_threads(3), 0..items, |_, share| share.threads(), emit)
                .unwrap();
            seen[0]
        };
        assert_eq!((threads_of(1), threads_of(2)), (3, 1));
    }

    #[test]
    fn a_closed_pipe_stops_an_endless_batch() {
        let outcome = in_order(
            &Machine::with_threads(2),
            0..u64::MAX,
            |_, _| (),
            |_| Err(Failure::ClosedPipe),
        );
        assert!(matches!(outcome, Err(Failure::ClosedPipe)));
    }
}
