//! The free cells as a graph of one-colour regions, which is what the searches play on.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::{COLOURS, Colour, Grid};
use crate::engine::prelude::*;

/// A set of up to `64 * W` regions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn insert(&mut self, region: usize) {
        self.0[region / 64] |= 1 << (region % 64);
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline]
    fn with(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = join(*word, other);
        }
        self
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other, |a, b| a | b)
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }
}

/// Which region each free cell belongs to.
pub struct Regions {
    of_cell: Vec<Option<usize>>,
    pub count: usize,
}

impl Regions {
    pub fn of(grid: &Grid) -> Self {
        let (mut of_cell, mut count) = (vec![None; grid.colours.len()], 0);
        for first in 0..of_cell.len() {
            if grid.owners[first].is_some() || of_cell[first].is_some() {
                continue;
            }
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if grid.colours[cell] == grid.colours[first]
                    && of_cell[cell].replace(count).is_none()
                {
                    waiting.extend(grid.neighbours(cell));
                }
            }
            count += 1;
        }
        Self { of_cell, count }
    }
}

/// A position. Of each pair, the side to move comes first.
#[derive(Clone, Copy)]
pub struct Node<const W: usize> {
    pub free: Set<W>,
    /// The free regions that touch each territory.
    pub fronts: [Set<W>; 2],
    pub colours: [Colour; 2],
    /// The mover's cells less the opponent's.
    pub lead: i32,
    pub free_cells: i32,
}

impl<const W: usize> Node<W> {
    pub fn passed(&self) -> Self {
        Self {
            fronts: [self.fronts[1], self.fronts[0]],
            colours: [self.colours[1], self.colours[0]],
            lead: -self.lead,
            ..*self
        }
    }
}

pub struct Graph<const W: usize> {
    /// Each region's cell count and neighbours.
    regions: Vec<(i32, Set<W>)>,
    pub by_colour: [Set<W>; COLOURS],
    pub palette: Vec<Colour>,
}

impl<const W: usize> Graph<W> {
    /// The graph, and the position on it with `mover` to move.
    pub fn new(grid: &Grid, regions: &Regions, mover: Seat) -> (Self, Node<W>) {
        let mut graph = Self {
            regions: vec![(0, Set::EMPTY); regions.count],
            by_colour: [Set::EMPTY; COLOURS],
            palette: grid.palette.clone(),
        };
        let mut node = Node {
            free: Set::EMPTY,
            fronts: [Set::EMPTY; 2],
            colours: [mover, mover.other()].map(|seat| grid.colour_of(seat)),
            lead: grid.count(mover) as i32 - grid.count(mover.other()) as i32,
            free_cells: 0,
        };
        for (cell, region) in regions.of_cell.iter().enumerate() {
            let touching = if let Some(region) = *region {
                node.free.insert(region);
                node.free_cells += 1;
                graph.by_colour[usize::from(grid.colours[cell])].insert(region);
                graph.regions[region].0 += 1;
                &mut graph.regions[region].1
            } else {
                &mut node.fronts[usize::from(grid.owners[cell] != Some(mover))]
            };
            for next in grid.neighbours(cell).filter_map(|next| regions.of_cell[next]) {
                touching.insert(next);
            }
        }
        (graph, node)
    }

    /// The cells in `set`, and the regions that it touches.
    #[inline]
    pub fn measure(&self, set: Set<W>) -> (i32, Set<W>) {
        let (mut cells, mut touched) = (0, Set::EMPTY);
        set.for_each(|region| {
            cells += self.regions[region].0;
            touched = touched | self.regions[region].1;
        });
        (cells, touched)
    }

    /// The cells that can be reached from `front` without leaving `open`, and their regions.
    pub fn flood(&self, front: Set<W>, open: Set<W>) -> (i32, Set<W>) {
        let (mut total, mut left, mut wave) = (0, open, front & open);
        while !wave.is_empty() {
            let (cells, touched) = self.measure(wave);
            total += cells;
            left = left - wave;
            wave = touched & left;
        }
        (total, open - left)
    }

    pub fn can_move(&self, node: &Node<W>) -> bool {
        !(node.fronts[0] - self.by_colour[usize::from(node.colours[1])]).is_empty()
    }

    /// Each legal colour, and the position after it.
    pub fn moves(&self, node: &Node<W>) -> impl Iterator<Item = (Colour, Node<W>)> {
        self.palette.iter().filter_map(|&colour| {
            let taken = node.fronts[0] & self.by_colour[usize::from(colour)];
            if colour == node.colours[1] || taken.is_empty() {
                return None;
            }
            let (cells, touched) = self.measure(taken);
            let free = node.free - taken;
            let next = Node {
                free,
                fronts: [node.fronts[1] & free, (node.fronts[0] | touched) & free],
                colours: [node.colours[1], colour],
                lead: -node.lead - cells,
                free_cells: node.free_cells - cells,
            };
            Some((colour, next))
        })
    }

    /// The free cells that each side is nearer to, in moves, and those equally near to both.
    pub fn shares(&self, node: &Node<W>) -> Shares {
        let (mut shares, mut left, mut waves) = (Shares::default(), node.free, node.fronts);
        while !(waves[0] | waves[1]).is_empty() {
            let (own, own_next) = self.measure(waves[0] - waves[1]);
            let (other, other_next) = self.measure(waves[1] - waves[0]);
            let (tied, tied_next) = self.measure(waves[0] & waves[1]);
            shares = Shares { lead: shares.lead + own - other, tied: shares.tied + tied };
            left = left - (waves[0] | waves[1]);
            waves = [(own_next | tied_next) & left, (other_next | tied_next) & left];
        }
        shares
    }
}

#[derive(Clone, Copy, Default)]
pub struct Shares {
    /// The cells nearer to the mover less those nearer to the opponent.
    pub lead: i32,
    pub tied: i32,
}

/// The positions after each move, with the one that `rank` puts lowest first.
pub struct Ranked<const W: usize> {
    nodes: [Node<W>; COLOURS - 2],
    order: [(i32, u8); COLOURS - 2],
    count: usize,
}

impl<const W: usize> Ranked<W> {
    #[inline]
    pub fn new(graph: &Graph<W>, node: &Node<W>, rank: impl Fn(&Node<W>) -> i32) -> Self {
        let mut ranked = Self { nodes: [*node; _], order: [(0, 0); _], count: 0 };
        for (_, next) in graph.moves(node) {
            let (entry, mut place) = ((rank(&next), ranked.count as u8), ranked.count);
            while place > 0 && ranked.order[place - 1] > entry {
                ranked.order[place] = ranked.order[place - 1];
                place -= 1;
            }
            (ranked.nodes[ranked.count], ranked.order[place]) = (next, entry);
            ranked.count += 1;
        }
        ranked
    }

    pub fn iter(&self) -> impl Iterator<Item = &Node<W>> {
        self.order[..self.count].iter().map(|(_, index)| &self.nodes[usize::from(*index)])
    }
}
