//! Portable randomness: a seed gives the same game on every platform and in every release.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// PCG32 (O'Neill 2014). The ways of drawing are defined here, not taken from `rand`, whose
/// distributions may change between versions and would change every shared deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences that belong to `seed`.
    pub fn stream(seed: u64, stream: u64) -> Self {
        // Raw PCG streams of neighbouring seeds are correlated, so both are scrambled first.
        let state = scramble(scramble(seed) ^ stream);
        Self(Pcg32::new(state, scramble(state)))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }

    /// Uniform in `0..bound`, by Lemire's method. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let wide = u64::from(self.next_u32()) * u64::from(bound);
            if wide as u32 >= bound || wide as u32 >= bound.wrapping_neg() % bound {
                return (wide >> 32) as u32;
            }
        }
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    /// An index into `len` items. The draw is 32 bits wide whatever the width of `usize`.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// True `times` out of `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

/// The `SplitMix64` step (Steele, Lea and Flood 2014): a cheap, stable hash of one word.
pub const fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A stable hash of text, for checksums and seeds.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scramble_matches_the_published_sequence() {
        assert_eq!(scramble(0), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn every_order_of_three_is_equally_likely_across_seeds() {
        let mut counts = std::collections::BTreeMap::new();
        for seed in 0..6000 {
            let mut items = [0, 1, 2];
            Rng::new(seed).shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Rng::new(1).pick::<u8>(&[]), None);
    }
}
