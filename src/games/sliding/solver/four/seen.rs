//! A cache of boards, which spares the search from reaching one board by two ways.

use super::patterns::Tiles;
use super::prefetch::prefetch;

/// 2 MB a thread. A cache four times the size saves 3% of the boards, and loses that in waiting.
const MAX_BITS: u32 = 18;

/// Boards met lately in this pass, with the moves that were left. A newer board replaces an older.
#[derive(Default)]
pub struct Seen {
    slots: Vec<u64>,
    shift: u32,
}

impl Seen {
    pub fn reset(&mut self, boards: u64) {
        let bits = boards.max(1).ilog2().clamp(9, MAX_BITS);
        self.slots.clear();
        self.slots.resize(1 << bits, 0);
        self.shift = 64 - bits;
    }

    /// The slot, and the rest of the board above a free byte. Multiplying by an odd number loses
    /// nothing, so two boards never share both.
    #[inline]
    fn locate(&self, tiles: Tiles) -> (usize, u64) {
        let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> self.shift) as usize, hash << 8)
    }

    #[inline]
    pub fn prefetch(&self, tiles: Tiles) {
        prefetch(&self.slots[self.locate(tiles).0]);
    }

    /// False if the board was already met with at least as many moves left.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would be mispredicted")]
    pub fn insert(&mut self, tiles: Tiles, left: u8) -> bool {
        let (slot, key) = self.locate(tiles);
        let (old, new) = (self.slots[slot], key | (u64::from(left) + 1));
        let is_new = (old ^ new > 0xff) | (old < new);
        self.slots[slot] = if is_new { new } else { old };
        is_new
    }
}
