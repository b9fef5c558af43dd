//! Tiles and maze beside the `pathfinding` crate's breadth-first search, on the same boards.

use std::time::Instant;

use ihroteka::{Answer, Effort};
use pathfinding::prelude::bfs;

/// Each has ten times the cells of the one before.
const SIDES: [usize; 3] = [410, 1295, 4096];

/// A board's letters with a wall all round, so that the peer needs no checks at the edges.
struct Walled {
    cells: Vec<u8>,
    stride: usize,
}

impl Walled {
    fn new(text: &str, wall: u8) -> Self {
        let stride = text.find('\n').unwrap_or(text.len()) + 1;
        let rows = text.bytes().map(|cell| if cell == b'\n' { wall } else { cell });
        let edge = |length| std::iter::repeat_n(wall, length);
        Self { cells: edge(stride).chain(rows).chain(edge(stride + 1)).collect(), stride }
    }

    fn offsets(&self) -> [isize; 4] {
        [-(self.stride as isize), self.stride as isize, -1, 1]
    }
}

fn maze_peer(text: &str) -> Option<usize> {
    let board = &Walled::new(text, b'#');
    let start = board.cells.iter().position(|cell| *cell == b'S')? as u32;
    let neighbours = |&cell: &u32| {
        let around = board.offsets().into_iter().map(move |by| cell.wrapping_add_signed(by as i32));
        around.filter(|next| board.cells[*next as usize] != b'#')
    };
    Some(bfs(&start, neighbours, |cell| board.cells[*cell as usize] == b'E')?.len() - 1)
}

/// A state is a cell and whether the walker smells of oranges.
fn tiles_peer(text: &str) -> Option<usize> {
    let board = &Walled::new(text, b'R');
    let is_goal = |cell: usize| cell % board.stride == board.stride - 2;
    let is_live = |cell: usize| {
        board.offsets().iter().any(|by| board.cells[cell.wrapping_add_signed(*by)] == b'Y')
    };
    let step = move |mut cell: usize, mut oranges: bool, by: isize| loop {
        cell = cell.wrapping_add_signed(by);
        match board.cells[cell] {
            b'R' | b'Y' => return None,
            b'B' if oranges || is_live(cell) => return None,
            b'U' if !is_goal(cell) => oranges = false,
            tile => return Some((cell as u32, oranges || tile == b'O')),
        }
    };
    let start = (text.lines().count() / 2 + 1) * board.stride;
    let moves = |&(cell, oranges): &(u32, bool)| {
        board.offsets().into_iter().filter_map(move |by| step(cell as usize, oranges, by))
    };
    Some(bfs(&step(start - 1, false, 1)?, moves, |(cell, _)| is_goal(*cell as usize))?.len() - 1)
}

/// The quickest of some runs, in milliseconds, and what they found.
fn timed(runs: usize, solve: impl Fn() -> Option<usize>) -> (f64, Option<usize>) {
    let run = |_| {
        let start = Instant::now();
        let length = solve();
        (start.elapsed().as_secs_f64() * 1e3, length)
    };
    (0..runs).map(run).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

fn compare(
    game: &str,
    settings: &[(&str, &str)],
    peer: fn(&str) -> Option<usize>,
) -> Result<(), ihroteka::Error> {
    let position = ihroteka::find(game)?.variant(settings)?.deal(1);
    let text = position.to_string();
    let (ours, length) = timed(7, || match position.solve(&Effort::thorough()) {
        Some(Answer::Path { length, .. }) => Some(length as usize),
        _ => None,
    });
    let (theirs, their_length) = timed(2, || peer(&text));
    assert!(length.is_some() && length == their_length, "{length:?} against {their_length:?}");
    let side = text.lines().count();
    let each = ours * 1e6 / (side * side) as f64;
    let loops = settings
        .iter()
        .find(|(key, _)| *key == "loops")
        .map(|(_, loops)| format!(", loops={loops}"));
    println!(
        "| {game}{} | {side}² | {ours:.1} ms | {each:.1} ns | {theirs:.0} ms | {:.1}× |",
        loops.unwrap_or_default(),
        theirs / ours
    );
    Ok(())
}

fn main() -> Result<(), ihroteka::Error> {
    println!("| board | cells | ours | a cell | pathfinding | ratio |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for side in SIDES.map(|side| side.to_string()) {
        compare("tiles", &[("width", &side), ("height", &side)], tiles_peer)?;
    }
    for loops in ["none", "many"] {
        for size in SIDES.map(|side| (side / 2).to_string()) {
            compare("maze", &[("size", &size), ("loops", loops)], maze_peer)?;
        }
    }
    Ok(())
}
