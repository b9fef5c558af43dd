//! The way people find the rule: from the end of the game, one losing pile after another.
//!
//! A marked cell is a match's number in the pile, where 0 is the last to be taken.

use super::rules::{Matches, Pile};
use crate::engine::prelude::*;

/// Of a huge pile, only so many losing piles can be on the table.
const MAX_MARKED: usize = 40;

impl Teacher<Self> for Matches {
    fn teach(&self, pile: &Pile, _part: Option<&str>, effort: &Effort) -> Hint<u32> {
        let (stride, spare) = (self.stride(), self.spare());
        let reply_to = pile.taken[pile.to_move.other() as usize];
        let matches = |from: u32, to: u32| (from as usize..to as usize).collect();
        // The last match of each losing pile, from the largest down.
        let losing_piles =
            |top: u32| (0..top as usize).rev().step_by(stride as usize).take(MAX_MARKED).collect();
        let mut hint = self.hint(pile, effort);
        let (id, cells) = match self.winning_take(pile.left).map(|take| (take, pile.left - take)) {
            None if pile.left == 1 => ("matches-technique-last-match", vec![0]),
            None => ("matches-technique-wait", losing_piles(pile.left)),
            Some((_, left)) if left == spare => ("matches-technique-last-match", vec![0]),
            Some((take, left)) if take + reply_to == stride => {
                let why = msg!("matches-teach-add-up", take = take, other = reply_to, left = left);
                hint = Hint::exact(take, why.with("stride", stride));
                ("matches-technique-add-up", matches(left, left + stride))
            }
            Some((_, left)) if left == stride + spare => {
                ("matches-technique-losing-pile", matches(0, left))
            }
            Some((_, left)) => ("matches-technique-count-up", losing_piles(left)),
        };
        let technique = msg!(id, most = self.max_take, stride = stride, spare = spare)
            .with("first", spare + stride)
            .with("second", spare + 2 * stride);
        hint.teaching(Technique::new(technique).marking(cells))
    }
}
