use std::fmt;

use super::{notation, solver, view};
use crate::engine::grid::read_pair;
use crate::engine::view_prelude::*;

/// The longest solution, 2⁶⁴ − 1 moves, can still be counted.
pub const MAX_RINGS: u32 = 64;
pub const MAX_IN_PLAY: u32 = 12;

/// Pegs are numbered as moves spell them.
pub type Peg = u8;
pub const PEGS: [Peg; 3] = [1, 2, 3];

pub struct Hanoi {
    rings: usize,
    scattered: bool,
    target: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    pub from: Peg,
    pub to: Peg,
}

impl fmt::Display for Carry {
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

    fn ring_for(&self, Carry { from, to }: Carry) -> Result<usize, Message> {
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

impl Game for Hanoi {
    type State = Towers;
    type Move = Carry;
    type Event = Effect; // TRANSITIONAL

    fn deal(&self, rng: &mut Rng) -> Towers {
        let mut pegs = vec![1; self.rings];
        if self.scattered {
            pegs.fill_with(|| PEGS[rng.index(3)]);
            // With the largest ring already home, it would be a puzzle of fewer rings.
            pegs[self.rings - 1] = [1, 5 - self.target][rng.index(2)];
        }
        Towers { pegs, target: self.target }
    }

    fn legal_moves(&self, towers: &Towers) -> Vec<Carry> {
        let all = PEGS.into_iter().flat_map(|from| PEGS.map(|to| Carry { from, to }));
        all.filter(|carry| towers.ring_for(*carry).is_ok()).collect()
    }

    fn apply(
        &self,
        towers: &mut Towers,
        carry: &Carry,
        events: &mut Events,
    ) -> Result<(), Message> {
        let (ring, settled) = (towers.ring_for(*carry)?, towers.settled());
        towers.pegs[ring] = carry.to;
        events.cue(if towers.settled() > settled { Cue::Good } else { Cue::Place });
        events.remark(msg!("hanoi-remark", ring = ring + 1, from = carry.from, to = carry.to));
        Ok(())
    }

    fn status(&self, towers: &Towers) -> Status {
        if towers.settled() == towers.pegs.len() { Status::Won } else { Status::Playing }
    }

    fn solver(&self) -> Option<&dyn Solver<Self>> {
        Some(self)
    }
}

impl TextFormat for Hanoi {
    fn form(&self) -> Form {
        Form::letter_line("123", MAX_RINGS as usize).in_play_up_to(MAX_IN_PLAY as usize)
    }

    fn notations(&self) -> Notations<Self, Towers, Carry> {
        notation::NOTATIONS
    }

    fn read_position(&self, block: Block) -> Result<Towers, Error> {
        let pegs = block.letters().iter().map(|digit| digit - b'0').collect();
        Ok(Towers { pegs, target: self.target })
    }

    fn write_position(&self, towers: &Towers) -> String {
        towers.pegs.iter().map(|peg| char::from(b'0' + peg)).collect()
    }

    fn read_move(&self, text: &str) -> Result<Carry, Message> {
        // There are only three pegs, so `12` can mean nothing but `1:2`.
        match read_pair(text).or_else(|| text.parse::<u8>().ok().map(|it| (it / 10, it % 10))) {
            Some((from @ 1..=3, to @ 1..=3)) => Ok(Carry { from, to }),
            _ => Err(msg!("hanoi-not-a-move", text = excerpt(text))),
        }
    }
}

impl Advisor for Hanoi {
    fn hint(&self, towers: &Towers, _effort: &Effort) -> Hint<Carry> {
        solver::hint(towers)
    }
}

impl Presenter for Hanoi {
    fn scene(&self, towers: &Towers, view: &View) -> Scene {
        view::scene(towers, view)
    }

    fn present(&self, event: Effect, _state: &Self::State, effects: &mut Effects) {
        event.show(effects);
    }
}
