//! Shortest solutions of the 4×4 board, for any goal.

mod build;
mod lines;
mod order;
mod patterns;
mod prefetch;
mod search;
mod seen;
mod steps;
mod stop;
#[cfg(test)]
mod tests;
mod worker;
mod zones;

use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use self::lines::Lines;
use self::patterns::{Partition, Tiles, home_of_tile, tile_of_home};
use self::steps::mirror;
use self::stop::Stop;
use self::worker::Database;
use self::zones::Cells;
use crate::engine::effort::{Effort, OutOfBudget};
use crate::engine::stored_table::StoredTable;
use crate::games::sliding::board::{Board, GAP};

/// The last cell. Reflection brings the gap's home here from any corner.
const CORNER: u8 = 15;

/// A quarter of a second natively. It is enough for nearly every deal.
const QUICK_BOARDS: u64 = 2_000_000;

/// For each home of the gap in the bottom right quarter, a split into 6, 6 and 3 tiles. Each makes a
/// table of 3.4 MB on first use.
const SMALL_SPLITS: [(u8, [Cells; 3]); 4] = [
    // 2 3 4 6 7 8, then 10 to 15, then 1 5 9. Of over 150 splits it gave the highest mean bound on
    // random boards, a move more than the usual rectangles.
    (CORNER, [0x00ee, 0x7e00, 0x0111]),
    // Of the connected splits with the highest mean bounds, these searched the fewest boards. The
    // first two go together, one for a board and one for its mirror image.
    (14, [0x00ee, 0xbe00, 0x0111]),
    (11, [0x003f, 0xc6c0, 0x3100]),
    (10, [0x0077, 0xf300, 0x0888]),
];
static SMALL: [OnceLock<(Partition, Vec<u8>)>; 4] = [const { OnceLock::new() }; 4];

/// A board, and the gap's home.
type Puzzle = (Tiles, u8);

/// What the latest quick search found, since par and the first hint ask about the same board.
static CACHE: Mutex<Option<(Puzzle, Option<Vec<u8>>)>> = Mutex::new(None);

/// 1 to 8, then 9 to 15: 224 MB, stored if the user wants it.
static LARGE: LazyLock<Partition> = LazyLock::new(|| Partition::new(CORNER, &[0x00ff, 0x7f00]));

pub static TABLE: StoredTable = StoredTable {
    name: "fifteen-7-8-v1",
    bytes: 223_608_960,
    build: |host| LARGE.build(host),
    is_sound: |table| table.len() == LARGE.table_len() && Lines::stored(table).are_all_sound(),
};

/// The tiles to slide, in a shortest solution of a solvable board.
pub fn shortest(board: &Board, effort: &Effort) -> Result<Vec<u8>, OutOfBudget> {
    let home = board.home(GAP);
    let flip = |at: usize, gap: usize| if gap < 2 { 3 - at } else { at };
    let board =
        board.remapped(4, 4, &|column, row| 4 * flip(row, home / 4) + flip(column, home % 4));
    let (goal, gap_home) = (board.goal(), board.home(GAP) as u8);
    let mut moves = cached_search((packed(&board), gap_home), effort)?;
    for tile in &mut moves {
        *tile = goal.tiles()[usize::from(home_of_tile(*tile, gap_home))];
    }
    Ok(moves)
}

fn packed(board: &Board) -> Tiles {
    let number = |tile| tile_of_home(board.home(tile) as u8, board.home(GAP) as u8);
    board.tiles().iter().rev().fold(0, |all, &tile| all << 4 | Tiles::from(number(tile)))
}

fn cached_search(puzzle: Puzzle, effort: &Effort) -> Result<Vec<u8>, OutOfBudget> {
    if effort.is_thorough() {
        return search_from(puzzle, effort);
    }
    let latest = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, moves)) = latest().as_ref().filter(|(known, _)| *known == puzzle) {
        return moves.clone().ok_or(OutOfBudget);
    }
    let found = search_from(puzzle, effort);
    // A search that was cancelled says nothing about the board.
    effort.budget(u64::MAX, u64::MAX).spend(0)?;
    *latest() = Some((puzzle, found.clone().ok()));
    found
}

fn search_from((tiles, gap_home): Puzzle, effort: &Effort) -> Result<Vec<u8>, OutOfBudget> {
    let (bare, mut budget) = (Effort::quick(), effort.budget(QUICK_BOARDS, u64::MAX));
    // Threads or a stored table would change how far a quick budget goes, and hints must repeat.
    let host = if effort.is_thorough() { effort.host() } else { bare.host() };
    if gap_home == CORNER
        && let Some(stored) = host.table(TABLE.name)
    {
        let found = if stored.len() == LARGE.table_len() {
            search::shortest(tiles, [(&LARGE, Lines::stored(stored)); 2], host, &mut budget)
        } else {
            Err(Stop::Damaged)
        };
        match found {
            Ok(moves) => return Ok(moves),
            Err(Stop::OutOfBudget) => return Err(OutOfBudget),
            Err(Stop::Damaged) => host.report_damage(TABLE.name),
        }
    }
    let databases = [small_database(gap_home), small_database(mirror(gap_home))];
    search::shortest(tiles, databases, host, &mut budget).map_err(|_| OutOfBudget)
}

fn small_database(gap_home: u8) -> Database<'static> {
    let (partition, table) = small_table(gap_home);
    (partition, Lines::fresh(table))
}

fn small_table(gap_home: u8) -> &'static (Partition, Vec<u8>) {
    let place = SMALL_SPLITS.iter().position(|split| split.0 == gap_home).unwrap_or(0);
    SMALL[place].get_or_init(|| {
        let partition = Partition::new(gap_home, &SMALL_SPLITS[place].1);
        // On one thread: others of the host's may be waiting here for the same table.
        let table = partition.build(Effort::quick().host());
        (partition, table)
    })
}
