//! The method: two rows, two columns of what is left, and then the last block, by the swap or by
//! cycling three of its letters.

use crate::games::rotating::rules::{Move, State};
use crate::games::rotating::square::{BLOCKS, CELLS, Square, cell_after_turn, ring};

/// The letters in the order in which they go home. A single letter is a pair of itself. Of two, the
/// first is parked in the second's place, from where one turn takes both home.
const STAGES: [[usize; 2]; 8] = [[0, 0], [1, 1], [3, 2], [4, 4], [5, 5], [7, 6], [8, 12], [9, 13]];
pub const LAST_BLOCK: usize = 10;
/// The block over the last one goes forward, the one to its left back, the first back, and the
/// second forward. They share one cell, so only three letters of the last block move.
pub const CYCLE: [usize; 8] = [6, 9, 9, 9, 6, 6, 6, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Carry,
    /// Keeps the second of a pair out of the first's place, where parking would shut it in.
    LeadAway,
    Park,
    LineUp,
    TurnIn,
    /// Turning one block is all that is left.
    OneBlock,
    /// Turning one block, if need be, and the swap are all that is left.
    Swap,
    /// So many turns of [`CYCLE`] are made, or none while the last block is turned ready for it.
    Cycle(Option<usize>),
}

pub struct Step {
    pub aim: Aim,
    pub advised: Move,
    /// The moves until the aim is reached.
    pub moves_left: usize,
    /// The letter in hand, and the other of its pair.
    pub letters: [usize; 2],
    pub marks: Vec<usize>,
}

impl Step {
    fn turn(aim: Aim, (moves_left, corner): (usize, usize), marks: &[usize]) -> Self {
        let advised = Move::Turn(corner + 1);
        Self { aim, advised, moves_left, letters: [0; 2], marks: marks.to_vec() }
    }
}

/// There is one for every square that is not in order.
pub fn next_step(state: &State) -> Option<Step> {
    let cycle = || cycle(state).filter(|_| !state.has_swap);
    // The cycle's last turn can look like any other.
    let ending = || cycle().filter(|it| it.aim == Aim::Cycle(Some(CYCLE.len() - 1)));
    ending().or_else(|| finish(state)).or_else(cycle).or_else(|| by_stages(state.square))
}

fn turned(square: Square, corner: usize, turns: usize) -> Square {
    (0..turns).fold(square, |square, _| square.turned(corner))
}

/// What a person sees at a glance: one block to turn, two letters to swap, or both.
fn finish(state: &State) -> Option<Step> {
    let ways = (0..4).flat_map(|turns| BLOCKS.map(|corner| (turns, corner)));
    let (turns, corner, after) = ways
        .map(|(turns, corner)| (turns, corner, turned(state.square, corner, turns)))
        .find(|(.., after)| after.misplaced() <= 2 * usize::from(state.has_swap))?;
    let wrong: Vec<_> = (0..CELLS).filter(|cell| after.letter(*cell) != *cell).collect();
    let [one, other] = wrong[..] else {
        return Some(Step::turn(Aim::OneBlock, (turns, corner), &ring(corner)));
    };
    let step = Step::turn(Aim::Swap, (turns + 1, corner), &ring(corner));
    let step = Step { letters: [one, other], ..step };
    Some(if turns > 0 {
        step
    } else {
        Step { advised: Move::swap(one, other), marks: wrong, ..step }
    })
}

fn after_cycle(square: Square, done: usize) -> Square {
    CYCLE[done..].iter().fold(square, |square, corner| square.turned(*corner))
}

/// The turns that order the last block with at most so many cycles. Two are always enough.
fn turns_to_order(square: Square, cycles: usize) -> Option<usize> {
    let after = |turns| match turned(square, LAST_BLOCK, turns) {
        Square::SOLVED => Some(turns),
        square => {
            let rest = turns_to_order(after_cycle(square, 0), cycles.checked_sub(1)?)?;
            Some(turns + CYCLE.len() + rest)
        }
    };
    (0..4).filter_map(after).min()
}

/// Half-way through, the cycle disturbs finished letters. It is known by its ending, which would put
/// them back.
fn cycle(state: &State) -> Option<Step> {
    let (square, last) = (state.square, CYCLE.len() - 1);
    let going_on = (0..=last)
        .filter(|done| *done < last || state.last_turn == Some(CYCLE[last - 1]))
        .map(|done| (Some(done), CYCLE.len() - done, after_cycle(square, done)));
    let ways = going_on.chain([(None, 1, square.turned(LAST_BLOCK))]);
    let (moves_left, done) = ways
        .filter_map(|(done, turns, after)| Some((turns + turns_to_order(after, 2)?, done)))
        .min()?;
    let way = (moves_left, done.map_or(LAST_BLOCK, |done| CYCLE[done]));
    Some(Step::turn(Aim::Cycle(done), way, &[LAST_BLOCK, LAST_BLOCK + 1, LAST_BLOCK + 4]))
}

fn by_stages(square: Square) -> Option<Step> {
    let is_home = |letter: &usize| square.letter(*letter) == *letter;
    let stage = STAGES.iter().position(|pair| !pair.iter().all(is_home))?;
    let ([first, second], placed) = (STAGES[stage], STAGES[..stage].as_flattened());
    let mut blocks = BLOCKS.to_vec();
    blocks.retain(|corner| !ring(*corner).iter().any(|cell| placed.contains(cell)));
    let at = [first, second].map(|letter| square.cell_of(letter));
    let step = |aim, way, letters: [usize; 2], to| {
        Some(Step { letters, ..Step::turn(aim, way, &[square.cell_of(letters[0]), to]) })
    };
    if first == second {
        return step(Aim::Carry, way(&blocks, at, &|at| at[0] == first)?, [first; 2], first);
    }
    let corner = *blocks.iter().find(|corner| cell_after_turn(**corner, second) == first)?;
    let beside = ring(corner).into_iter().find(|cell| cell_after_turn(corner, *cell) == second)?;
    if at == [second, beside] {
        let turn = Step::turn(Aim::TurnIn, (1, corner), &ring(corner));
        return Some(Step { letters: [first, second], ..turn });
    }
    let is_parked = |at: [usize; 2]| at[0] == second && at[1] != first;
    if is_parked(at) {
        blocks.retain(|other| *other != corner);
        return step(
            Aim::LineUp,
            way(&blocks, at, &|at| at[1] == beside)?,
            [second, first],
            beside,
        );
    }
    let parking = way(&blocks, at, &is_parked)?;
    if way(&blocks, at, &|at| at[0] == second)?.0 == parking.0 {
        step(Aim::Park, parking, [first, second], second)
    } else {
        step(Aim::LeadAway, parking, [second, first], at[0])
    }
}

/// The fewest turns of `blocks` that take two letters from `start` to a goal, and the first of them.
fn way(
    blocks: &[usize],
    start: [usize; 2],
    is_goal: &dyn Fn([usize; 2]) -> bool,
) -> Option<(usize, usize)> {
    let (mut queue, mut seen) = (vec![(start, 0, 0)], [[false; CELLS]; CELLS]);
    for index in 0.. {
        let (at, turns, first) = *queue.get(index)?;
        if is_goal(at) {
            return Some((turns, first));
        }
        for &corner in blocks {
            let next = at.map(|cell| cell_after_turn(corner, cell));
            if !std::mem::replace(&mut seen[next[0]][next[1]], true) {
                queue.push((next, turns + 1, if turns == 0 { corner } else { first }));
            }
        }
    }
    None
}
