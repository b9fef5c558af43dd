//! Which move to choose among those that the prover allows, and why.

use super::lines::{Cells, Lines, all_cells, cells_of};
use super::proof::{Prover, UNLIMITED, weights};
use super::rules::{Grid, TicTacToe};
use crate::engine::prelude::*;

/// Once a perfect move is known, so many more positions may be searched for each of: equally good
/// moves, a trap, and a quicker win.
const REFINE_BUDGET: u64 = 20_000;

/// Every position is small enough to prove, so only cancelling stops this prover.
pub fn prover<'a>(lines: &'a Lines, effort: &Effort) -> Prover<'a> {
    Prover::new(lines, effort.budget(u64::MAX, u64::MAX))
}

/// The value for the mover, and the cells that keep it.
fn best_cells(prover: &mut Prover, grid: &Grid) -> Result<(Value, Cells), OutOfBudget> {
    let (own, other) = grid.sides();
    let (wins, mut best) = (prover.attack(own, other, UNLIMITED)?, 0);
    for cell in cells_of(grid.empty()) {
        let keeps = if wins {
            prover.wins_with(own, other, cell, UNLIMITED)?
        } else {
            !prover.attack(other, own | 1 << cell, UNLIMITED)?
        };
        best |= Cells::from(keeps) << cell;
    }
    Ok(match best {
        0 => (Value::Loss, grid.empty()),
        _ => (if wins { Value::Win } else { Value::Draw }, best),
    })
}

impl Solver<Self> for TicTacToe {
    fn solve(&self, grid: &Grid, effort: &Effort) -> Answer<CellName> {
        let found = match self.status(grid) {
            Status::Playing => best_cells(&mut prover(self.lines(grid), effort), grid),
            Status::Drawn => Ok((Value::Draw, 0)),
            _ => Ok((Value::Loss, 0)),
        };
        found.map_or(Answer::Unknown, |(value, best)| Answer::Value {
            value,
            best: cells_of(best).map(|cell| grid.name(cell)).collect(),
            optimal: true,
        })
    }
}

/// The empty cells, those that matter most first. `rng`, if given, breaks ties.
pub fn by_weight(lines: &Lines, grid: &Grid, rng: Option<&mut Rng>) -> Vec<usize> {
    let (own, other) = grid.sides();
    let weights = weights(lines, own, other, [3, 2]);
    let mut cells: Vec<usize> = cells_of(grid.empty()).collect();
    if let Some(rng) = rng {
        rng.shuffle(&mut cells);
    }
    cells.order_by_key(|cell| std::cmp::Reverse(weights[*cell]));
    cells
}

/// How many of the replies to a move are mistakes that worsen the opponent's result.
#[derive(Clone, Copy, Default)]
struct Trap {
    mistakes: u32,
    replies: u32,
    /// The chance of a mistake, in thousandths, if replies are drawn by weight.
    chance: u32,
}

impl Trap {
    /// `own` includes the move, after which its maker has `value`.
    fn after(
        lines: &Lines,
        prover: &mut Prover,
        (own, other): (Cells, Cells),
        value: Value,
    ) -> Result<Self, OutOfBudget> {
        let mut trap = Self::default();
        // A single threat is no trap: anybody blocks it, and the line is then lost.
        if lines.threats(own, other) != 0 {
            return Ok(trap);
        }
        let (weights, mut mistaken_weight, mut total) = (weights(lines, own, other, [3, 2]), 0, 1);
        for reply in cells_of(all_cells(lines.side) & !(own | other)) {
            let is_mistake = match value {
                Value::Loss => !prover.wins_with(other, own, reply, UNLIMITED)?,
                _ => prover.attack(own, other | 1 << reply, UNLIMITED)?,
            };
            trap.replies += 1;
            trap.mistakes += u32::from(is_mistake);
            total += weights[reply];
            mistaken_weight += if is_mistake { weights[reply] } else { 0 };
        }
        Ok(Self { chance: 1000 * mistaken_weight / total, ..trap })
    }
}

/// A perfect move and its reason: the quickest win, or else the likeliest trap. Of equal moves
/// it takes the earliest in `order`.
fn perfect(
    lines: &Lines,
    grid: &Grid,
    order: &[usize],
    effort: &Effort,
) -> Result<(usize, Message), OutOfBudget> {
    let (own, other) = grid.sides();
    let mut prover = prover(lines, effort);
    if prover.attack(own, other, UNLIMITED)? {
        return quickest_win(lines, &mut prover, grid, order, effort);
    }
    let (mut equals, mut unjudged) = (Vec::new(), order.len());
    for cell in order.iter().copied() {
        match prover.attack(other, own | 1 << cell, UNLIMITED) {
            Ok(true) => {}
            Ok(false) if equals.is_empty() => {
                equals.push(cell);
                prover.budget = effort.budget(REFINE_BUDGET, REFINE_BUDGET);
            }
            Ok(false) => equals.push(cell),
            Err(OutOfBudget) if equals.is_empty() => return Err(OutOfBudget),
            Err(OutOfBudget) => break,
        }
        unjudged -= 1;
    }
    let losing = order.len() - unjudged - equals.len();
    let value = if equals.is_empty() { Value::Loss } else { Value::Draw };
    if value == Value::Loss {
        equals = order.to_vec();
    }
    if let Some(cell) = cells_of(lines.threats(other, own)).next() {
        let id = if value == Value::Loss {
            "tic-tac-toe-hint-late-block"
        } else {
            "tic-tac-toe-hint-block"
        };
        return Ok((cell, msg!(id)));
    }

    prover.budget = effort.budget(REFINE_BUDGET, REFINE_BUDGET);
    let (mut chosen, mut trap) = (equals[0], Trap::default());
    for cell in equals.iter().copied() {
        match Trap::after(lines, &mut prover, (own | 1 << cell, other), value) {
            Ok(better) if better.chance > trap.chance => (chosen, trap) = (cell, better),
            Ok(_) => {}
            Err(OutOfBudget) => break,
        }
    }
    let must_hold = unjudged == 0 && losing > if trap.mistakes > 0 { equals.len() } else { 0 };
    let why = match value {
        Value::Loss => msg!("tic-tac-toe-hint-losing"),
        _ if must_hold => msg!("tic-tac-toe-hint-hold", safe = equals.len()),
        _ if trap.mistakes > 0 => {
            msg!("tic-tac-toe-hint-trap", slips = trap.mistakes, replies = trap.replies)
        }
        _ => msg!("tic-tac-toe-hint-quiet"),
    };
    Ok((chosen, why))
}

pub fn quickest_win(
    lines: &Lines,
    prover: &mut Prover,
    grid: &Grid,
    order: &[usize],
    effort: &Effort,
) -> Result<(usize, Message), OutOfBudget> {
    let (own, other) = grid.sides();
    let (mut cell, mut moves) = (first_win(prover, grid, order, UNLIMITED)?.ok_or(OutOfBudget)?, 0);
    prover.budget = effort.budget(REFINE_BUDGET, REFINE_BUDGET);
    for within in 1..=UNLIMITED {
        match first_win(prover, grid, order, within) {
            Ok(None) => continue,
            Ok(Some(quickest)) => (cell, moves) = (quickest, within),
            Err(OutOfBudget) => moves = grid.empty().count_ones().div_ceil(2),
        }
        break;
    }
    let id = match moves {
        1 => "tic-tac-toe-hint-complete",
        2 => "tic-tac-toe-hint-fork",
        _ if lines.threats(own | 1 << cell, other) != 0 => "tic-tac-toe-hint-force",
        _ => "tic-tac-toe-hint-build",
    };
    Ok((cell, msg!(id, moves = moves, line = lines.length)))
}

/// The earliest cell of `order` that forces a line within `moves` moves.
fn first_win(
    prover: &mut Prover,
    grid: &Grid,
    order: &[usize],
    moves: u32,
) -> Result<Option<usize>, OutOfBudget> {
    let (own, other) = grid.sides();
    if prover.attack(own, other, moves)? {
        for cell in order.iter().copied() {
            if prover.wins_with(own, other, cell, moves)? {
                return Ok(Some(cell));
            }
        }
    }
    Ok(None)
}

impl Advisor for TicTacToe {
    fn hint(&self, grid: &Grid, effort: &Effort) -> Hint<CellName> {
        let lines = self.lines(grid);
        let order = by_weight(lines, grid, None);
        let Ok((cell, why)) = perfect(lines, grid, &order, effort) else {
            let cell = grid.name(order[0]);
            return Hint::guess(cell, msg!("tic-tac-toe-hint-busiest", cell = cell.to_string()));
        };
        Hint::exact(grid.name(cell), why.with("cell", grid.name(cell).to_string()))
    }
}

/// Plays like a beginner: busy with its own lines, and apt to overlook yours, the slanting
/// ones most of all.
fn beginner(lines: &Lines, grid: &Grid, rng: &mut Rng) -> usize {
    let (own, other) = grid.sides();
    if let Some(cell) = cells_of(lines.threats(own, other)).next() {
        return cell;
    }
    for line in lines.open(own).filter(|line| (line & !other).is_power_of_two()) {
        let stride = (line & (line - 1)).trailing_zeros() - line.trailing_zeros();
        let is_straight = [1, grid.side].contains(&(stride as usize));
        if rng.chance(if is_straight { 7 } else { 4 }, 10) {
            return (line & !other).trailing_zeros() as usize;
        }
    }
    let appeal = |cell: usize| -> u32 {
        let through = lines.open(other).filter(|line| line >> cell & 1 == 1);
        through.map(|line| 1 + 2 * (line & own).count_ones()).sum()
    };
    let preferred = cells_of(grid.empty()).max_by_key(|cell| rng.below(4 + 2 * appeal(*cell)));
    preferred.unwrap_or_default()
}

/// Sees two moves ahead for each side, so it makes and stops forks but not what leads to them.
fn amateur(
    lines: &Lines,
    grid: &Grid,
    mut order: Vec<usize>,
    rng: &mut Rng,
    effort: &Effort,
) -> Result<usize, OutOfBudget> {
    const DEPTH: u32 = 2;
    const CANDIDATES: usize = 6;
    let (own, other) = grid.sides();
    let mut prover = prover(lines, effort);
    let preferred = order.len().min(CANDIDATES);
    rng.shuffle(&mut order[..preferred]);
    for moves in 1..=DEPTH {
        if let Some(cell) = first_win(&mut prover, grid, &order, moves)? {
            return Ok(cell);
        }
    }
    for moves in (1..=DEPTH).rev() {
        for cell in order.iter().copied() {
            if !prover.attack(other, own | 1 << cell, moves)? {
                return Ok(cell);
            }
        }
    }
    Ok(cells_of(lines.threats(other, own)).next().unwrap_or(order[0]))
}

enum Level {
    Easy,
    Medium,
    Hard,
}

impl Player<TicTacToe> for Level {
    fn choose(
        &mut self,
        game: &TicTacToe,
        grid: &Grid,
        rng: &mut Rng,
        effort: &Effort,
    ) -> CellName {
        let lines = game.lines(grid);
        let order = by_weight(lines, grid, Some(rng));
        let heaviest = order[0];
        grid.name(match self {
            Self::Easy => beginner(lines, grid, rng),
            Self::Medium => amateur(lines, grid, order, rng, effort).unwrap_or(heaviest),
            Self::Hard => perfect(lines, grid, &order, effort).map_or(heaviest, |(cell, _)| cell),
        })
    }
}

impl Duel<Self> for TicTacToe {
    fn to_move(&self, grid: &Grid) -> Seat {
        grid.to_move()
    }

    fn players(&self) -> &'static [&'static str] {
        &["easy", "medium", "hard"]
    }

    fn player(&self, name: &str) -> Box<dyn Player<Self>> {
        Box::new(match name {
            "easy" => Level::Easy,
            "medium" => Level::Medium,
            _ => Level::Hard,
        })
    }
}
