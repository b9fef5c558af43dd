use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::lines::Lines;
use super::patterns::Partition;
use super::{CORNER, LARGE, Stop, TABLE, packed, search, shortest, small_table};
use crate::engine::effort::{Effort, Host};
use crate::engine::rng::{Rng, scramble};
use crate::games::sliding::solver::manhattan;
use crate::games::sliding::tests::{assert_solves, classic, random_goal, scrambled};

#[derive(Default)]
struct TestHost {
    threads: usize,
    table: Option<Vec<u8>>,
    shared_jobs: AtomicUsize,
    reports: AtomicUsize,
}

impl Host for TestHost {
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

#[test]
fn lengths_agree_with_the_plain_search() {
    let (mut rng, effort) = (Rng::new(1), Effort::thorough());
    for moves in 0..48 {
        let board = scrambled(&classic(4), moves, &mut rng);
        let found = shortest(&board, &effort).unwrap();
        assert_solves(&board, &found);
        let plain = manhattan::shortest(&board, &mut effort.budget(0, u64::MAX)).unwrap();
        assert_eq!(found, plain, "{board:?}");
    }
}

#[test]
fn lengths_agree_with_the_plain_search_wherever_the_gap_belongs() {
    let (mut rng, effort) = (Rng::new(6), Effort::thorough());
    for round in 0..64 {
        let board = scrambled(&random_goal(4, 4, round % 16, &mut rng), 25 + round / 4, &mut rng);
        let found = shortest(&board, &effort).unwrap();
        assert_solves(&board, &found);
        let plain = manhattan::shortest(&board, &mut effort.budget(0, u64::MAX)).unwrap();
        assert_eq!(found.len(), plain.len(), "{board:?}");
    }
}

/// A stored table that is read and found blank is reported, which shows that it was used.
#[test]
fn the_stored_table_serves_the_goals_with_the_gap_in_a_corner() {
    let mut rng = Rng::new(7);
    for gap in 0..16 {
        let board = scrambled(&random_goal(4, 4, gap, &mut rng), 10, &mut rng);
        let host = TestHost { table: Some(Vec::new()), ..TestHost::default() };
        assert_solves(&board, &shortest(&board, &Effort::thorough().with_host(&host)).unwrap());
        assert_eq!(host.reports.load(Relaxed) == 1, [0, 3, 12, 15].contains(&gap));
    }
}

/// The moves of `tiles` alone, from the goal to each arrangement of them and the gap.
fn plain_distances(tiles: &[u8]) -> BTreeMap<Vec<u8>, u8> {
    let goal = classic(4);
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
    let partition = Partition::new(CORNER, &[tiles.iter().map(|tile| 1 << (tile - 1)).sum()]);
    let table = partition.build(&TestHost { threads: 3, ..TestHost::default() });
    let (distances, mut rng) = (plain_distances(&tiles), Rng::new(2));
    for _ in 0..1000 {
        let board = classic(4).shuffled(&mut rng);
        let cells: Vec<_> =
            [0].iter().chain(&tiles).map(|&tile| board.cell_of(tile).unwrap() as u8).collect();
        let rated = partition.rate(packed(&board), cells[0], Lines::stored(&table)).unwrap();
        assert_eq!(rated.bound, distances[&cells]);
    }
}

#[test]
fn threads_find_the_same_solution() {
    let (mut rng, host) = (Rng::new(3), TestHost { threads: 3, ..TestHost::default() });
    while host.shared_jobs.load(Relaxed) < 4 {
        let board = classic(4).shuffled(&mut rng);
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
        let mut table = small_table(CORNER).1.clone();
        for _ in 0..=round * 4 {
            let (at, other) = (rng.index(table.len() - 64), rng.index(table.len() / 64));
            match round % 3 {
                0 => table[at] ^= 1 << rng.below(8),
                1 => table[at..at + 64].fill(0),
                _ => table.copy_within(other * 64..(other + 1) * 64, at / 64 * 64),
            }
        }
        assert!(!Lines::stored(&table).are_all_sound());
        let (board, effort) = (scrambled(&classic(4), 40, &mut rng), Effort::thorough());
        let (lines, mut budget) = (Lines::stored(&table), effort.budget(0, u64::MAX));
        let found = search::shortest(
            packed(&board),
            [(&small_table(CORNER).0, lines); 2],
            effort.host(),
            &mut budget,
        );
        outcomes[usize::from(found.is_ok())] += 1;
        assert!(found == Err(Stop::Damaged) || found.ok() == shortest(&board, &effort).ok());
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn a_cut_or_blank_stored_table_is_reported_and_passed_over() {
    let board = scrambled(&classic(4), 30, &mut Rng::new(5));
    for bytes in [0, 1000, TABLE.bytes] {
        let host = TestHost { table: Some(vec![0; bytes]), ..TestHost::default() };
        let found = shortest(&board, &Effort::thorough().with_host(&host));
        assert_eq!(found, shortest(&board, &Effort::thorough()));
        assert_eq!(host.reports.load(Relaxed), 1);
    }
}

/// Both tables come from the same code. If this changes, stored tables need a new name.
#[test]
fn the_format_is_the_one_that_the_name_promises() {
    let sum = small_table(CORNER).1.iter().fold(0, |sum, &byte| scramble(sum ^ u64::from(byte)));
    assert_eq!((TABLE.name, sum), ("fifteen-7-8-v1", 1_650_293_724_993_269_929));
    assert_eq!(TABLE.bytes, LARGE.table_len());
}
