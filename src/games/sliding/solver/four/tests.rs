use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::lines::Lines;
use super::patterns::{Partition, Tiles};
use super::{LARGE, SMALL, SMALL_TABLE, Stop, TABLE, search, shortest};
use crate::engine::effort::{Effort, Host};
use crate::engine::rng::{Rng, scramble};
use crate::games::sliding::board::Board;
use crate::games::sliding::solver::manhattan;
use crate::games::sliding::tests::{assert_solves, wandered};

#[derive(Default)]
struct Lender {
    threads: usize,
    table: Option<Vec<u8>>,
    shared_jobs: AtomicUsize,
    reports: AtomicUsize,
}

impl Host for Lender {
    fn threads(&self) -> usize {
        self.threads.max(1)
    }

    fn in_parallel(&self, job: &(dyn Fn(usize) + Sync)) {
        self.shared_jobs.fetch_add(1, Relaxed);
        std::thread::scope(|scope| {
            for thread in 0..self.threads() {
                scope.spawn(move || job(thread));
            }
        });
    }

    fn table(&self, _name: &str) -> Option<&[u8]> {
        self.table.as_deref()
    }

    fn report_damage(&self, _name: &str) {
        self.reports.fetch_add(1, Relaxed);
    }
}

fn packed(board: &Board) -> Tiles {
    board.tiles().iter().rev().fold(0, |all, &tile| all << 4 | Tiles::from(tile))
}

fn small_table() -> &'static [u8] {
    SMALL_TABLE.get_or_init(|| SMALL.build(&Lender::default()))
}

#[test]
fn lengths_agree_with_the_plain_search() {
    let (mut rng, effort) = (Rng::new(1), Effort::thorough());
    for moves in 0..48 {
        let board = wandered(4, moves, &mut rng);
        let found = shortest(&board, &effort).unwrap();
        assert_solves(&board, &found);
        let plain = manhattan::shortest(&board, &mut effort.budget(0, u64::MAX)).unwrap();
        assert_eq!(found, plain, "{board:?}");
    }
}

/// The moves of `tiles` alone, from the goal to each arrangement of them and the gap.
fn plain_distances(tiles: &[u8]) -> BTreeMap<Vec<u8>, u8> {
    let goal = Board::solved(4);
    let mut distances = BTreeMap::new();
    let start: Vec<_> = [15].into_iter().chain(tiles.iter().map(|tile| tile - 1)).collect();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        if distances.contains_key(&cells) {
            continue;
        }
        for from in goal.neighbours(cells[0].into()).map(|cell| cell as u8) {
            let mut next = cells.clone();
            if let Some(moved) = cells.iter().position(|&cell| cell == from) {
                next.swap(0, moved);
                queue.push_back((next, distance + 1));
            } else {
                next[0] = from;
                queue.push_front((next, distance));
            }
        }
        distances.insert(cells, distance);
    }
    distances
}

#[test]
fn a_table_agrees_with_a_plain_breadth_first_search() {
    let tiles = [2, 5, 12, 15];
    let partition = Partition::new(&[tiles.iter().map(|tile| 1 << (tile - 1)).sum()]);
    let table = partition.build(&Lender { threads: 3, ..Lender::default() });
    let (distances, mut rng) = (plain_distances(&tiles), Rng::new(2));
    for _ in 0..1000 {
        let board = Board::shuffled(4, &mut rng);
        let cells: Vec<_> =
            [0].iter().chain(&tiles).map(|&tile| board.cell_of(tile).unwrap() as u8).collect();
        let rated = partition.rate(packed(&board), cells[0], Lines::stored(&table)).unwrap();
        assert_eq!(rated.bound, distances[&cells]);
    }
}

#[test]
fn threads_find_the_same_solution() {
    let (mut rng, host) = (Rng::new(3), Lender { threads: 3, ..Lender::default() });
    while host.shared_jobs.load(Relaxed) < 4 {
        let board = Board::shuffled(4, &mut rng);
        let together = shortest(&board, &Effort::thorough().with_host(&host)).unwrap();
        assert_solves(&board, &together);
        assert_eq!(shortest(&board, &Effort::thorough()), Ok(together));
    }
}

#[test]
fn damage_is_noticed_or_is_never_read() {
    let mut rng = Rng::new(4);
    let mut outcomes = [0, 0];
    for round in 0..40 {
        let mut table = small_table().to_vec();
        for _ in 0..=round * 4 {
            let (at, other) = (rng.index(table.len() - 64), rng.index(table.len() / 64));
            match round % 3 {
                0 => table[at] ^= 1 << rng.below(8),
                1 => table[at..at + 64].fill(0),
                _ => table.copy_within(other * 64..(other + 1) * 64, at / 64 * 64),
            }
        }
        assert!(!Lines::stored(&table).are_all_sound());
        let (board, effort) = (wandered(4, 40, &mut rng), Effort::thorough());
        let (lines, mut budget) = (Lines::stored(&table), effort.budget(0, u64::MAX));
        let found = search::shortest(packed(&board), &SMALL, lines, effort.host(), &mut budget);
        outcomes[usize::from(found.is_ok())] += 1;
        assert!(found == Err(Stop::Damaged) || found.ok() == shortest(&board, &effort).ok());
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn a_cut_or_blank_stored_table_is_reported_and_passed_over() {
    let board = wandered(4, 30, &mut Rng::new(5));
    for bytes in [0, 1000, TABLE.bytes] {
        let host = Lender { table: Some(vec![0; bytes]), ..Lender::default() };
        let found = shortest(&board, &Effort::thorough().with_host(&host));
        assert_eq!(found, shortest(&board, &Effort::thorough()));
        assert_eq!(host.reports.load(Relaxed), 1);
    }
}

/// Both tables come from the same code. If this changes, stored tables need a new name.
#[test]
fn the_format_is_the_one_that_the_name_promises() {
    let sum = small_table().iter().fold(0, |sum, &byte| scramble(sum ^ u64::from(byte)));
    assert_eq!((TABLE.name, sum), ("fifteen-7-8-v1", 1_650_293_724_993_269_929));
    assert_eq!(TABLE.bytes, LARGE.table_len());
}
