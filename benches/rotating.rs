//! Times the rotating square's solver beside the plain method, on one thread, and checks that
//! every length agrees. The plain method is IDA* from each of the 121 starts, with one
//! seven-letter pattern table looked up in the board's four rotations.

use std::time::{Duration, Instant};

use ihroteka::{Answer, Effort, Position};

/// The first seven letters, and the best seven of the sets that were tried.
const PATTERNS: [&str; 2] = ["ABCDEFG", "ABCDHLP"];
const RANDOM_BOARDS: u64 = 40;
const BLOCKS: [u8; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// Each letter's cell.
type Places = [u8; 16];

/// Where a turn of the block at `corner` takes each cell.
fn turn(corner: u8) -> Places {
    std::array::from_fn(|cell| match (cell as u8).wrapping_sub(corner) {
        0 => corner + 1,
        1 => corner + 5,
        5 => corner + 4,
        4 => corner,
        _ => cell as u8,
    })
}

fn rank(cells: [u8; 7]) -> usize {
    (0..7).fold(0, |rank, slot| {
        let taken = cells[..slot].iter().filter(|cell| **cell < cells[slot]).count();
        rank * (16 - slot) + usize::from(cells[slot]) - taken
    })
}

struct Plain {
    turns: [Places; 9],
    /// For each rotation, the letters that stand in for the pattern's, and where it takes cells.
    rotations: [([u8; 7], Places); 4],
    distances: Vec<u8>,
}

impl Plain {
    fn new(pattern: &str) -> Self {
        let pattern: [u8; 7] = std::array::from_fn(|slot| pattern.as_bytes()[slot] - b'A');
        let rotated = |cell: u8, times| (0..times).fold(cell, |it, _| it % 4 * 4 + 3 - it / 4);
        let rotations = std::array::from_fn(|times| {
            let letters = pattern.map(|letter| rotated(letter, 4 - times));
            (letters, std::array::from_fn(|cell| rotated(cell as u8, times)))
        });
        let turns = BLOCKS.map(turn);
        let turns_back =
            turns.map(|turn| turn.map(|cell| turn[usize::from(turn[usize::from(cell)])]));
        let mut distances = vec![u8::MAX; (10..=16).product()];
        distances[rank(pattern)] = 0;
        let (mut level, mut distance) = (vec![pattern], 0);
        while !level.is_empty() {
            distance += 1;
            for cells in std::mem::take(&mut level) {
                for back in &turns_back {
                    let before = cells.map(|cell| back[usize::from(cell)]);
                    let known = &mut distances[rank(before)];
                    if *known == u8::MAX {
                        *known = distance;
                        level.push(before);
                    }
                }
            }
        }
        Self { turns, rotations, distances }
    }

    /// As in the library, blocks that share no cell are tried in one order only, and none is
    /// turned four times running. `open` has a bit for each block that may come next.
    fn solves(&self, places: Places, left: u8, open: u16, (last, run): (usize, u8)) -> bool {
        let too_far = self.rotations.iter().any(|(letters, rotation)| {
            let cells = letters.map(|letter| rotation[usize::from(places[usize::from(letter)])]);
            self.distances[rank(cells)] > left
        });
        if too_far || left == 0 {
            return !too_far && places.is_sorted();
        }
        (0..9).filter(|block| open >> block & 1 == 1).any(|block| {
            let overlapping = [0x1b, 0x3f, 0x36, 0xdb, 0x1ff, 0x1b6, 0xd8, 0x1f8, 0x1b0][block];
            let run = if block == last { run + 1 } else { 1 };
            let open = (overlapping | open >> block << block) ^ u16::from(run == 3) << block;
            let turned = places.map(|cell| self.turns[block][usize::from(cell)]);
            self.solves(turned, left - 1, open, (block, run))
        })
    }

    fn length(&self, board: &Position) -> u64 {
        let mut places = [0; 16];
        for (cell, letter) in (0..).zip(board.to_string().bytes()) {
            places[usize::from(letter - b'A')] = cell;
        }
        let pairs = || (0..16).flat_map(|other| (0..other).map(move |one| (one, other)));
        let parity = pairs().filter(|(one, other)| places[*one] > places[*other]).count() % 2;
        let is_enough = |length: &u8| {
            let with_swap = |(one, other)| {
                let mut swapped = places;
                swapped.swap(one, other);
                self.solves(swapped, length - 1, 0x1ff, (0, 0))
            };
            (*length > 0 && pairs().any(with_swap)) || self.solves(places, *length, 0x1ff, (0, 0))
        };
        (parity as u8..u8::MAX)
            .step_by(2)
            .find(is_enough)
            .expect("every board has a solution")
            .into()
    }
}

fn our_length(board: &Position) -> u64 {
    match board.solve(&Effort::thorough()) {
        Some(Answer::Path { length, optimal: true, .. }) => length,
        other => panic!("{board}: {other:?}"),
    }
}

/// This thread's processor time, where the system tells it.
fn processor_time() -> Option<Duration> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
}

/// Milliseconds a board, by processor time if it can be had, and the lengths.
fn timed(boards: &[Position], length: impl Fn(&Position) -> u64) -> (f64, Vec<u64>) {
    let (clock, processor) = (Instant::now(), processor_time());
    let lengths = boards.iter().map(length).collect();
    let spent = processor_time().zip(processor).map(|(end, start)| end.saturating_sub(start));
    (1000.0 * spent.unwrap_or(clock.elapsed()).as_secs_f64() / boards.len() as f64, lengths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let variant = ihroteka::find("rotating-square")?.variant(&[])?;
    let mut cases = Vec::new();
    for line in std::fs::read_to_string("tests/cases/rotating-square.jsonl")?.lines() {
        let case: serde_json::Value = serde_json::from_str(line)?;
        cases.push(variant.read(case["position"].as_str().unwrap_or_default())?);
    }
    let random: Vec<_> = (0..RANDOM_BOARDS).map(|seed| variant.deal(seed)).collect();
    let solved = variant.read("ABCDEFGHIJKLMNOP")?;
    println!("Our tables are built in {:.0} ms.\n", timed(&[solved], our_length).0);
    println!("| boards | plain table | plain, ms a board | ours | ratio |");
    println!("| --- | --- | --- | --- | --- |");
    for pattern in PATTERNS {
        let plain = Plain::new(pattern);
        for (name, boards) in [("cases", &cases), ("random", &random)] {
            let (theirs, their_lengths) = timed(boards, |board| plain.length(board));
            let (ours, our_lengths) = timed(boards, our_length);
            assert_eq!(our_lengths, their_lengths);
            let (count, ratio) = (boards.len(), theirs / ours);
            println!("| {count} {name} | {pattern} | {theirs:.1} | {ours:.1} | {ratio:.1}× |");
        }
    }
    Ok(())
}
