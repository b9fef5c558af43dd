//! Iterative deepening, with the one swap tried every way at the start.
//!
//! A swap names letters and a turn names cells, so they can be made in any order. The search
//! makes the swap first, and the player is told to make it last, when it is plain to see.

use super::beam::short_way;
use super::bounds::{Bounds, TABLES};
use super::rules::{Rotating, Step, Tray};
use super::search::{Way, within, within_in_parallel};
use super::square::{CELLS, Square, name_of, ring};
use crate::engine::prelude::*;

/// With the first table alone, this proves all but a few random squares in a hundred.
const QUICK_NODES: u64 = 2_000_000;
/// A search for fewer turns is over before threads could start.
const TURNS_WORTH_SHARING: usize = 17;

/// The squares that turning can begin from, and the swap that makes each.
struct Starts {
    squares: Vec<Square>,
    swaps: Vec<Option<Step>>,
}

impl Starts {
    /// The square as it is, and then after each swap that is allowed.
    fn of(tray: &Tray) -> Self {
        let square = tray.square;
        let mut starts = Self { squares: vec![square], swaps: vec![None] };
        for other in (0..CELLS).filter(|_| tray.has_swap) {
            for one in 0..other {
                starts.squares.push(square.swapped(one, other));
                starts.swaps.push(Some(Step::swap(square.letter(one), square.letter(other))));
            }
        }
        starts
    }

    fn steps(&self, way: &Way) -> Vec<Step> {
        way.turns.iter().map(|corner| Step::Turn(corner + 1)).chain(self.swaps[way.start]).collect()
    }

    /// A solution of exactly `length` moves.
    fn solve_in(
        &self,
        length: usize,
        tables: &[&Bounds],
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Way>, OutOfBudget> {
        let shared = effort.is_thorough() && effort.host().threads() > 1;
        let mut search = |squares: &[Square], turns| {
            if shared && turns >= TURNS_WORTH_SHARING {
                within_in_parallel(tables, squares, turns, budget, effort.host())
            } else {
                within(tables, squares, turns, budget)
            }
        };
        let (as_it_is, swapped) = self.squares.split_at(1);
        if length > 0
            && let Some(way) = search(swapped, length - 1)?
        {
            return Ok(Some(Way { start: way.start + 1, ..way }));
        }
        search(as_it_is, length)
    }
}

/// A player waits for one table to be built; a proof is worth them all.
fn tables(effort: &Effort) -> Vec<&'static Bounds> {
    let count = if effort.is_thorough() { TABLES } else { 1 };
    if !(0..count).all(Bounds::is_built) {
        let host = effort.host();
        host.in_parallel(&|thread| {
            for index in (thread..count).step_by(host.threads()) {
                Bounds::get(index);
            }
        });
    }
    (0..count).map(Bounds::get).collect()
}

/// A solution, and whether it is proven shortest.
fn solution(tray: &Tray, effort: &Effort) -> (Vec<Step>, bool) {
    let (starts, tables) = (Starts::of(tray), tables(effort));
    let mut budget = effort.budget(QUICK_NODES, u64::MAX);
    let mut length = usize::from(tray.square.is_odd());
    loop {
        match starts.solve_in(length, &tables, effort, &mut budget) {
            Ok(Some(way)) => return (starts.steps(&way), true),
            Ok(None) => length += 2,
            Err(OutOfBudget) => {
                let steps = starts.steps(&short_way(tables[0], &starts.squares));
                // Everything shorter than `length` has been ruled out.
                let proven = steps.len() == length;
                return (steps, proven);
            }
        }
    }
}

pub fn hint(tray: &Tray, effort: &Effort) -> Hint<Step> {
    let (steps, proven) = solution(tray, effort);
    let why = reason(tray.square, &steps);
    Hint::route(steps, why, proven)
}

fn reason(square: Square, steps: &[Step]) -> Message {
    let naming = |message: Message, one, other| {
        message.with("one", name_of(one)).with("other", name_of(other))
    };
    let corner = match steps[0] {
        Step::Swap(one, other) => return naming(msg!("rotating-hint-swap"), one, other),
        Step::Turn(cell) => cell - 1,
    };
    let ring = ring(corner);
    let distance =
        |from: usize, to: usize| (from / 4).abs_diff(to / 4) + (from % 4).abs_diff(to % 4);
    let nearer: Vec<_> = (0..4)
        .map(|place| (square.letter(ring[place]), ring[place], ring[(place + 1) % 4]))
        .filter(|(letter, from, to)| distance(*to, *letter) < distance(*from, *letter))
        .map(|(letter, ..)| name_of(letter).to_string())
        .collect();
    let rest = match steps[steps.len() - 1] {
        Step::Swap(one, other) => naming(msg!("rotating-rest-with-swap"), one, other),
        Step::Turn(_) => msg!("rotating-rest"),
    };
    msg!(
        "rotating-hint-turn",
        block = super::view::block_name(square, corner),
        count = nearer.len(),
        nearer = nearer.join(", "),
        rest = rest.with("left", steps.len())
    )
}

impl Solver<Self> for Rotating {
    fn solve(&self, tray: &Tray, effort: &Effort) -> Answer<Step> {
        let (steps, proven) = solution(tray, effort);
        Answer::path(steps, proven)
    }
}
