use std::fmt;

use crate::engine::prelude::*;

/// The longest solution, 2⁶⁴ − 1 moves, can still be counted.
pub const MAX_RINGS: u32 = 64;
pub const MAX_IN_PLAY: u32 = 12;

/// Pegs are numbered as moves spell them.
pub type Peg = u8;
pub const PEGS: [Peg; 3] = [1, 2, 3];

pub struct Hanoi {
    pub rings: usize,
    scattered: bool,
    pub target: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.from, self.to)
    }
}

#[derive(Clone, Debug)]
pub struct Towers {
    /// Each ring's peg, smallest first. The order on a peg follows from the rules.
    pub pegs: Vec<Peg>,
    pub target: Peg,
}

impl Towers {
    /// The rings on a peg, from the top; ring 0 is the smallest.
    pub fn rings_on(&self, peg: Peg) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.pegs.len()).filter(move |ring| self.pegs[*ring] == peg)
    }

    /// How many of the largest rings are on the goal peg, and need never move again.
    pub fn settled(&self) -> usize {
        self.pegs.iter().rev().take_while(|peg| **peg == self.target).count()
    }

    /// The ring that a move takes, if the move is legal.
    pub fn ring_for(&self, Move { from, to }: Move) -> Result<usize, Message> {
        if from == to {
            return Err(msg!("hanoi-same-peg"));
        }
        let ring = self.rings_on(from).next().ok_or_else(|| msg!("hanoi-empty-peg", peg = from))?;
        match self.rings_on(to).next() {
            Some(top) if top < ring => Err(msg!("hanoi-too-large", ring = ring + 1, top = top + 1)),
            _ => Ok(ring),
        }
    }
}

impl Hanoi {
    pub fn new(settings: &Settings) -> Self {
        Self {
            rings: settings.number("rings") as usize,
            scattered: settings.is_on("scattered"),
            target: settings.pick("target", [2, 3]),
        }
    }
}

pub enum Event {
    /// `settled` if the ring has reached its final place.
    Moved { ring: usize, step: Move, settled: bool },
}

impl Game for Hanoi {
    type State = Towers;
    type Move = Move;
    type Event = Event;

    fn deal(&self, rng: &mut Rng) -> Towers {
        let mut pegs = vec![1; self.rings];
        if self.scattered {
            pegs.fill_with(|| PEGS[rng.index(3)]);
            // With the largest ring already home, it would be a puzzle of fewer rings.
            pegs[self.rings - 1] = [1, 5 - self.target][rng.index(2)];
        }
        Towers { pegs, target: self.target }
    }

    fn legal_moves(&self, towers: &Towers) -> Vec<Move> {
        let all = PEGS.into_iter().flat_map(|from| PEGS.map(|to| Move { from, to }));
        all.filter(|step| towers.ring_for(*step).is_ok()).collect()
    }

    fn all_moves(&self, _deal: &Towers) -> Vec<Move> {
        let pairs = PEGS.into_iter().flat_map(|from| PEGS.map(|to| Move { from, to }));
        pairs.filter(|step| step.from != step.to).collect()
    }

    fn apply(
        &self,
        towers: &mut Towers,
        step: &Move,
        events: &mut Vec<Event>,
    ) -> Result<(), Message> {
        let (ring, settled) = (towers.ring_for(*step)?, towers.settled());
        towers.pegs[ring] = step.to;
        events.push(Event::Moved { ring, step: *step, settled: towers.settled() > settled });
        Ok(())
    }

    fn status(&self, towers: &Towers) -> Status {
        if towers.settled() == towers.pegs.len() { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }

    fn on_paper(&self) -> Option<&dyn OnPaper<Self>> {
        Some(self)
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        Some(self)
    }

    fn teacher(&self) -> Option<&dyn Teacher<Self>> {
        Some(self)
    }
}
