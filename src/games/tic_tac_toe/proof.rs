//! Proves whether one side, the attacker, can force a line. Asked for each side in turn, that
//! gives a position's value.
//!
//! Most positions are draws, and a search that played them out would take minutes. This one
//! stops as soon as the attacker wins by threats alone, or the defender has a pairing.

use super::lines::{Cells, Lines, MAX_CELLS, all_cells, cells_of};
use crate::engine::prelude::*;
use crate::engine::rng::scramble;

/// More moves than a side ever has.
pub const UNLIMITED: u32 = 14;
const MAX_LINES: usize = 48;
const TABLE_BITS: u32 = 16;
/// With more marks than this, a position seldom meets its own mirror image.
const MAX_SYMMETRIC_MARKS: u32 = 4;
/// The weight of a complete line. Each empty cell halves it.
const COMPLETE: u32 = 32;

/// What is proven of one position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct TableEntry {
    key: u64,
    /// The attacker cannot win in `too_few` moves, and can in `enough`.
    too_few: u8,
    enough: u8,
}

pub struct Prover<'a> {
    lines: &'a Lines,
    board: Cells,
    /// For each cell, a bit for each line through it.
    through: [u64; MAX_CELLS],
    table: Vec<TableEntry>,
    /// In positions searched.
    pub budget: Budget,
}

impl<'a> Prover<'a> {
    pub fn new(lines: &'a Lines, budget: Budget) -> Self {
        let mut through = [0; MAX_CELLS];
        for (index, line) in lines.all.iter().enumerate() {
            cells_of(*line).for_each(|cell| through[cell] |= 1 << index);
        }
        Self {
            lines,
            board: all_cells(lines.side),
            through,
            table: vec![TableEntry::default(); 1 << TABLE_BITS],
            budget,
        }
    }

    /// Whether marking `cell` forces a line within `moves` moves, this one included.
    pub fn wins_with(
        &mut self,
        own: Cells,
        other: Cells,
        cell: usize,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.lines.threats(own, other) >> cell & 1 == 1
            || self.defend(own | 1 << cell, other, moves - 1)?)
    }

    /// Whether the attacker, to move, forces a line within `moves` moves.
    pub fn attack(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        let moves = moves.min((self.board & !(attacker | defender)).count_ones().div_ceil(2));
        if moves <= 1 {
            return Ok(moves == 1 && self.lines.threats(attacker, defender) != 0);
        }
        let key = key_of(attacker, defender, self.lines.side);
        let slot = (scramble(key) >> (64 - TABLE_BITS)) as usize;
        let mut entry = self.table[slot];
        if entry.key != key {
            entry = TableEntry { key, too_few: 0, enough: u8::MAX };
        } else if moves <= entry.too_few.into() || moves >= entry.enough.into() {
            return Ok(moves >= entry.enough.into());
        }
        let wins = self.search_attack(attacker, defender, moves)?;
        *(if wins { &mut entry.enough } else { &mut entry.too_few }) = moves as u8;
        self.table[slot] = entry;
        Ok(wins)
    }

    fn search_attack(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(1)?;
        if self.lines.threats(attacker, defender) != 0 {
            return Ok(true);
        }
        let to_block = self.lines.threats(defender, attacker);
        if to_block != 0 {
            return Ok(!has_two(to_block) && self.defend(attacker | to_block, defender, moves - 1)?);
        }
        if self.has_pairing(attacker, defender, moves) {
            return Ok(false);
        }
        if self.wins_by_threats(attacker, defender, moves) {
            return Ok(true);
        }
        for cell in
            self.candidates(attacker, defender, weights(self.lines, attacker, defender, [8, 1]))
        {
            if self.defend(attacker | 1 << cell, defender, moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the attacker forces a line within `moves` moves although the defender moves first.
    fn defend(
        &mut self,
        attacker: Cells,
        defender: Cells,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(1)?;
        if moves == 0 || self.lines.threats(defender, attacker) != 0 {
            return Ok(false);
        }
        let to_block = self.lines.threats(attacker, defender);
        if to_block != 0 {
            return Ok(has_two(to_block) || self.attack(attacker, defender | to_block, moves)?);
        }
        if moves == 1 || attacker | defender == self.board {
            return Ok(false);
        }
        let mut weights = weights(self.lines, attacker, defender, [3, 2]);
        let mut likely = self.candidates(attacker, defender, weights).take(3);
        if likely.any(|cell| self.has_pairing(attacker, defender | 1 << cell, moves)) {
            return Ok(false);
        }
        // A threat leaves the attacker one answer, not twenty, so such proofs are far smaller.
        for cell in cells_of(self.lines.gaps(defender, attacker, 2)) {
            weights[cell] += 4 * COMPLETE;
        }
        for cell in self.candidates(attacker, defender, weights) {
            if !self.attack(attacker, defender | 1 << cell, moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the attacker, who has no line to complete yet, gets to a fork with every move a
    /// threat.
    fn wins_by_threats(&self, attacker: Cells, defender: Cells, moves: u32) -> bool {
        let mut threatening = self.lines.gaps(attacker, defender, 2);
        if moves < 2 || threatening == 0 {
            return false;
        }
        match self.lines.threats(defender, attacker) {
            0 => {}
            to_block if has_two(to_block) => return false,
            to_block => threatening &= to_block,
        }
        cells_of(threatening).map(|cell| attacker | 1 << cell).any(|attacker| {
            let threats = self.lines.threats(attacker, defender);
            has_two(threats) || self.wins_by_threats(attacker, defender | threats, moves - 1)
        })
    }

    /// Whether each line that the attacker could still fill can be given a pair of its empty
    /// cells. The defender then answers one of a pair with the other (Hales and Jewett 1963).
    fn has_pairing(&self, attacker: Cells, defender: Cells, moves: u32) -> bool {
        let (mut needs, mut count) = ([0; MAX_LINES], 0);
        for gap in self.lines.open(defender).map(|line| line & !attacker) {
            if moves < self.lines.length && gap.count_ones() > moves {
                continue;
            }
            // Lines that overlap can share a pair.
            if let Some(shared) = needs[..count].iter_mut().find(|need| has_two(**need & gap)) {
                *shared &= gap;
            } else {
                needs[count] = gap;
                count += 1;
            }
        }
        let free = needs[..count].iter().fold(0, |all, need| all | need);
        let mut pairing = Pairing { free, holders: [0; MAX_CELLS] };
        free.count_ones() as usize >= 2 * count
            && needs[..count].iter().all(|need| (0..2).all(|_| pairing.give(*need, &mut 0)))
    }

    /// The moves worth trying, for either side, heaviest first. A cell is left out if all its
    /// open lines also pass through an earlier one, which is then at least as good.
    fn candidates(
        &self,
        attacker: Cells,
        defender: Cells,
        weights: [u32; MAX_CELLS],
    ) -> impl Iterator<Item = usize> + use<> {
        let touched = |marks| cells_of(marks).fold(0, |lines, cell| lines | self.through[cell]);
        let open = !(touched(attacker) & touched(defender));
        let through = self.through;
        let mut left = self.board & !(attacker | defender);
        std::iter::from_fn(move || {
            let best = cells_of(left).max_by_key(|cell| weights[*cell])?;
            for cell in cells_of(left).filter(|cell| through[*cell] & open & !through[best] == 0) {
                left &= !(1 << cell);
            }
            Some(best)
        })
    }
}

/// A matching of cells to the lines that need them.
struct Pairing {
    free: Cells,
    /// For each cell given out, all the cells that its holder could use.
    holders: [Cells; MAX_CELLS],
}

impl Pairing {
    /// Finds one more cell among `usable`, if need be by moving its holder to another.
    fn give(&mut self, usable: Cells, tried: &mut Cells) -> bool {
        let untried = usable & !*tried;
        *tried |= usable;
        let free = cells_of(usable & self.free).next();
        let Some(cell) =
            free.or_else(|| cells_of(untried).find(|cell| self.give(self.holders[*cell], tried)))
        else {
            return false;
        };
        self.free &= !(1 << cell);
        self.holders[cell] = usable;
        true
    }
}

pub fn has_two(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// How much each empty cell matters: the weight of the open lines through it, with a factor for
/// each side's. The factors in use gave the smallest searches from random openings.
pub fn weights(lines: &Lines, first: Cells, second: Cells, factors: [u32; 2]) -> [u32; MAX_CELLS] {
    let mut weights = [0; MAX_CELLS];
    for (own, other, factor) in [(first, second, factors[0]), (second, first, factors[1])] {
        for gap in lines.open(other).map(|line| line & !own) {
            let weight = factor * (COMPLETE >> gap.count_ones());
            cells_of(gap).for_each(|cell| weights[cell] += weight);
        }
    }
    weights
}

/// Never 0, and in the opening the same for all eight turns and reflections of a position.
fn key_of(attacker: Cells, defender: Cells, side: usize) -> u64 {
    let images = if (attacker | defender).count_ones() <= MAX_SYMMETRIC_MARKS { 8 } else { 1 };
    let key = |symmetry| {
        1 << 63
            | u64::from(image(attacker, symmetry, side)) << MAX_CELLS
            | u64::from(image(defender, symmetry, side))
    };
    (1..images).map(key).fold(key(0), u64::min)
}

fn image(marks: Cells, symmetry: u8, side: usize) -> Cells {
    if symmetry == 0 {
        return marks;
    }
    let flipped = |at: usize, bit: u8| if symmetry & bit == 0 { at } else { side - 1 - at };
    cells_of(marks).fold(0, |image, cell| {
        let (column, row) = (flipped(cell % side, 1), flipped(cell / side, 2));
        image | 1 << if symmetry & 4 == 0 { row * side + column } else { column * side + row }
    })
}
