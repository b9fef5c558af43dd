//! No search is needed. The largest ring that is not where it should be moves there once, and
//! before it can, all smaller rings must gather on the third peg: the same task, with fewer
//! rings. Afterwards they follow as a whole tower, which for k rings takes 2ᵏ − 1 moves.

use super::rules::{Carry, Hanoi, Peg, Towers};
use crate::engine::prelude::*;

fn third_peg(carry: Carry) -> Peg {
    6 - carry.from - carry.to
}

/// The rings that must move, largest first, each to clear the way for the one before it. The
/// last can move now.
fn errands(towers: &Towers) -> impl Iterator<Item = (usize, Carry)> {
    let mut target = towers.target;
    towers.pegs.iter().enumerate().rev().filter_map(move |(ring, &from)| {
        let carry = (from != target).then_some(Carry { from, to: target })?;
        target = third_peg(carry);
        Some((ring, carry))
    })
}

pub fn hint(towers: &Towers) -> Hint<Carry> {
    let errands: Vec<_> = errands(towers).collect();
    let (ring, carry) = errands[errands.len() - 1];
    let why = match errands[..] {
        // The nearest purpose is the one that a player can hold in mind.
        [.., (larger, its_carry), _] => msg!(
            "hanoi-hint-clear",
            larger = larger + 1,
            target = its_carry.to,
            smaller = larger,
            spare = third_peg(its_carry)
        ),
        _ => msg!("hanoi-hint-home"),
    };
    Hint::exact(carry, why.with("ring", ring + 1).with("from", carry.from).with("to", carry.to))
}

impl Solver<Self> for Hanoi {
    fn solve(&self, towers: &Towers, _effort: &Effort) -> Answer<Carry> {
        let length = errands(towers).map(|(ring, _)| 1 << ring).sum();
        let mut towers = towers.clone();
        let moves = std::iter::from_fn(move || {
            let (ring, carry) = errands(&towers).last()?;
            towers.pegs[ring] = carry.to;
            Some(carry)
        });
        Answer::streamed(length, moves, true)
    }

    fn goal(&self, towers: &Towers) -> Option<Message> {
        Some(msg!("hanoi-goal-in-words", peg = towers.target))
    }
}
