//! Shortest solutions of the 4×4 board.

mod build;
mod lines;
mod order;
mod patterns;
mod prefetch;
mod search;
mod seen;
mod steps;
#[cfg(test)]
mod tests;
mod walker;
mod zones;

use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use self::lines::{Damaged, Lines};
use self::patterns::{Partition, Tiles};
use crate::engine::effort::{Effort, Spent};
use crate::engine::table::Table;
use crate::games::sliding::board::Board;

/// No board needs more (Brüngger, Marzetta, Fukuda and Nievergelt 1999).
const MOST_MOVES: u8 = 80;

/// A quarter of a second natively. It is enough for nearly every deal.
const QUICK_BOARDS: u64 = 2_000_000;

/// 2 3 4 6 7 8, then 10 to 15, then 1 5 9: 3.4 MB, built on first use. Of over 150 splits into 6, 6
/// and 3 it gave the highest mean bound on random boards, a move more than the usual rectangles.
static SMALL: LazyLock<Partition> = LazyLock::new(|| Partition::new(&[0x00ee, 0x7e00, 0x0111]));
static SMALL_TABLE: OnceLock<Vec<u8>> = OnceLock::new();

/// What the latest quick search found, since par and the first hint ask about the same board.
static LATEST: Mutex<Option<(Tiles, Option<Vec<u8>>)>> = Mutex::new(None);

/// 1 to 8, then 9 to 15: 224 MB, stored if the user wants it.
static LARGE: LazyLock<Partition> = LazyLock::new(|| Partition::new(&[0x00ff, 0x7f00]));

pub static TABLE: Table = Table {
    name: "fifteen-7-8-v1",
    bytes: 223_608_960,
    build: |host| LARGE.build(host),
    is_sound: |table| table.len() == LARGE.table_len() && Lines::stored(table).are_all_sound(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    Spent,
    Damaged,
}

impl From<Spent> for Stop {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}

impl From<Damaged> for Stop {
    fn from(_: Damaged) -> Self {
        Self::Damaged
    }
}

/// The tiles to slide, in a shortest solution of a solvable board.
pub fn shortest(board: &Board, effort: &Effort) -> Result<Vec<u8>, Spent> {
    let tiles = board.tiles().iter().rev().fold(0, |all, &tile| all << 4 | Tiles::from(tile));
    if effort.is_thorough() {
        return search_from(tiles, effort);
    }
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, moves)) = latest().as_ref().filter(|(known, _)| *known == tiles) {
        return moves.clone().ok_or(Spent);
    }
    let found = search_from(tiles, effort);
    // A search that was cancelled says nothing about the board.
    effort.budget(u64::MAX, u64::MAX).spend(0)?;
    *latest() = Some((tiles, found.clone().ok()));
    found
}

fn search_from(tiles: Tiles, effort: &Effort) -> Result<Vec<u8>, Spent> {
    let (bare, mut budget) = (Effort::quick(), effort.budget(QUICK_BOARDS, u64::MAX));
    // Threads or a stored table would change how far a quick budget goes, and hints must repeat.
    let host = if effort.is_thorough() { effort.host() } else { bare.host() };
    if let Some(stored) = host.table(TABLE.name) {
        let found = if stored.len() == LARGE.table_len() {
            search::shortest(tiles, &LARGE, Lines::stored(stored), host, &mut budget)
        } else {
            Err(Stop::Damaged)
        };
        match found {
            Ok(moves) => return Ok(moves),
            Err(Stop::Spent) => return Err(Spent),
            Err(Stop::Damaged) => host.report_damage(TABLE.name),
        }
    }
    // On one thread: others of the host's may be waiting here for the same table.
    let small = SMALL_TABLE.get_or_init(|| SMALL.build(bare.host()));
    search::shortest(tiles, &SMALL, Lines::fresh(small), host, &mut budget).map_err(|_| Spent)
}
